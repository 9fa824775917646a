#include "messages/rules/rules.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <variant>

#include "messages/codec/value_writer.hpp"
#include "messages/rules/rule_layers.hpp"

namespace zombs {

const TierRules& Rules::tier_of(WeaponKind kind, std::int32_t tier) const {
  const TierRules* best = nullptr;
  for (const TierRules& each : tiers) {
    if (each.kind != kind || each.tier > std::max(tier, 1)) continue;
    if (best == nullptr || each.tier > best->tier) best = &each;
  }
  if (best == nullptr) throw std::logic_error("the rules lack a weapon");
  return *best;
}

std::vector<std::string_view> Rules::models_of(ZombieKind kind, std::size_t variant) const {
  std::vector<std::string_view> models;
  for (const ZombieKind each : lineage_of(kind)) {
    const ZombieRules& row = of(each);
    const std::vector<std::string>& variants = row.look.variants;
    models.push_back(!row.model.empty() ? std::string_view(row.model)
                     : variants.empty() ? names.of(each)
                                        : std::string_view(variants[variant % variants.size()]));
  }
  return models;
}

std::size_t Rules::variant_count(ZombieKind kind) const {
  for (const ZombieKind each : lineage_of(kind)) {
    if (!of(each).look.variants.empty()) return of(each).look.variants.size();
  }
  return 1;
}

Rules Rules::at(Difficulty wanted) const {
  if (wanted == Difficulty::normal) return *this;
  const DifficultyRules& by = wanted == Difficulty::easy ? easy : hard;
  const auto scale = [](auto& count, float factor) {
    count = std::max(1L, std::lround(static_cast<float>(count) * factor));
  };
  Rules scaled = *this;
  scaled.difficulty = wanted;
  for (ZombieRules& kind : scaled.zombie_kinds) kind.damage *= by.damage;
  // However hard the game is, a death takes long enough to answer.
  scaled.player.attackers.harm_at_once *= std::min(by.damage, 1.0F);
  scaled.player.attackers.harm_per_second *= std::min(by.damage, 1.0F);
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

void Rules::write_to(Writer& out) const {
  Value file = to_value<GeneralRules>(*this, names);
  const auto add_table = [&](const auto& row) -> Value& {
    Value& table = file.set(names.of(row.kind), to_value(row, names));
    table.erase("kind");
    table.set("family", to_value(family_of(row.kind)));
    return table;
  };
  for (const ZombieRules& row : zombie_kinds) add_table(row);
  for (const SurvivorKindRules& row : survivor_kinds) add_table(row);
  for (const WeaponRules& row : weapon_kinds) {
    Value& table = add_table(static_cast<const WeaponTraits&>(row));
    const auto add_behaviour = [&](const auto& values) {
      table.set("behaviour", to_value(values.behaviour_name));
      lay_over(table, to_value(values, names));
    };
    std::visit(add_behaviour, row.behaviour);
  }
  file.set(tier_list.key, to_value(tiers, names));
  file.set(item_list.key, to_value(items, names));
  file.set(furniture_list.key, to_value(furniture, names));
  file.write_to(out);
}

}  // namespace zombs
