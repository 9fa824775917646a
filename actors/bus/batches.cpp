#include "actors/bus/batches.hpp"

#include <algorithm>
#include <functional>

namespace zombs::bus {

std::span<Call> Batches::take(ActorTable& actors) {
  // The one large round of a tick ends with `Tick` to all who are awake, which is in order already.
  const auto in_order = std::is_sorted_until(keys_.rbegin(), keys_.rend(), std::greater()).base();
  std::sort(keys_.begin(), in_order);
  std::inplace_merge(keys_.begin(), in_order, keys_.end());

  entries_.assign(keys_.begin(), keys_.end());  // The low half of each.
  std::size_t count = 0;
  for (std::size_t first = 0, end = 0; first < keys_.size(); first = end) {
    const auto receiver = static_cast<std::uint32_t>(keys_[first] >> 32U);
    while (end < keys_.size() && keys_[end] >> 32U == receiver) ++end;
    if (count == calls_.size()) calls_.emplace_back();
    Call& call = calls_[count++];
    const Seat& seat = *actors.find(Address::from_bits(receiver));
    call.address = seat.address;
    call.host = seat.host.get();
    call.behaviour = seat.behaviour.get();
    call.delivery.batch = std::span(entries_).subspan(first, end - first);
  }
  keys_.clear();
  return std::span(calls_).first(count);
}

}  // namespace zombs::bus
