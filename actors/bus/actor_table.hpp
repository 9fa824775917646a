#pragma once

#include <array>
#include <memory>
#include <vector>

#include "actors/bus/seat.hpp"

namespace zombs::bus {

/// Who is alive, and who hears which topic.
class ActorTable {
public:
  /// The next address of a kind. No address is given out twice.
  Address reserve(Kind kind);
  std::uint32_t reserved(Kind kind) const { return reserved_[static_cast<std::size_t>(kind)]; }
  /// Counts all addresses of its kind up to this one as given out.
  void reserve_through(Address last);

  /// Brings an address to life. The reference lasts until it is removed.
  Seat& seat(Address address, std::unique_ptr<Behaviour> behaviour);
  void remove(Address address);

  /// Null if the actor is gone, or never was.
  Seat* find(Address address) {
    const Pages& pages = pages_[static_cast<std::size_t>(address.kind())];
    const std::size_t page = address.number() / Page::size;
    if (page >= pages.size() || !pages[page]) return nullptr;
    Seat& seat = pages[page]->seats[address.number() % Page::size];
    return seat.behaviour ? &seat : nullptr;
  }
  const Seat* find(Address address) const { return const_cast<ActorTable*>(this)->find(address); }

  /// In address order.
  std::vector<const Seat*> living() const;
  std::size_t living_count() const { return living_count_; }

  void subscribe(Address address, Topic topic);
  void unsubscribe(Address address, Topic topic);

  /// In address order.
  const std::vector<Address>& subscribers(Topic topic) const {
    return subscribers_[static_cast<std::size_t>(topic)];
  }

private:
  /// No address is used twice, so a long game leaves many empty seats behind. A page of them goes
  /// with its last actor.
  struct Page {
    static constexpr std::size_t size = 256;

    std::array<Seat, size> seats;
    std::size_t living = 0;
  };
  using Pages = std::vector<std::unique_ptr<Page>>;

  std::array<Pages, kind_count> pages_;
  std::array<std::uint32_t, kind_count> reserved_{};
  std::array<std::vector<Address>, topic_count> subscribers_;
  std::size_t living_count_ = 0;
};

}  // namespace zombs::bus
