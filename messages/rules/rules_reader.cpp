#include "messages/rules/rules_reader.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <system_error>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "messages/codec/faults.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/kind_tables.hpp"
#include "messages/rules/rule_layers.hpp"
#include "messages/rules/sound_reader.hpp"

namespace zombs {
namespace {

/// Rules divide by these, or size things by them.
constexpr auto never_zero = split_names<32>(
    "strain_ticks, harm_per_second, "
    "radius, height, crowd_radius, health, sprint_ticks, recovery_ticks, think_ticks, doze_ticks, "
    "footfall_ticks, expansions_per_tick, reaction_ticks, struggle_ticks, bolt_speed, "
    "speed, swing_ticks, beep_ticks, weight, blast_radius, letters_per_second, whimper_ticks, "
    "groan_ticks, count, tier, blocked_at, bolts_per_shot, first_wave, crowd_depth, "
    "pile_layer, topple_ticks, stopping_weight");

constexpr int usual_limit = 1'000'000;

struct UpperLimit {
  std::string_view key;
  int most = 0;
};

constexpr std::array upper_limits{
    UpperLimit{"bolts_per_shot", 32}, UpperLimit{"spread_degrees", 80},
    UpperLimit{"pierce", 100},        UpperLimit{"wave_share", 1},
    UpperLimit{"per_wave", 32},       UpperLimit{"block_range", 4},
    UpperLimit{"crowd_depth", 8},     UpperLimit{"shoulder_share", 1},
    UpperLimit{"slip_share", 1},      UpperLimit{"drag_factor", 1},
    UpperLimit{"toss_speed", 50},     UpperLimit{"leap_speed", 40},
    UpperLimit{"limps_at", 1},        UpperLimit{"stamina", 1}};

/// More than these can only mean all round, or the whole wave.
constexpr std::array caps{UpperLimit{"half_angle_degrees", 180},
                          UpperLimit{"sight_half_angle_degrees", 180},
                          UpperLimit{"sighting_degrees", 180}, UpperLimit{"crawler_share", 1}};

void apply_caps(Value& value) {
  for (Value& item : value.items) apply_caps(item);
  if (!value.is_number()) return;
  const auto cap = std::ranges::find(caps, value.key, &UpperLimit::key);
  if (cap == caps.end() || value.as_real() <= static_cast<float>(cap->most)) return;
  value.shape = Value::Shape::integer;
  value.integer = cap->most;
}

/// An author who changes one value of an attack need not know which others must follow it.
void make_attack_land(ZombieRules& zombie) {
  zombie.wind_up_ticks = std::clamp<Ticks>(zombie.wind_up_ticks, 1, usual_limit - 1);
  zombie.attack_ticks = std::max<Ticks>(zombie.attack_ticks, zombie.wind_up_ticks + 1);
  zombie.strike_reach = std::max(zombie.strike_reach, zombie.attack_range);
}

/// Released scripts and stored games have these keys under `waves`.
struct MovedKey {
  std::string_view from;
  std::string_view kind;
  std::string_view to;
};

constexpr std::array moved_keys{MovedKey{"crawler_share", "crawler", "wave_share"},
                                MovedKey{"most_crawlers", "crawler", "most_in_a_wave"}};

void move_keys(Value& layer) {
  for (const auto& [from, kind, to] : moved_keys) {
    Value* waves = layer.find("waves");
    if (waves == nullptr || waves->find(from) == nullptr) continue;
    Value edit{.shape = Value::Shape::table, .source = waves->source, .place = waves->place};
    edit.set(to, waves->at(from));
    waves->erase(from);
    Value* table = layer.find(kind);
    table != nullptr ? lay_over(*table, edit) : void(layer.set(kind, std::move(edit)));
  }
}

void check_range(const Value& number) {
  const auto limit = std::ranges::find(upper_limits, number.key, &UpperLimit::key);
  const int most = limit != upper_limits.end() ? limit->most : usual_limit;
  if (number.as_real() < 0 || number.as_real() > static_cast<float>(most))
    number.reject(fmt::format("must be between 0 and {}", most));
  if (number.as_real() == 0 && std::ranges::count(never_zero, number.key) > 0)
    number.reject("must be more than 0");
}

void check_ranges(const Value& value, FaultList& faults) {
  if (value.is_number()) faults.passes(value, {}, [&] { check_range(value); });
  for (const Value& item : value.items) check_ranges(item, faults);
}

KindNames names_in(const MergedRules& merged) {
  KindNames::ByFamily names;
  for (std::size_t family = 0; family < family_count; ++family) {
    for (const Value& table : merged.kinds[family]) {
      if (names[family].size() == KindNames::most_in_a_family)
        table.reject(fmt::format("the limit is {} kinds of {}", KindNames::most_in_a_family,
                                 name_of(static_cast<Family>(family))));
      names[family].push_back(table.key);
    }
  }
  return KindNames(std::move(names));
}

/// Reads the merged tables field by field, so that one fault hides no other.
class RulesReader {
public:
  RulesReader(const MergedRules& merged, FaultList& faults) : merged_(merged), faults_(faults) {
    rules_.names = names_in(merged);
  }

