#include "actors/game/zombie/brain.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "actors/game/zombie/prey.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::zombie {
namespace {

/// Whether a player is in sight or close enough to smell. A zombie that is `on_edge`, as a hunter
/// is, sees to every side.
bool can_spot(const Character& player, const levels::Motion& zombie, ZombieKind kind, bool on_edge,
              const bus::Context& context) {
  const BodyRules& body = context.rules().body;
  const ZombieRules& rules = context.rules().of(kind);
  const Vec3 eyes = levels::eyes_at(zombie.position, zombie.up, body.of(rules.posture));
  const Vec3 head = levels::head_of(player, body).centre;
  const float distance = glm::distance(eyes, head);
  const float attraction =
      levels::find_player(context.world(), PlayerId::from(player.id))->attraction;
  if (distance > std::max(rules.smell_range, std::min(rules.sight_range, attraction))) return false;
  const float facing = glm::dot(levels::unit_or(head - eyes, zombie.forward), zombie.forward);
  // A player who sneaks can come near enough to strike from behind.
  const AttractionRules& ranges = context.rules().attraction;
  const bool sneaks = rules.dies_quietly && attraction < ranges.usual;
  const bool noticed = on_edge ||
                       distance <= rules.smell_range * (sneaks ? ranges.sneaking_smell : 1) ||
                       facing >= levels::cosine(levels::radians(rules.sight_half_angle_degrees));
  return noticed && context.space().is_in_sight(eyes, head);
}

/// Of the audible noises that were made after `since`, a lure's, or else the newest, or null.
const Noise* hear_noise(const levels::Motion& zombie, ZombieKind kind, Ticks since,
                        const bus::Context& context) {
  const Rules& rules = context.rules();
  const Vec3 ears = levels::eyes_at(zombie.position, zombie.up, rules.body_of(kind));
  const std::vector<Noise>& noises = context.world().noises;
  const Noise* heard = nullptr;
  for (auto noise = noises.rbegin(); noise != noises.rend() && noise->made_at > since; ++noise) {
    const float distance = glm::distance(noise->position, zombie.position);
    const float range = noise->range * rules.of(kind).hearing;
    if (distance > range || (heard != nullptr && (heard->lure || !noise->lure))) continue;
    // A noise is often made on the floor or inside a door, which would block the line to it, so the
    // line ends just short of the noise.
    const Vec3 source = levels::approach(noise->position, ears, rules.body.radius);
    if (distance <= range * rules.noise.through_walls || context.space().is_clear(ears, source))
      heard = &*noise;
  }
  return heard;
}

bool is_frenzied(const bus::Context& context) {
  return context.world().chapter.awareness == Awareness::frenzy;
}

bool can_walk_straight(const levels::Motion& motion, Vec3 way, const BodyRules& body,
                       const bus::Context& context) {
  const levels::Space space = context.space();
  return space.free_fraction(motion.bounds(body), way) == 1 &&
         space.has_floor(motion.position, way, motion.up);
}

/// The farthest of a few places near `centre` that it could walk straight to.
std::optional<Waypoint> place_to_stroll(Vec3 centre, float radius, const levels::Motion& motion,
                                        const BodyRules& body, const bus::Context& context) {
  constexpr int tries = 4;
  const levels::Space space = context.space();
  Vec3 best(0);
  for (int i = 0; i < tries; ++i) {
    const Vec3 offset = levels::turned(motion.forward, motion.up,
                                       context.random().between(-levels::pi, levels::pi)) *
                        radius;
    Vec3 way = levels::flattened(centre + offset - motion.position, motion.up);
    way *= space.free_fraction(motion.bounds(body), way);
    if (levels::length_squared(way) > levels::length_squared(best) &&
        space.has_floor(motion.position, way, motion.up))
      best = way;
  }
  if (best == Vec3(0)) return std::nullopt;
  return Waypoint{motion.position + best, motion.up};
}

/// Where a runner will be by the time that a hunter gets there. One who was merely followed could
/// circle on a ceiling for ever.
Vec3 place_to_cut_off(const Character& runner, const levels::Motion& motion, float speed,
                      const bus::Context& context) {
  const Vec3 way = levels::flattened(runner.position - motion.position, motion.up);
  const Vec3 towards = levels::unit_or(way, motion.forward);
  Vec3 travel =
      levels::flattened(runner.velocity, motion.up) * (glm::length(way) / std::max(speed, 1.0F));
  // One who comes at it needs no heading off.
  travel -= towards * std::min(glm::dot(travel, towards), 0.0F);
  const BodyRules& body = context.rules().body;
  const bool is_open = travel != Vec3(0) && can_walk_straight(motion, way + travel, body, context);
  return is_open ? runner.position + travel : runner.position;
}

}  // namespace

