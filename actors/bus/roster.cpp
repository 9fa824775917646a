#include "actors/bus/roster.hpp"

#include <algorithm>

namespace zombs {

Address Roster::reserve(Kind kind) {
  std::vector<Seat>& seats = seats_[static_cast<std::size_t>(kind)];
  if (seats.size() == Address::max_number) {
    throw std::length_error("no address is left for another " + std::string(name_of(kind)));
  }
  const Address address(kind, static_cast<std::uint32_t>(seats.size() + 1));
  seats.push_back({address});
  return address;
}

Seat& Roster::seat(Address address, std::unique_ptr<Behaviour> behaviour) {
  Seat& seat = seats_[static_cast<std::size_t>(address.kind())].at(address.number() - 1);
  seat.behaviour = std::move(behaviour);
  ++living_count_;
  return seat;
}

void Roster::remove(Address address) {
  Seat* seat = find(address);
  if (seat == nullptr) return;
  *seat = {address};
  --living_count_;
  for (std::size_t topic = 0; topic < topic_count; ++topic) {
    unsubscribe(address, static_cast<Topic>(topic));
  }
}

std::vector<const Seat*> Roster::living() const {
  std::vector<const Seat*> living;
  for (const std::vector<Seat>& seats : seats_) {
    for (const Seat& seat : seats) {
      if (seat.behaviour) living.push_back(&seat);
    }
  }
  return living;
}

void Roster::subscribe(Address address, Topic topic) {
  std::vector<Address>& list = subscribers_[static_cast<std::size_t>(topic)];
  const auto place = std::lower_bound(list.begin(), list.end(), address);
  if (find(address) != nullptr && (place == list.end() || *place != address)) {
    list.insert(place, address);
  }
}

void Roster::unsubscribe(Address address, Topic topic) {
  std::vector<Address>& list = subscribers_[static_cast<std::size_t>(topic)];
  const auto place = std::lower_bound(list.begin(), list.end(), address);
  if (place != list.end() && *place == address) list.erase(place);
}

}  // namespace zombs
