#include "actors/io/network/row_changes.hpp"

#include <algorithm>

namespace zombs {
namespace {

/// With its sixth bit a mask still fits in one byte.
constexpr std::size_t numbers_in_mask = 5;
constexpr std::int32_t more_follow = 1 << numbers_in_mask;

}  // namespace

// Sums and differences wrap round, so that any two numbers have one.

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

}  // namespace zombs