void Brain::think(const levels::Motion& motion, const bus::Context& context) {
  const Noise* noise =
      hear_noise(motion, kind, std::exchange(heard_until, context.world().tick), context);
  if (noise != nullptr && noise->lure) heed_lure(*noise, motion, context);
  look_for_prey(motion, context);
  if (mind == Mind::hunting) return keep_hunting(motion, context);
  if (context.tick() < lured_until) return;
  if (noise != nullptr && !noise->lure) {
    return look_into(noise->position, Mind::investigating, Stimulus::noise, motion,
                     context.because(noise->cause));
  }
  wander(motion, context);
}

void Brain::hunt(PlayerId player, Stimulus stimulus, const bus::Context& context) {
  gives_up_at = context.tick() + context.rules().of(kind).scent_ticks;
  lured_until = 0;
  change_mind(Mind::hunting, player, stimulus, context);
}

/// The more aware the zombies are, the longer the way that they will go.
void Brain::take_route(const std::vector<Waypoint>& points, const bus::Context& context) {
  if (!is_curious() || !std::exchange(awaits_route, false)) return;
  const std::optional<Awareness> awareness = context.world().chapter.awareness;
  const bool is_too_far =
      awareness && points.size() > context.rules().awareness.at(*awareness).path_cells;
  if (points.empty() || is_too_far) return change_mind(Mind::idle, {}, Stimulus::gave_up, context);
  route = levels::Route::through(points);
  // The time for the walk is added, so that its patience starts to run out only when it arrives.
  const float metres = points.size() * context.level().grid().cell_metres();
  gives_up_at = context.tick() + context.rules().of(kind).patience_ticks +
                levels::ticks_in(metres / std::max(speed(context), 1.0F));
}

void Brain::ask_for_route(const levels::Motion& motion, const bus::Context& context) {
  if (!is_curious()) return;
  awaits_route = true;
  moves_on_at = 0;
  context.send(the_pathfinder, FindRoute{motion.position, curiosity, motion.up});
}

const Character* Brain::living_prey(const WorldSnapshot& world) const {
  const Character* character = prey ? levels::find_character(world, prey) : nullptr;
  return character != nullptr && character->is_alive() ? character : nullptr;
}

std::optional<Waypoint> Brain::destination(const levels::Motion& motion,
                                           const bus::Context& context) {
  if (mind != Mind::hunting) {
    return route.advance(motion, context.space(), own_body(context));
  }
  const Character* target = living_prey(context.world());
  if (target == nullptr) return std::nullopt;
  if (charging && gait(context) == Gait::climb)
    return Waypoint{place_to_cut_off(*target, motion, speed(context), context), motion.up};
  const Waypoint straight_on{target->position, motion.up};
  const RouteField* routes = charging ? nullptr : field(motion, context);
  if (routes == nullptr) return straight_on;
  const levels::FieldStep step = levels::follow_field(context.level(), *routes, motion.position,
                                                      motion.up, context.world().scenery);
  is_cut_off = step.falls_short;
  if (step.next) return step.next;
  // Straight on, it would walk in under a balcony.
  const std::optional<Vec3> ledge = ledge_above(motion, context);
  return ledge ? Waypoint{*ledge, motion.up} : straight_on;
}

std::optional<Vec3> Brain::ledge_above(const levels::Motion& motion,
                                       const bus::Context& context) const {
  const RouteField* routes = is_cut_off ? field(motion, context) : nullptr;
  if (routes == nullptr || !routes->ledge) return std::nullopt;
  const float rise = glm::dot(*routes->ledge - motion.position, levels::direction_of(motion.up));
  return rise > context.rules().body.height ? routes->ledge : std::nullopt;
}

