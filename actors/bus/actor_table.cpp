#include "actors/bus/actor_table.hpp"

#include <algorithm>

namespace zombs::bus {

Address ActorTable::reserve(Kind kind) {
  if (reserved(kind) == Address::max_number) {
    throw std::length_error("no address is left for another " + std::string(name_of(kind)));
  }
  return Address(kind, ++reserved_[static_cast<std::size_t>(kind)]);
}

void ActorTable::reserve_through(Address last) {
  reserved_[static_cast<std::size_t>(last.kind())] = std::max(reserved(last.kind()), last.number());
}

Seat& ActorTable::seat(Address address, std::unique_ptr<Behaviour> behaviour) {
  Pages& pages = pages_[static_cast<std::size_t>(address.kind())];
  const std::size_t index = address.number() / Page::size;
  if (index >= pages.size()) pages.resize(index + 1);
  if (!pages[index]) pages[index] = std::make_unique<Page>();
  ++pages[index]->living;
  ++living_count_;
  return pages[index]->seats[address.number() % Page::size] = {address, std::move(behaviour)};
}

void ActorTable::remove(Address address) {
  Seat* seat = find(address);
  if (seat == nullptr) return;
  *seat = {};
  --living_count_;
  auto& page = pages_[static_cast<std::size_t>(address.kind())][address.number() / Page::size];
  if (--page->living == 0) page.reset();
  for (std::size_t topic = 0; topic < topic_count; ++topic) {
    unsubscribe(address, static_cast<Topic>(topic));
  }
}

std::vector<const Seat*> ActorTable::living() const {
  std::vector<const Seat*> living;
  for (const Pages& pages : pages_) {
    for (const std::unique_ptr<Page>& page : pages) {
      if (!page) continue;
      for (const Seat& seat : page->seats) {
        if (seat.behaviour) living.push_back(&seat);
      }
    }
  }
  return living;
}

void ActorTable::subscribe(Address address, Topic topic) {
  std::vector<Address>& list = subscribers_[static_cast<std::size_t>(topic)];
  const auto place = std::lower_bound(list.begin(), list.end(), address);
  if (find(address) != nullptr && (place == list.end() || *place != address)) {
    list.insert(place, address);
  }
}

void ActorTable::unsubscribe(Address address, Topic topic) {
  std::vector<Address>& list = subscribers_[static_cast<std::size_t>(topic)];
  const auto place = std::lower_bound(list.begin(), list.end(), address);
  if (place != list.end() && *place == address) list.erase(place);
}

}  // namespace zombs::bus
