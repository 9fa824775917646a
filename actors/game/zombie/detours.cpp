// How a zombie gets round, out of and onto furniture.

#include "actors/game/zombie/zombie.hpp"
#include "levels/physics/crowd.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {
namespace {

/// Whether a detour could end within reach of the prey.
bool is_worth_searching(const levels::Traveller& traveller, const Character& prey,
                        const bus::Context& context) {
  constexpr float farthest_metres = 7;
  const BodyRules& body = context.rules().body;
  const Vec3 apart = levels::centre_of(prey, body) - traveller.centre();
  const float rise = glm::dot(apart, levels::direction_of(traveller.motion.up));
  return glm::length(apart) <= farthest_metres &&
         (traveller.clings || rise <= traveller.clamber_height + body.height - 2 * body.radius);
}

/// Nodes from which its route leads all the way are better than those from which it falls short.
std::optional<std::vector<Waypoint>> find_way_to_route(const levels::Traveller& traveller,
                                                       const RouteField* field,
                                                       levels::Effort effort,
                                                       const bus::Context& context) {
  const auto to_node = [&](const std::function<bool(levels::Node)>& is_wanted) {
    return levels::find_way_to_graph(traveller, effort, is_wanted, context.level(),
                                     context.world());
  };
  if (field == nullptr) return to_node([](levels::Node /*node*/) { return true; });
  auto points = to_node([&](levels::Node node) { return levels::leads_to_prey(*field, node); });
  if (points) return points;
  return to_node([&](levels::Node node) {
    const std::uint8_t entry = levels::entry_at(*field, node);
    return entry != RouteField::no_route && (entry & RouteField::falls_short) != 0;
  });
}

}  // namespace

/// The way to the next point of its detour, if it is on one.
std::optional<Vec3> Zombie::follow_detour(const bus::Context& context) {
  constexpr float lost_grip_speed = 3;
  const PathRules& rules = context.rules().paths;
  if (!motion.on_ground && brain.gait(context) == Gait::climb &&
      glm::dot(motion.velocity, levels::direction_of(motion.up)) < -lost_grip_speed) {
    drop_to_floor(context);
  }
  // One that attacks a door or its prey stands still, but is not stuck.
  if (activity == Activity::attacking)
    brain.detour.plans_at = context.tick() + rules.progress_ticks;
  if (brain.detour.is_check_due(context.tick(), rules.progress_ticks, context.self().number()))
    check_progress(context);
  if (!brain.detour.is_under_way()) return std::nullopt;
  const Axis up = motion.up;
  const std::optional<Vec3> way =
      brain.detour.follow(motion, own_body(context), rules.clamber_speed, context.space());
  if (motion.up != up) {
    climbing = {};
    context.emit(GravityChanged{motion.up});
    context.emit(Moved{motion.position, motion.forward});
  }
  if (!way) brain.ask_for_route(motion, context);
  return way;
}

/// A climber that has slipped off its surface, or has no way on from it, drops to the floor.
void Zombie::drop_to_floor(const bus::Context& context) {
  brain.detour = {};
  climbing.turn(motion, levels::level_up, own_body(context), context);
}

void Zombie::check_progress(const bus::Context& context) {
  // In a crowd it is most likely only waiting its turn.
  constexpr int checks_in_a_crowd = 8;
  const PathRules& rules = context.rules().paths;
  const BodyRules body = own_body(context);
  const bool is_stalled = brain.detour.check_for_stall(motion, body);
  if (brain.detour.is_under_way() || !motion.on_ground || crowding.is_on_pile() ||
      context.tick() < brain.detour.plans_at)
    return;
  const Character* prey = brain.living_prey(context.world());
  const bool clings = brain.gait(context) == Gait::climb && body.height == 2 * body.radius;
  const bool can_clamber = has_an_arm(injuries.wounds) && !is_lame(injuries.wounds);
  const levels::Traveller traveller{motion, body, clings, can_clamber ? rules.clamber_height : 0};
  const bool is_near = prey != nullptr && is_worth_searching(traveller, *prey, context);
  const RouteField* field = brain.field(motion, context);
  const auto step = [&] {
    return field == nullptr ? levels::FieldStep{}
                            : levels::follow_field(context.level(), *field, motion.position,
                                                   motion.up, context.world().scenery);
  };
  const auto is_at_end_of_route = [&] {
    const levels::FieldStep here = step();
    return here.has_route && !here.next;
  };
  // A climber does not wait to be stopped. Going straight on, it would fall off what it is on.
  const bool is_closing_in =
      clings && is_near && !brain.charging &&
      (is_at_end_of_route() || !context.space().has_floor(motion.position, Vec3(0), motion.up));
  const bool wants_to_move =
      prey != nullptr || !brain.route.points_reversed.empty() || brain.awaits_route;
  const bool is_stuck =
      is_stalled && wants_to_move &&
      (clings || levels::is_among_furniture(motion.bounds(body), context.level(), context.world()));
  if (!is_closing_in && !is_stuck) return;
  const auto check = (context.tick() + context.self().number()) / rules.progress_ticks;
  const levels::CrowdContact crowd = feel_crowd(context);
  const bool is_crowded = crowd.ahead > 0 || crowd.is_backed;
  if (is_crowded && check % checks_in_a_crowd != 0) return;
  const bool is_hasty = is_crowded && check % (checks_in_a_crowd * checks_in_a_crowd) != 0;
  const levels::Effort effort = is_hasty ? levels::Effort::quick : levels::Effort::thorough;

  std::optional<std::vector<Waypoint>> points;
  if (is_near) {
    points = levels::find_way_to_prey(traveller, effort, *prey, own_rules(context).attack_range,
                                      context.level(), context.world(), context.rules().body);
  }
  // Under prey that is out of reach, it is where it should be.
  const bool has_gathered =
      !is_near && (brain.charging || (!brain.is_cut_off && is_at_end_of_route()));
  if (!points && is_stuck && !has_gathered)
    points = find_way_to_route(traveller, field, effort, context);
  brain.detour.begin(points, context.tick());
  if (clings && !points && is_stuck && motion.up != levels::level_up && !step().has_route)
    drop_to_floor(context);
}

}  // namespace zombs::game::zombie