Vec3 Brain::gathering_place(const Character& target, const levels::Motion& motion,
                            const bus::Context& context) const {
  if (const std::optional<Vec3> ledge = ledge_above(motion, context)) return *ledge;
  const RouteField* routes = charging || is_cut_off ? nullptr : field(motion, context);
  return routes != nullptr && routes->foot ? *routes->foot
                                           : levels::centre_of(target, context.rules().body);
}

float Brain::speed(const bus::Context& context) const {
  const Rules& rules = context.rules();
  if (!hurries) return rules.of(kind).walk_speed;
  // A kind that is faster than a frenzy keeps its own speed.
  const float top_speed = std::max(rules.awareness.frenzy_speed, rules.of(kind).hunt_speed);
  if (is_frenzied(context)) return top_speed;
  const Awareness awareness = context.world().chapter.awareness.value_or(Awareness::calm);
  return std::min(rules.of(kind).hunt_speed * rules.awareness.at(awareness).speed_factor,
                  top_speed);
}

Chase Brain::chase_of(PlayerId player, const levels::Motion& motion,
                      const bus::Context& context) const {
  return gait(context) == Gait::climb ? Chase{player, Gait::climb}
                                      : Chase{player, Gait::walk, motion.up};
}

const RouteField* Brain::field(const levels::Motion& motion, const bus::Context& context) const {
  return levels::find_field(context.world(), chase_of(prey, motion, context));
}

void Brain::change_mind(Mind next, PlayerId next_prey, Stimulus stimulus,
                        const bus::Context& context) {
  if (mind == next && prey == next_prey) return;
  if (mind == Mind::idle || mind == Mind::roaming) roused_by = context.cause();
  mind = next;
  prey = next_prey;
  hurries = next == Mind::hunting;
  charging = is_cut_off = awaits_route = false;
  moves_on_at = 0;
  loyal_until = context.tick() + context.rules().paths.loyalty_ticks;
  route = {};
  detour = {};
  context.emit(MindChanged{mind, prey, stimulus});
}

void Brain::heed_lure(const Noise& beep, const levels::Motion& motion,
                      const bus::Context& context) {
  const auto& lure = context.rules().behaviour_of<LureRules>(beep.with);
  const Character* target = living_prey(context.world());
  if (is_frenzied(context) ||
      (target != nullptr &&
       glm::distance(target->position, motion.position) <= lure.ignored_within))
    return;
  lured_until = context.tick() + 2 * lure.beep_ticks + context.rules().of(kind).doze_ticks;
  look_into(beep.position, Mind::investigating, Stimulus::lure, motion,
            context.because(beep.cause));
}

void Brain::look_for_prey(const levels::Motion& motion, const bus::Context& context) {
  const bool is_lured = context.tick() < lured_until && !is_frenzied(context);
  const bool knows = !is_lured && (context.tick() < knows_until || is_frenzied(context));
  // A zombie that knows where the player is need not look, which saves a horde its sight checks.
  const bool looks = !knows || context.rules().of(kind).screams();
  const auto is_seen = [&](const Character& player) {
    const bool is_ignored = is_lured && glm::distance(player.position, motion.position) >
                                            context.rules().of(kind).smell_range;
    return !is_ignored && can_spot(player, motion, kind, mind == Mind::hunting, context);
  };
  const Character* found = looks ? choose_prey(*this, motion, std::ref(is_seen), context) : nullptr;
  sees_prey = found != nullptr;
  if (found == nullptr && knows)
    found = choose_prey(*this, motion, [](const Character& /*player*/) { return true; }, context);
  if (found != nullptr)
    hunt(PlayerId::from(found->id), sees_prey ? Stimulus::sight : Stimulus::scent, context);
}

