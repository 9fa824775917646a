#include "actors/game/bot/scavenger.hpp"

#include <algorithm>

#include "levels/physics/player_movement.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::bot {
namespace {

bool needs_badly(const PickupStatus& pickup, const OwnPlayer& self, const Rules& rules) {
  return rules.of(pickup.item).role == ItemRole::medkit &&
         self.character.health < rules.bot.heal_below;
}

bool is_worth_it(const PickupStatus& pickup, bool is_hunted, const OwnPlayer& self,
                 const bus::Context& context) {
  const Rules& rules = context.rules();
  if (needs_badly(pickup, self, rules)) return true;
  if (rules.of(pickup.item).role == ItemRole::medkit &&
      self.character.health > rules.player.health - rules.player.medkit_health / 3) {
    return false;
  }
  return !is_hunted && traits_of(context.world().contest.mode).bot_tactics != BotTactics::duel &&
         pickup.up == self.character.up &&
         levels::has_use_for(pickup.item, self.status.kit, self.character.health, rules);
}

bool has_noticed(const PickupStatus& pickup, const OwnPlayer& self, const bus::Context& context) {
  const Rules& rules = context.rules();
  const Vec3 way = pickup.position - self.character.position;
  if (needs_badly(pickup, self, rules)) {
    const bool limps = levels::limps(self.character, context.world(), rules);
    return glm::length(way) < rules.bot.medkit_range * (limps ? 2 : 1);
  }
  return glm::length(way) < rules.bot.salvage_range &&
         std::abs(way[levels::dimension_of(pickup.up)]) < rules.body.height &&
         context.space().is_clear(levels::head_of(self.character, rules.body).centre,
                                  levels::centre_at(pickup.position, pickup.up, rules.body));
}

}  // namespace

std::optional<Errand> Scavenger::choose(const OwnPlayer& self, bool is_hunted,
                                        const bus::Context& context) {
  constexpr Ticks patience_ticks = 15 * ticks_per_second;
  if (context.tick() >= gives_up_at) give_up();
  const PickupStatus* best = nullptr;
  const auto distance_to = [&](const PickupStatus& pickup) {
    return glm::distance(pickup.position, self.character.position);
  };
  for (const PickupStatus& pickup : context.world().pickups) {
    if (!is_worth_it(pickup, is_hunted, self, context) ||
        std::ranges::count(out_of_reach, pickup.id) > 0)
      continue;
    // It keeps to its choice, because the route there may lead out of range first.
    if (pickup.id == wanted) return Errand{pickup.position, pickup.up, true};
    if ((best == nullptr || distance_to(pickup) < distance_to(*best)) &&
        has_noticed(pickup, self, context))
      best = &pickup;
  }
  wanted = best != nullptr ? best->id : PickupId();
  gives_up_at = context.tick() + patience_ticks;
  if (best == nullptr) return std::nullopt;
  return Errand{best->position, best->up, true};
}

void Scavenger::give_up() {
  constexpr std::size_t most_remembered = 16;
  if (wanted) out_of_reach.push_back(std::exchange(wanted, {}));
  if (out_of_reach.size() > most_remembered) out_of_reach.erase(out_of_reach.begin());
}

}  // namespace zombs::game::bot
