#include "messages/rules/rules_reader.hpp"

#include <algorithm>

#include "messages/codec/read.hpp"

namespace zombs {
namespace {

/// Rules divide by these, or size things by them.
constexpr auto never_zero = split_names<23>(
    "radius, height, crowd_radius, health, sprint_ticks, recovery_ticks, think_ticks, doze_ticks, "
    "footfall_ticks, expansions_per_tick, reaction_ticks, bolt_speed, "
    "speed, swing_ticks, beep_ticks, weight, blast_radius, letters_per_second, whimper_ticks, "
    "groan_ticks, count, tier, blocked_at");

void check_values(const Value& value) {
  constexpr float largest = 1e6F;
  if (value.is_number() && (value.as_real() < 0 || value.as_real() > largest)) {
    value.reject("must be between 0 and 1000000");
  }
  if (value.is_number() && value.as_real() == 0 &&
      std::find(never_zero.begin(), never_zero.end(), value.key) != never_zero.end()) {
    value.reject("must be more than 0");
  }
  for (const Value& item : value.items) check_values(item);
}

/// A list must have an entry whose `key` is this name, for every name of an enumeration.
void check_all_listed(const Value& list, std::string_view key,
                      std::span<const std::string_view> names) {
  for (const std::string_view name : names) {
    const auto is_it = [&](const Value& entry) {
      const Value* tier = entry.find("tier");
      return entry.at(key).text == name && (tier == nullptr || tier->as_real() == 1);
    };
    if (std::none_of(list.items.begin(), list.items.end(), is_it)) {
      list.reject(std::string(name) + " is missing");
    }
  }
}

void check_recipe(const Value& entry) {
  const auto recipe = decode<Recipe>(entry);
  // Recipes use up components and give none, so that combining always ends.
  if (recipe.needs.empty() ||
      !std::all_of(recipe.needs.begin(), recipe.needs.end(), is_component)) {
    entry.at("needs").reject("must be one or more components");
  }
  if (std::any_of(recipe.gives.begin(), recipe.gives.end(), is_component)) {
    entry.at("gives").reject("a recipe cannot give components");
  }
}

}  // namespace

Rules read_rules(const Value& file) {
  constexpr int most_workers = 64;
  auto rules = decode<Rules>(file);
  check_values(file);
  file.at("paths").at("workers").as_integer(1, most_workers);
  check_all_listed(file.at("weapons"), "kind", names_of(WeaponKind{}));
  check_all_listed(file.at("items"), "item", names_of(Item{}));
  for (const Value& recipe : file.at("recipes").items) check_recipe(recipe);
  if (rules.awareness.levels.size() != names_of(Awareness{}).size()) {
    file.at("awareness").at("levels").reject("there must be six");
  }
  return rules;
}

}  // namespace zombs
