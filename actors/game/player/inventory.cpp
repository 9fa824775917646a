#include "actors/game/player/inventory.hpp"

#include <algorithm>

#include "messages/rules/kits.hpp"

namespace zombs::game::player {
namespace {

/// One that is fired or swung takes the place of one that is swung, which keeps its own button.
bool takes_the_hand(WeaponKind kind, WeaponKind from, const Rules& rules) {
  const WeaponButton button = rules.of(kind).button;
  return rules.of(from).button == WeaponButton::melee &&
         (button == WeaponButton::fire || button == WeaponButton::melee);
}

std::size_t slot_of(WeaponKind kind, const Kit& kit) {
  return std::find(kit.weapons.begin(), kit.weapons.end(), kind) - kit.weapons.begin();
}

}  // namespace

void Inventory::equip(const Equip& equipment, const bus::Context& context) {
  if (equipment.brings) {
    Kit brought = equipment.brings->kit;
    brought.keys = kit.keys;
    return exchange_for(brought, context);
  }
  put_away(context);
  *this = {{.keys = kit.keys}};
  const Rules& rules = context.rules();
  for (const WeaponKind kind : equipment.weapons) add_weapon(kind, 1, context);
  add_weapon(basic_weapon, 1, context);
  for (const Item item : equipment.items) add(item, context);
  combine(context);
  for (const WeaponKind kind : equipment.weapons) {
    const std::optional<Item> ammunition = rules.tier_of(kind).ammunition;
    if (!ammunition || kit.count_of(*ammunition) > 0) continue;
    for (std::uint32_t i = 0; i < rules.player.starting_supplies; ++i) add(*ammunition, context);
  }
  kit.in_hand = kit.weapons.front();
  report(context);
}

void Inventory::put_away(const bus::Context& context) const {
  for (const WeaponId actor : actors) {
    if (actor) context.send(actor, Dismiss{});
  }
}

void Inventory::exchange_for(const Kit& other, const bus::Context& context) {
  put_away(context);
  *this = {{.keys = other.keys, .stacks = other.stacks}};
  for (const WeaponKind kind : other.weapons) add_weapon(kind, other.tier_of(kind), context);
  add_weapon(basic_weapon, 1, context);
  kit.in_hand = kit.has(other.in_hand) ? other.in_hand : basic_weapon;
  report(context);
}

void Inventory::take(Item item, const bus::Context& context) {
  add(item, context);
  combine(context);
  report(context);
}

void Inventory::spend_ammunition(WeaponKind kind, const bus::Context& context) {
  if (const std::optional<Item> ammunition = context.rules().tier_of(kind).ammunition) {
    change_count(*ammunition, -1);
    report(context);
  }
}

void Inventory::chill_weapons(const bus::Context& context) const {
  for (const WeaponKind kind : kit.weapons) {
    if (actor_of(kind) && takes_coolant(kind, context.rules()))
      context.send(actor_of(kind), Chill{});
  }
}

void Inventory::note_ready(WeaponKind kind, const bus::Context& context) {
  const auto actor = WeaponId::from(context.handled().from);
  if (!actor) return context.refuse("only a weapon can be ready");
  if (kit.has(kind) && !actor_of(kind)) {
    actors[slot_of(kind, kit)] = actor;
  } else {
    context.send(actor, Dismiss{});  // It was started for a kit that has since been put away.
  }
}

WeaponId Inventory::actor_of(WeaponKind kind) const {
  return kit.has(kind) ? actors[slot_of(kind, kit)] : WeaponId();
}

void Inventory::add(Item item, const bus::Context& context) {
  const ItemRules& rules = context.rules().of(item);
  if (rules.role == ItemRole::key) {
    if (kit.count_of(item) == 0) kit.keys.push_back(item);
    return;
  }
  if (rules.weapon) add_weapon(*rules.weapon, 1, context);
  const auto uses_it = [&](const TierRules& weapon) { return weapon.ammunition == item; };
  if (rules.role == ItemRole::component || std::ranges::any_of(context.rules().tiers, uses_it)) {
    change_count(item, rules.count);
  }
}

void Inventory::add_weapon(WeaponKind kind, std::int32_t tier, const bus::Context& context) {
  if (kit.has(kind)) {
    kit.tiers[slot_of(kind, kit)] = std::max(tier, kit.tier_of(kind));
    return;
  }
  kit.weapons.push_back(kind);
  kit.tiers.push_back(std::max(tier, 1));
  actors.emplace_back();
  context.spawn<Kind::weapon>(StartWeapon{PlayerId::from(context.self()), kind});
  if (takes_the_hand(kind, kit.in_hand, context.rules())) kit.in_hand = kind;
}

void Inventory::change_count(Item item, std::int32_t by) {
  constexpr std::int32_t most_in_a_stack = 1'000'000'000;
  auto stack = std::ranges::find(kit.stacks, item, &Stack::item);
  if (stack == kit.stacks.end()) stack = kit.stacks.insert(stack, {item});
  stack->count = std::min(stack->count, most_in_a_stack - by) + by;
  if (stack->count <= 0) kit.stacks.erase(stack);
}

bool Inventory::is_complete(const Recipe& recipe) const {
  const std::int32_t tier = kit.tier_of(recipe.weapon);
  const bool is_useful = tier < recipe.tier || !recipe.gives.empty();
  return is_useful && (recipe.tier == 1 || tier > 0) &&
         std::ranges::all_of(recipe.needs, [&](Item component) {
           return kit.count_of(component) >= std::ranges::count(recipe.needs, component);
         });
}

/// One recipe can complete another, whose components were waiting for the weapon.
void Inventory::combine(const bus::Context& context) {
  const std::vector<Recipe>& recipes = context.rules().recipes;
  for (;;) {
    const auto recipe =
        std::ranges::find_if(recipes, [&](const Recipe& each) { return is_complete(each); });
    if (recipe == recipes.end()) return;
    for (const Item component : recipe->needs) change_count(component, -1);
    add_weapon(recipe->weapon, recipe->tier, context);
    for (const Item item : recipe->gives) add(item, context);
    context.emit(Combined{context.rules().tier_of(recipe->weapon, recipe->tier).name, recipe->tier,
                          recipe->needs});
  }
}

}  // namespace zombs::game::player
