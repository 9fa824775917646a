#include "render/ui/hud/wording.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

namespace zombs::render::ui {
namespace {

char capital_of(char letter) {
  return static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
}

std::string prompt_at(const DoorStatus& door, const Kit& kit, const Rules& rules) {
  if (door.open) return "Close the door";
  if (door.sealed || (door.lock && kit.count_of(*door.lock) == 0)) return "Try the door";
  return door.lock ? "Unlock with the " + rules.of(*door.lock).name : "Open the door";
}

}  // namespace

std::string capitalised(std::string text) {
  if (!text.empty()) text.front() = capital_of(text.front());
  return text;
}

std::string uncapitalised(std::string name) {
  if (!name.empty()) name[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
  return name;
}

std::string in_capitals(std::string text) {
  std::ranges::transform(text, text.begin(), capital_of);
  return text;
}

std::string clock_text(int seconds) {
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string title_of(ZombieKind kind, const Rules& rules) {
  if (const std::string& name = rules.of(kind).look.name; !name.empty()) return name;
  std::string words(rules.names.of(kind));
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string with_article(const std::string& noun) {
  return (noun.find_first_of("aeiouAEIOU") == 0 ? "An " : "A ") + noun;
}

std::string prompt_for(const levels::Usable& usable, const levels::Level& level,
                       const WorldSnapshot& world, const Character& user, const Kit& kit,
                       const Rules& rules) {
  for (const PickupStatus& pickup : world.pickups) {
    if (pickup.id != usable.id) continue;
    const ItemRules& item = rules.of(pickup.item);
    if (!levels::would_take(pickup, kit, user.health, level, world, rules)) {
      return fmt::format("{}: {}", capitalised(item.name),
                         item.role == ItemRole::medkit ? "you are not hurt" : "no use for it now");
    }
    return fmt::format("{} the {}", item.look.verb, item.name);
  }
  if (const DoorStatus* door = levels::find_door(world, usable.id))
    return prompt_at(*door, kit, rules);
  return world.objective ? level.plan().objectives.at(*world.objective).text : "";
}

std::string lack_of(Item component, const Kit& kit, const Rules& rules) {
  std::vector<std::string> ways;
  for (const Recipe& recipe : rules.recipes) {
    const std::int32_t tier = kit.tier_of(recipe.weapon);
    if (std::ranges::count(recipe.needs, component) == 0) continue;
    if (tier >= recipe.tier && recipe.gives.empty()) continue;
    std::vector<std::string> missing;
    for (const Item need : recipe.needs) {
      if (kit.count_of(need) == 0) missing.push_back(rules.of(need).name);
    }
    if (missing.empty() && tier == 0 && recipe.tier > 1) {
      missing.push_back("the " + uncapitalised(rules.tier_of(recipe.weapon).name));
    }
    if (!missing.empty()) ways.push_back(fmt::format("{}", fmt::join(missing, " and ")));
  }
  return fmt::format("{}", fmt::join(ways, " or "));
}

DeathMessage death_message_of(const PlayerStatus& player, const WorldSnapshot& world,
                              const Rules& rules) {
  if (player.killed_with) {
    const std::string weapon = uncapitalised(rules.tier_of(*player.killed_with).name);
    if (player.killed_by != player.id) return {fmt::format("Somebody's {} killed you.", weapon)};
    return {fmt::format("Your own {} killed you.", weapon), "Stand well back from where it lands."};
  }
  const Character* killer = levels::find_character(world, player.killed_by);
  if (killer == nullptr || !killer->is_zombie()) return {"Your wounds were too much."};
  const ZombieLook& look = rules.of(killer->zombie_kind).look;
  return {fmt::format("{} {}.", with_article(title_of(killer->zombie_kind, rules)), look.kills_by),
          look.advice};
}

}  // namespace zombs::render::ui
