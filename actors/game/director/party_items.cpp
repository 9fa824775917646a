#include "actors/game/director/party_items.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::game::director {

bool PartyItems::has(Item item) const {
  return std::ranges::count(found, item) > 0;
}

void PartyItems::note(Item item) {
  if ((is_key(item) || item == Item::hook) && !has(item)) found.push_back(item);
}

void PartyItems::note(const Kit& kit) {
  for (const Item key : kit.keys) note(key);
  if (kit.has(WeaponKind::hook)) note(Item::hook);
}

void PartyItems::hand_out(const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  const auto is_alive = [&](const PlayerStatus& each) {
    return levels::find_character(world, each.id)->is_alive();
  };
  for (const PlayerStatus& player : world.players) note(player.kit);
  if (has(Item::hook) && traits_of(world.contest.mode).is_cooperative()) {
    for (const PlayerStatus& player : world.players) {
      if (!player.kit.has(WeaponKind::hook) && is_alive(player))
        context.send(player.id, ReceiveItem{Item::hook});
    }
  }
  const auto receiver = std::ranges::find_if(world.players, is_alive);
  if (receiver == world.players.end()) return;
  for (const Item item : found) {
    const auto holds_it = [&](const PlayerStatus& each) { return each.kit.count_of(item) > 0; };
    if (is_key(item) && std::ranges::none_of(world.players, holds_it) &&
        std::ranges::count(world.pickups, item, &PickupStatus::item) == 0) {
      context.send(receiver->id, ReceiveItem{item});
    }
  }
}

void add_hook(Kit& kit) {
  if (kit.has(WeaponKind::hook)) return;
  kit.weapons.push_back(WeaponKind::hook);
  kit.tiers.push_back(1);
}

void remove_hook(Kit& kit) {
  if (!kit.has(WeaponKind::hook)) return;
  const auto slot = std::ranges::find(kit.weapons, WeaponKind::hook) - kit.weapons.begin();
  kit.weapons.erase(kit.weapons.begin() + slot);
  kit.tiers.erase(kit.tiers.begin() + slot);
}

}  // namespace zombs::game::director