void Brain::keep_hunting(const levels::Motion& motion, const bus::Context& context) {
  const Character* target = living_prey(context.world());
  if (target == nullptr) return change_mind(Mind::idle, {}, Stimulus::gave_up, context);
  const Vec3 centre = levels::centre_of(*target, context.rules().body);
  if (context.tick() >= gives_up_at)
    return look_into(centre, Mind::searching, Stimulus::lost_track, motion, context);

  charging = can_charge(centre, motion, context);
  if (charging) is_cut_off = false;
  // From close by, a straight line may be free and still end out of reach.
  if (charging && glm::distance(centre, motion.position) > 2 * context.rules().body.height)
    detour.points_reversed.clear();
  if (!charging && field(motion, context) == nullptr) {
    context.send(the_pathfinder, ShareRoutes{chase_of(prey, motion, context)});
  }
}

bool Brain::can_charge(Vec3 centre, const levels::Motion& motion,
                       const bus::Context& context) const {
  const ZombieRules& rules = context.rules().of(kind);
  const BodyRules body = own_body(context);
  const Vec3 own_centre = levels::centre_at(motion.position, motion.up, body);
  const Vec3 way = levels::flattened(centre - own_centre, motion.up);
  if (levels::length_squared(way) > rules.charge_range * rules.charge_range) return false;
  // A climber that is not level with its prey has climbing to do, and a walker cannot pile up
  // through a floor.
  const Vec3 under = own_centre + way;
  const bool is_level = glm::distance(centre, under) < context.rules().body.eye_height;
  if (!is_level &&
      (gait(context) == Gait::climb || !context.level().walls().is_clear(under, centre)))
    return false;
  const levels::Space space = context.space();
  if (space.free_fraction(motion.bounds(body), way) < 1) return false;
  // A walker that is on a pile or on furniture has no floor to keep to.
  return space.has_floor(motion.position, way, motion.up) ||
         (gait(context) == Gait::walk && !space.has_floor(motion.position, Vec3(0), motion.up));
}

void Brain::look_into(Vec3 place, Mind as, Stimulus stimulus, const levels::Motion& motion,
                      const bus::Context& context) {
  const ZombieRules& rules = context.rules().of(kind);
  const BodyRules body = own_body(context);
  const bool is_new = mind != as || glm::distance(place, curiosity) > rules.attack_range;
  const bool was_roused = hurries;
  change_mind(as, {}, stimulus, context);
  gives_up_at = std::max(is_new ? 0 : gives_up_at, context.tick() + rules.patience_ticks);
  if (!is_new) return;
  curiosity = place;
  // A blind zombie runs to a noise as others run to a player that they see.
  hurries = was_roused || stimulus == Stimulus::lure || rules.is_blind() ||
            context.world().chapter.awareness >= Awareness::alert;
  const Vec3 way = levels::flattened(place - motion.position, motion.up);
  if (glm::length(way) > rules.charge_range || !can_walk_straight(motion, way, body, context))
    return ask_for_route(motion, context);
  route = levels::Route::through({{motion.position + way, motion.up}});
  awaits_route = false;
  moves_on_at = 0;
}

/// When it has noticed nothing new, it pauses where it has arrived, and then strolls on or gives
/// up.
void Brain::wander(const levels::Motion& motion, const bus::Context& context) {
  const SharedZombieRules& rules = context.rules().zombies;
  const bool has_arrived = route.points_reversed.empty() && !awaits_route;
  if (mind != Mind::idle &&
      (context.tick() >= gives_up_at || (mind == Mind::roaming && has_arrived))) {
    return change_mind(Mind::idle, {}, Stimulus::gave_up, context);
  }
  if (!has_arrived || (mind == Mind::idle && !roams)) return;
  hurries = false;
  if (moves_on_at == 0) moves_on_at = context.tick() + rules.pause_ticks;
  if (context.tick() < moves_on_at) return;

  moves_on_at = 0;
  const bool is_idle = mind == Mind::idle;
  const std::optional<Waypoint> place = place_to_stroll(
      is_idle ? motion.position : curiosity, is_idle ? rules.roam_radius : rules.search_radius,
      motion, own_body(context), context);
  if (!place) return;
  if (is_idle) {
    change_mind(Mind::roaming, {}, Stimulus::restless, context);
    gives_up_at = context.tick() + 2 * context.rules().of(kind).patience_ticks;
  }
  route = levels::Route::through({*place});
}

}  // namespace zombs::game::zombie