  Rules read_all() &&;

private:
  /// `table` may have more keys than those of `into`.
  template <Record T>
  void read_fields(const Value& table, T& into);
  template <class T>
  void read_value(const Value& value, T& into);
  void read_value(const Value& table, SoundTable& into);
  void check_known(const Value& table, std::span<const std::string_view> keys);

  const std::vector<Value>& tables_of(Family family) const {
    return merged_.kinds[static_cast<std::size_t>(family)];
  }

  void read_kinds();
  void check_whole() const;
  void check_weapon(const WeaponRules& weapon, const Value& table) const;
  void check_size() const;
  void check_recipe(const Recipe& recipe, const Value& entry) const;

  const MergedRules& merged_;
  FaultList& faults_;
  Rules rules_;
};

template <Record T>
void RulesReader::read_fields(const Value& table, T& into) {
  for (std::size_t i = 0; i < field_names<T>.size(); ++i) {
    if (required_flags<T>[i]) faults_.passes(table, {}, [&] { table.at(field_names<T>[i]); });
  }
  [[maybe_unused]] const auto read_field = [&](std::string_view name, auto& member) {
    if (const Value* value = table.find(name)) read_value(*value, member);
  };
  into.visit_fields([&](auto&... members) {
    [[maybe_unused]] auto name = field_names<T>.begin();
    (read_field(*name++, members), ...);
  });
}

template <class T>
void RulesReader::read_value(const Value& value, T& into) {
  if constexpr (Record<T>) {
    check_known(value, field_names<T>);
    if (value.shape == Value::Shape::table) read_fields(value, into);
  } else {
    faults_.passes(value, {}, [&] { read(value, into, rules_.names); });
  }
}

void RulesReader::read_value(const Value& table, SoundTable& into) {
  if (table.shape != Value::Shape::table) return check_known(table, {});
  for (const Value& row : table.items) {
    SoundRules sound;
    read_value(row, sound);
    into.add(row.key, std::move(sound));
  }
}

void RulesReader::check_known(const Value& table, std::span<const std::string_view> keys) {
  if (table.shape != Value::Shape::table)
    return void(faults_.passes(table, {}, [&] { table.as_table(keys, 0); }));
  for (const Value& entry : table.items) {
    if (std::ranges::count(keys, entry.key) > 0) continue;
    faults_.passes(entry, {}, [&] { entry.reject("unknown key; " + suggest(entry.key, keys)); });
  }
}

/// The keys of top-level tables were checked when they were merged.
void RulesReader::read_kinds() {
  for (const std::vector<Value>& family : merged_.kinds) {
    for (const Value& row : family) check_look(row, faults_);
  }
  for (const Value& table : tables_of(Family::zombie)) {
    read_fields(table, rules_.zombie_kinds.emplace_back());
    make_attack_land(rules_.zombie_kinds.back());
  }
  for (const Value& table : tables_of(Family::survivor))
    read_fields(table, rules_.survivor_kinds.emplace_back());
  for (const Value& table : tables_of(Family::weapon)) {
    WeaponRules& weapon = rules_.weapon_kinds.emplace_back();
    read_fields<WeaponTraits>(table, weapon);
    weapon.behaviour = behaviour_named(table.at("behaviour"));
    std::visit([&](auto& values) { read_fields(table, values); }, weapon.behaviour);
  }
  for (const Value& row : tables_of(Family::item)) read_value(row, rules_.items.emplace_back());
  for (const Value& row : tables_of(Family::furniture))
    read_value(row, rules_.furniture.emplace_back());
  for (const Value& row : merged_.tiers) read_value(row, rules_.tiers.emplace_back());
  // Their order would otherwise depend on how the rules were split into layers.
  std::ranges::sort(rules_.tiers, {},
                    [](const TierRules& row) { return std::pair(row.kind, row.tier); });
}

/// Recipes use up components and give none, so that combining always ends.
void RulesReader::check_recipe(const Recipe& recipe, const Value& entry) const {
  const auto is_a_component = [&](Item item) {
    return rules_.of(item).role == ItemRole::component;
  };
  if (recipe.needs.empty() || !std::ranges::all_of(recipe.needs, is_a_component))
    entry.at("needs").reject("must be one or more components");
  if (std::ranges::any_of(recipe.gives, is_a_component))
    entry.at("gives").reject("a recipe cannot give components");
  if (rules_.tier_of(recipe.weapon, recipe.tier).tier != recipe.tier)
    entry.at("tier").reject("`weapons` has no row for that tier of this weapon");
}

void RulesReader::check_weapon(const WeaponRules& weapon, const Value& table) const {
  const auto is_its_first = [&](const TierRules& row) {
    return row.kind == weapon.kind && row.tier == 1;
  };
  if (std::ranges::none_of(rules_.tiers, is_its_first))
    table.reject("`weapons` has no row for its tier 1");
  if (const Value* key = table.find("number_key")) key->as_integer(0, last_number_key);
  if (weapon.kind == basic_weapon && !weapon.is<SwingRules>())
    table.reject("every player carries this weapon, so it must be one that swings");
  if (weapon.is_thrown_on_release() && weapon.button != WeaponButton::fire)
    table.at("button").reject("must be fire, because a throw is aimed while that is held");
}

/// Checks what no one value shows.
void RulesReader::check_whole() const {
  constexpr int most_workers = 64;
  const Value& general = merged_.general;
  for (std::size_t i = 0; i < family_count; ++i) {
    if (merged_.kinds[i].empty())
      general.reject(fmt::format("there is no kind of {}", name_of(static_cast<Family>(i))));
  }
  const auto check = [&](const Value& subject, const auto& test) {
    faults_.passes(subject, {}, [&] { test(subject); });
  };
  check(general.at("paths").at("workers"),
        [&](const Value& workers) { workers.as_integer(1, most_workers); });
  for (const char* period : {"refresh_ticks", "progress_ticks"}) {
    check(general.at("paths").at(period),
          [&](const Value& ticks) { ticks.as_integer(1, usual_limit); });
  }
  check(general.at("paths").at("arrival_spread"), [](const Value& metres) {
    constexpr float most_metres = 30;
    if (metres.as_real() > most_metres) metres.reject("must be between 0 and 30");
  });
  check(general.at("awareness").at("levels"), [](const Value& levels) {
    if (levels.items.size() != names_of(Awareness{}).size()) levels.reject("there must be six");
  });
  for (const WeaponRules& weapon : rules_.weapon_kinds) {
    check(tables_of(Family::weapon)[static_cast<std::size_t>(weapon.kind)],
          [&](const Value& table) { check_weapon(weapon, table); });
  }
  for (const ZombieRules& zombie : rules_.zombie_kinds) {
    check(tables_of(Family::zombie)[static_cast<std::size_t>(zombie.kind)],
          [&](const Value& table) {
            if (zombie.gait == Gait::climb && zombie.posture != Posture::prone)
              table.reject("one that climbs needs `posture = \"prone\"`, to have room to turn");
          });
  }
  if (!faults_.is_empty()) return;  // A recipe's weapon must have its tiers.
  for (std::size_t i = 0; i < rules_.recipes.size(); ++i) {
    check(general.at("recipes").items[i],
          [&](const Value& entry) { check_recipe(rules_.recipes[i], entry); });
  }
}

/// It measures the rules as a server sends them, so that a client accepts whatever the server has.
void RulesReader::check_size() const {
  if (rules_.sounds.entries().size() > SoundTable::most_sounds)
    merged_.general.reject(fmt::format("the limit is {} sounds", SoundTable::most_sounds));
  if (to_msgpack(rules_, rules_.names).size() > Rules::most_bytes) {
    merged_.general.reject(
        fmt::format("the rules are too large: the limit is {} MiB, with all that kinds inherit",
                    Rules::most_bytes >> 20U));
  }
}

Rules RulesReader::read_all() && {
  read_fields<GeneralRules>(merged_.general, rules_);
  read_kinds();
  check_sounds(merged_, faults_);
  add_default_sounds(rules_);
  if (faults_.is_empty()) check_whole();
  if (faults_.is_empty()) check_size();
  return std::move(rules_);
}

}  // namespace

Rules read_rules(std::span<const Value> layers) {
  FaultList faults;
  for (const Value& layer : layers) check_ranges(layer, faults);
  std::vector<Value> current(layers.begin(), layers.end());
  for (Value& layer : current) {
    apply_caps(layer);
    move_keys(layer);
  }
  const MergedRules merged = merge_layers(current, faults);
  Rules rules = RulesReader(merged, faults).read_all();
  if (!faults.is_empty()) throw FaultyInput(faults.sorted());
  return rules;
}

std::vector<Value> load_rule_layers(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".toml") files.push_back(entry.path());
  }
  if (error) throw BadInput(folder.string(), "cannot be read: " + error.message());
  if (files.empty()) throw BadInput(folder.string(), "has no rules");
  std::ranges::sort(files);

  std::vector<Value> layers;
  layers.reserve(files.size());
  for (const std::filesystem::path& file : files) layers.push_back(load_toml(file));
  return layers;
}

}  // namespace zombs
