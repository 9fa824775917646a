#include "actors/io/network/wire_row.hpp"

#include <algorithm>
#include <cmath>

#include "messages/text/bad_input.hpp"

namespace zombs::network {
namespace {

/// With its sixth bit a mask still fits in one byte.
constexpr std::size_t numbers_in_mask = 5;
constexpr std::int32_t more_follow = 1 << numbers_in_mask;

}  // namespace

std::int32_t quantise(float number, Precision precision) {
  constexpr float largest = 2e9F;
  return static_cast<std::int32_t>(
      std::lrint(std::clamp(number * static_cast<float>(precision), -largest, largest)));
}

std::int32_t quantise(Address address) {
  return static_cast<std::int32_t>(address.number() * kind_count) +
         static_cast<std::int32_t>(address.kind());
}

void reject_packet(std::string_view cause) {
  throw BadInput("a packet", cause);
}

std::int32_t RowReader::next() {
  if (rest_.empty()) reject_packet("is cut short");
  const std::int32_t number = rest_.front();
  rest_ = rest_.subspan(1);
  return number;
}

std::int32_t RowReader::next_between(std::int64_t least, std::int64_t most) {
  const std::int32_t number = next();
  if (number < least || number > most) reject_packet("has a number that is out of range");
  return number;
}

Address RowReader::next_address() {
  const std::uint32_t whole = next_between(0, (Address::max_number + 1) * kind_count - 1);
  return Address(static_cast<Kind>(whole % kind_count), whole / kind_count);
}

std::int32_t RowReader::next_kind(Family family) {
  const std::int32_t index = next();
  if (names_ == nullptr || index < 0 || index >= std::ssize(names_->in(family)))
    reject_packet("has a kind that the game's rules do not");
  return index;
}

// Sums and differences wrap round, so that they never overflow.

void append_change(WireRow& out, const WireRow& from, const WireRow& to) {
  const std::size_t end = to.rend() - std::mismatch(to.rbegin(), to.rend(), from.rbegin()).first;
  for (std::size_t first = 0; first == 0 || first < end; first += numbers_in_mask) {
    const std::size_t mask = out.size();
    out.push_back(first + numbers_in_mask < end ? more_follow : 0);
    for (std::size_t i = first; i < std::min(first + numbers_in_mask, end); ++i) {
      if (from[i] == to[i]) continue;
      out[mask] |= 1 << (i - first);
      out.push_back(static_cast<std::int32_t>(std::int64_t{to[i]} - from[i]));
    }
  }
}

WireRow take_change(RowReader& in, WireRow from) {
  for (std::size_t first = 0;; first += numbers_in_mask) {
    const std::int32_t mask = in.next_between(0, 2 * more_follow - 1);
    for (std::size_t i = first; i < first + numbers_in_mask; ++i) {
      if ((mask >> (i - first) & 1) == 0) continue;
      if (i >= from.size()) reject_packet("changes a row beyond its end");
      from[i] = static_cast<std::int32_t>(std::int64_t{from[i]} + in.next());
    }
    if ((mask & more_follow) == 0) return from;
  }
}

}  // namespace zombs::network
