#include "actors/game/triggers/flags.hpp"

#include <algorithm>
#include <limits>

namespace zombs::game::triggers {

std::int32_t Flags::value_of(std::string_view name) const {
  const auto flag = std::ranges::lower_bound(set, name, {}, &Flag::name);
  return flag != set.end() && flag->name == name ? flag->value : 0;
}

bool Flags::meet(std::span<const levels::FlagCondition> conditions) const {
  return std::ranges::all_of(conditions, [&](const levels::FlagCondition& condition) {
    return condition.holds_for(value_of(condition.flag()));
  });
}

void Flags::change(const std::string& name, std::int64_t value, const bus::Context& context) {
  using Limits = std::numeric_limits<std::int32_t>;
  const auto next =
      static_cast<std::int32_t>(std::clamp<std::int64_t>(value, Limits::min(), Limits::max()));
  const std::int32_t last = value_of(name);
  if (!levels::is_name(name)) return context.refuse("that is no name for a flag");
  if (next == last) return;
  if (last == 0 && set.size() >= most_flags) return context.refuse("there are too many flags");

  auto place = std::ranges::lower_bound(set, name, {}, &Flag::name);
  if (last != 0) place = set.erase(place);
  if (next != 0) set.insert(place, {name, next});
  context.emit(FlagChanged{name, next});
}

}  // namespace zombs::game::triggers
