#include "actors/game/director/party_items.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::game::director {

bool PartyItems::has(Item item) const {
  return std::ranges::count(found, item) > 0;
}

std::optional<Item> PartyItems::hook(const Rules& rules) const {
  const auto first =
      std::ranges::find_if(found, [&](Item item) { return brings_hook(item, rules); });
  return first != found.end() ? std::optional(*first) : std::nullopt;
}

void PartyItems::note(Item item, const Rules& rules) {
  if ((rules.is_key(item) || brings_hook(item, rules)) && !has(item)) found.push_back(item);
}

void PartyItems::note(const Kit& kit, const Rules& rules) {
  for (const Item key : kit.keys) note(key, rules);
  for (const WeaponKind weapon : kit.weapons) {
    if (!rules.of(weapon).is<HookRules>()) continue;
    if (const std::optional<Item> item = item_that_brings(weapon, rules)) note(*item, rules);
  }
}

void PartyItems::share_hook(Kit& kit, const Rules& rules) const {
  const std::optional<Item> item = hook(rules);
  if (!item || has_hook(kit, rules)) return;
  kit.weapons.push_back(rules.of(*item).weapon.value());
  kit.tiers.push_back(1);
}

void PartyItems::hand_out(const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  const Rules& rules = context.rules();
  const auto is_alive = [&](const PlayerStatus& each) {
    return levels::find_character(world, each.id)->is_alive();
  };
  for (const PlayerStatus& player : world.players) note(player.kit, rules);
  const std::optional<Item> shared = hook(rules);
  if (shared && traits_of(world.contest.mode).is_cooperative()) {
    for (const PlayerStatus& player : world.players) {
      if (!has_hook(player.kit, rules) && is_alive(player))
        context.send(player.id, ReceiveItem{*shared});
    }
  }
  const auto receiver = std::ranges::find_if(world.players, is_alive);
  if (receiver == world.players.end()) return;
  for (const Item item : found) {
    const auto holds_it = [&](const PlayerStatus& each) { return each.kit.count_of(item) > 0; };
    if (rules.is_key(item) && std::ranges::none_of(world.players, holds_it) &&
        std::ranges::count(world.pickups, item, &PickupStatus::item) == 0) {
      context.send(receiver->id, ReceiveItem{item});
    }
  }
}

void remove_hooks(Kit& kit, const Rules& rules) {
  for (auto slot = std::ssize(kit.weapons) - 1; slot >= 0; --slot) {
    if (!rules.of(kit.weapons[slot]).is<HookRules>()) continue;
    kit.weapons.erase(kit.weapons.begin() + slot);
    kit.tiers.erase(kit.tiers.begin() + slot);
  }
}

}  // namespace zombs::game::director
