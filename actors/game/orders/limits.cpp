#include "actors/game/orders/limits.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace zombs::game::orders {

bool check_between(std::string_view field, float value, float least, float most,
                   const bus::Context& context) {
  const bool fits = value >= least && value <= most;
  if (!fits) context.refuse(fmt::format("`{}` must be between {} and {}", field, least, most));
  return fits;
}

bool check_ticks(Ticks ticks, const bus::Context& context) {
  return check_between("ticks", ticks, 0, most_staged_ticks, context);
}

bool check_letters(std::string_view field, std::string_view text, std::size_t most,
                   const bus::Context& context) {
  const auto begins_a_letter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  const bool fits = static_cast<std::size_t>(std::ranges::count_if(text, begins_a_letter)) <= most;
  if (!fits) context.refuse(fmt::format("`{}` may have at most {} letters", field, most));
  return fits;
}

}  // namespace zombs::game::orders
