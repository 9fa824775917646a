#include "actors/game/zombie/prey.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {
namespace {

/// The best comes first.
enum class Prospect { allotted, attainable, out_of_reach };

std::uint32_t walkers_hunting_on(Axis up, const WorldSnapshot& world) {
  const auto routes = std::ranges::find_if(world.routes, [&](const SharedRoutes& each) {
    return each.chase.gait == Gait::walk && each.chase.up == up && each.field != nullptr;
  });
  return routes != world.routes.end() ? routes->field->hunters : 0;
}

Prospect prospect_of(std::size_t index, const Brain& brain, const levels::Motion& motion,
                     const bus::Context& context) {
  const Rules& rules = context.rules();
  const std::span<const Character> players = levels::player_characters(context.world());
  const Character& player = players[index];
  const bool is_prey = player.id == brain.prey;
  // A field is built only for somebody who is hunted, so until then it hopes for the best.
  const Chase chase = brain.chase_of(PlayerId::from(player.id), motion, context);
  const RouteField* field = levels::find_field(context.world(), chase);
  const std::optional<levels::Node> node =
      field == nullptr || (is_prey && brain.charging)
          ? std::nullopt
          : context.level().graph().locate(motion.position, motion.up, context.world().scenery);
  const bool has_way = !node || levels::leads_to_prey(*field, *node);

  const Vec3 apart = levels::centre_of(player, rules.body) -
                     levels::centre_at(motion.position, motion.up, rules.body);
  const float rise = glm::dot(apart, levels::direction_of(motion.up));
  const float reach = rules.body.height - rules.body.radius;
  if (chase.gait == Gait::climb || std::abs(rise) <= reach)
    return has_way ? Prospect::attainable : Prospect::out_of_reach;
  if (rise < 0 || (node && levels::entry_at(*field, *node) == RouteField::no_route))
    return Prospect::out_of_reach;

  // Those who have begun a pile stay until half are gone, so that a few deaths do not call it off.
  const float needed = std::max(rules.paths.pile_hunters * (rise - reach) * (rise - reach),
                                static_cast<float>(rules.paths.least_crowd));
  const auto living = std::ranges::count_if(players, &Character::is_alive);
  const float share = static_cast<float>(walkers_hunting_on(motion.up, context.world())) /
                      static_cast<float>(living);
  if (share < (is_prey ? needed / 2 : needed)) return Prospect::out_of_reach;
  const auto place = std::ranges::count_if(players.first(index), &Character::is_alive);
  return context.self().number() % living == place ? Prospect::allotted
         : is_prey                                 ? Prospect::attainable
                                                   : Prospect::out_of_reach;
}

}  // namespace

const Character* choose_prey(const Brain& brain, const levels::Motion& motion,
                             const std::function<bool(const Character&)>& knows_of,
                             const bus::Context& context) {
  const std::span<const Character> players = levels::player_characters(context.world());
  const Character* best = nullptr;
  std::pair<Prospect, float> best_rank;
  for (std::size_t i = 0; i < players.size(); ++i) {
    const Character& player = players[i];
    if (!player.is_alive() || !knows_of(player)) continue;
    const bool is_prey = player.id == brain.prey;
    // Where somebody in the air will land is not known yet.
    const bool is_kept =
        is_prey && (context.tick() < brain.loyal_until || !levels::motion_of(player).on_ground);
    if (players.size() == 1 || is_kept) return &player;
    const float distance = glm::distance(player.position, motion.position);
    const std::pair rank(prospect_of(i, brain, motion, context),
                         distance * (is_prey ? 1 : context.rules().paths.loyalty));
    if (best != nullptr && rank >= best_rank) continue;
    best = &player;
    best_rank = rank;
  }
  return best;
}

}  // namespace zombs::game::zombie
