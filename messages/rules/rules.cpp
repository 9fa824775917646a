#include "messages/rules/rules.hpp"

#include <algorithm>
#include <cmath>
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

Rules Rules::at(Difficulty wanted) const {
  if (wanted == Difficulty::normal) return *this;
  const DifficultyRules& by = wanted == Difficulty::easy ? easy : hard;
  const auto scale = [](auto& count, float factor) {
    count = std::max(1L, std::lround(static_cast<float>(count) * factor));
  };
  Rules scaled = *this;
  scaled.difficulty = wanted;
  for (ZombieRules* kind : {&scaled.walker, &scaled.crawler, &scaled.screamer, &scaled.brute}) {
    kind->damage *= by.damage;
  }
  scaled.player.medkit_health *= by.supplies;
  for (ItemRules& each : scaled.items) {
    if (each.count > 1) scale(each.count, by.supplies);
  }
  scaled.waves.first_size *= by.numbers;
  scale(scaled.director.peak_hunters, by.numbers);
  scale(scaled.director.most_nearby, by.numbers);
  scaled.awareness.per_noise_metre *= by.awareness;
  scaled.awareness.per_second_seen *= by.awareness;
  scaled.awareness.per_scream *= by.awareness;
  return scaled;
}

}  // namespace zombs
