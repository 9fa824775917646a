#include "actors/io/network/wire_row.hpp"

#include <algorithm>
#include <cmath>

#include "messages/text/bad_input.hpp"

namespace zombs {

std::int32_t made_whole(float number, Grain grain) {
  constexpr float largest = 2e9F;
  return static_cast<std::int32_t>(
      std::lrint(std::clamp(number * static_cast<float>(grain), -largest, largest)));
}

std::int32_t made_whole(Address address) {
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

}  // namespace zombs
