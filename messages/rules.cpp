#include "messages/rules.hpp"

#include <algorithm>
#include <stdexcept>

namespace zombs {

const WeaponRules& Rules::weapon(WeaponKind kind, std::int32_t tier) const {
  const WeaponRules* best = nullptr;
  for (const WeaponRules& each : weapons) {
    if (each.kind != kind || each.tier > std::max(tier, 1)) continue;
    if (best == nullptr || each.tier > best->tier) best = &each;
  }
  if (best == nullptr) throw std::logic_error("the rules lack a weapon");
  return *best;
}

const ItemRules& Rules::item(Item item) const {
  for (const ItemRules& each : items) {
    if (each.item == item) return each;
  }
  throw std::logic_error("the rules lack an item");
}

}  // namespace zombs
