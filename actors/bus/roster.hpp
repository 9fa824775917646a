#pragma once

#include <array>
#include <vector>

#include "actors/bus/seat.hpp"

namespace zombs {

/// Who is alive, and who hears which topic.
class Roster {
public:
  /// The next address of a kind. No address is given out twice.
  Address reserve(Kind kind);
  std::uint32_t reserved(Kind kind) const { return seats_of(kind).size(); }

  /// Brings a reserved address to life. The reference lasts until the next `reserve`.
  Seat& seat(Address address, std::unique_ptr<Behaviour> behaviour);
  void remove(Address address);

  /// Null if the actor is gone, or never was.
  Seat* find(Address address) {
    std::vector<Seat>& seats = seats_[static_cast<std::size_t>(address.kind())];
    const std::size_t index = address.number() - 1;
    return index < seats.size() && seats[index].behaviour ? &seats[index] : nullptr;
  }
  const Seat* find(Address address) const { return const_cast<Roster*>(this)->find(address); }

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
  const std::vector<Seat>& seats_of(Kind kind) const {
    return seats_[static_cast<std::size_t>(kind)];
  }

  std::array<std::vector<Seat>, kind_count> seats_;
  std::array<std::vector<Address>, topic_count> subscribers_;
  std::size_t living_count_ = 0;
};

}  // namespace zombs
