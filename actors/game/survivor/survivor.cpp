#include "actors/game/survivor/survivor.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/character_index.hpp"
#include "levels/physics/crowd.hpp"
#include "levels/physics/objectives.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::survivor {
namespace {

/// Undoes as much of a move as took a body's middle off its floor. No route leads over an edge, so
/// only a push or its own swing could, and from below it could never follow again.
void keep_off_edges(levels::Motion& motion, const levels::Motion& before,
                    const levels::Space& space) {
  const auto has_floor = [&](Vec3 feet) { return space.has_floor(feet, Vec3(0), motion.up); };
  if (!before.on_ground || !has_floor(before.position) || has_floor(motion.position)) return;
  const Vec3 step = levels::flattened(motion.position - before.position, motion.up);
  motion.position = before.position;
  motion.velocity = Vec3(0);
  motion.on_ground = true;
  for (int dimension = 0; dimension < 3; ++dimension) {
    Vec3 along = motion.position;
    along[dimension] += step[dimension];
    if (has_floor(along)) motion.position = along;
  }
}

constexpr std::size_t least_open_floor = 32;  ///< In nodes.

bool is_hemmed_in(const levels::Motion& motion, const bus::Context& context) {
  const levels::WalkGraph& graph = context.level().graph();
  const std::optional<levels::Node> node =
      graph.locate(motion.position, motion.up, context.world().scenery);
  return !node || !graph.reaches_at_least(*node, least_open_floor) ||
         levels::is_among_furniture(motion.bounds(context.rules().body), context.level(),
                                    context.world());
}

/// To open floor if there is any near, and not to a few cells that furniture shuts in too.
std::optional<std::vector<Waypoint>> find_way_out(const levels::Traveller& traveller,
                                                  const bus::Context& context) {
  for (const std::size_t least_nodes : {least_open_floor, std::size_t{1}}) {
    const auto is_roomy = [&](levels::Node node) {
      return context.level().graph().reaches_at_least(node, least_nodes);
    };
    if (auto way = levels::find_way_to_graph(traveller, levels::Effort::thorough, is_roomy,
                                             context.level(), context.world()))
      return way;
  }
  return std::nullopt;
}

}  // namespace

void Survivor::handle(const StartSurvivor& start, const bus::Context& context) {
  index = start.index;
  plight = start.plight;
  motion = levels::standing_at(start.position, plan(context).forward, levels::level_up,
                               context.space(), context.rules().body);
  context.emit(SurvivorSpawned{index, plan(context).person, plight});
  context.emit(Moved{motion.position, motion.forward});
  if (plight == SurvivorState::hiding) become(Activity::cowering, context);
  // One who was found before a checkpoint has said all that already.
  if (plight != plan(context).plight) next_line = plan(context).lines.size();
  speaks_at = context.tick() + context.rules().survivor.remark_ticks / (next_line > 0 ? 1 : 3);
  context.subscribe(Topic::ticks);
}

void Survivor::handle(const Tick& /*tick*/, const bus::Context& context) {
  if (hold && is_still_held(context)) return;
  if (activity == Activity::held) become(Activity::idle, context);
  if (!orders.is_empty() || context.world().staging.is_in_scene()) return carry_out_orders(context);
  const SurvivorRules& rules = context.rules().survivor;
  const Character* player = levels::nearest_player(context.world(), motion.position);
  if (player == nullptr) return;
  if (activity == Activity::cowering && context.random().below(rules.whimper_ticks) == 0) {
    context.emit(Whimpered{motion.position, plan(context).person});
  }
  if (plight == SurvivorState::hiding) {
    if (context.space().has_props()) give_way_to_props(context);
    // The nearest player may be behind a wall.
    const Character* finder =
        levels::nearest_player_that(context.world(), motion.position, [&](const Character& each) {
          return levels::finds(each, motion.position, context.space(), context.rules());
        });
    return finder != nullptr ? be_found(*finder, context) : become(Activity::cowering, context);
  }
  speak(context);
  const std::optional<Vec3> heading =
      plight == SurvivorState::following ? follow(*player, context) : std::nullopt;
  walk(heading ? heading : step_out_of_doorway(*player, context), *player, context);
}

void Survivor::handle(const RouteFound& found, const bus::Context& context) {
  if (orders.is_walking()) return orders.take_route(found, context);
  route = levels::Route::through(found.points);
}

void Survivor::handle(const RouteEnded& /*ended*/, const bus::Context& context) {
  orders.renew_route(motion, context);
  asks_way_at = 0;
}

void Survivor::handle(const Speak& command, const bus::Context& context) const {
  Speak line = command;
  if (line.name.empty()) line.name = plan(context).name;
  if (!line.voice) line.voice = plan(context).person;
  context.send(the_director, std::move(line));
}

void Survivor::handle(const PlaceCharacter& command, const bus::Context& context) {
  if (orders.place(command, motion, context.rules().body, context)) route = {};
}

void Survivor::handle(const ReleaseCharacter& /*command*/, const bus::Context& context) {
  orders.drop_all("it was released", context);
}

bool Survivor::can_see(const Character& character, float range, const bus::Context& context) const {
  const BodyRules& body = context.rules().body;
  return glm::distance(levels::centre_of(character, body),
                       levels::centre_at(motion.position, motion.up, body)) <= range &&
         context.space().is_clear(levels::eyes_at(motion.position, motion.up, body),
                                  levels::head_of(character, body).centre);
}

bool Survivor::is_afraid(const bus::Context& context) const {
  const float range = context.rules().survivor.fears_within;
  return std::ranges::any_of(
      levels::characters_in(context.level().grid(), context.world(),
                            levels::Box::around(motion.position, Vec3(range)),
                            context.rules().body),
      [&](const Character* character) {
        return character->mind == Mind::hunting && can_see(*character, range, context);
      });
}

void Survivor::be_found(const Character& finder, const bus::Context& context) {
  const auto player = PlayerId::from(finder.id);
  plight = plan(context).follows ? SurvivorState::following : SurvivorState::found;
  speaks_at = context.tick();
  context.emit(SurvivorFound{motion.position, player, plan(context).follows});
  for (const Item gift : plan(context).gifts) context.send(player, ReceiveItem{gift});
}

void Survivor::speak(const bus::Context& context) {
  const levels::SurvivorPlan& own = plan(context);
  if (context.tick() < speaks_at || next_line >= own.lines.size() + own.remarks.size()) return;
  // It leaves a tick after a line, in which the next of a conversation may begin.
  if (context.world().staging.is_speaking_at(context.tick() - 1)) return;
  const SurvivorRules& rules = context.rules().survivor;
  const bool is_remark = next_line >= own.lines.size();
  // A remark waits for a quiet moment, and for somebody to hear it.
  if (is_remark && (activity == Activity::cowering ||
                    !can_see(*levels::nearest_player(context.world(), motion.position),
                             rules.hurries_beyond, context))) {
    return;
  }
  const std::string& text =
      is_remark ? own.remarks[next_line - own.lines.size()] : own.lines[next_line];
  const Ticks until = context.tick() + rules.ticks_to_say(text);
  speaks_at = until + (++next_line >= own.lines.size() ? rules.remark_ticks : 0);
  context.emit(
      Spoke{own.name, text, own.person, motion.position, until, SurvivorId::from(context.self())});
}

/// The way to go, unless it is near enough or there is none.
std::optional<Vec3> Survivor::follow(const Character& leader, const bus::Context& context) {
  const Rules& rules = context.rules();
  const Vec3 centre = levels::centre_of(leader, rules.body);
  const Vec3 way = levels::flattened(centre - motion.position, motion.up);
  const levels::Space space = context.space();
  const bool is_straight = glm::length(way) < rules.survivor.hurries_beyond &&
                           space.free_fraction(motion.bounds(rules.body), way) == 1 &&
                           space.has_floor(motion.position, way, motion.up);
  // It sets off later than it stops, or it would shuffle after each of the leader's steps.
  const float slack = rules.survivor.keeps_away * (is_left_behind ? 1 : 1.5F);
  const bool is_near = glm::length(way) < slack &&
                       (is_straight || can_see(leader, rules.survivor.hurries_beyond, context));
  const bool is_passing_door = is_left_behind && context.level().door_at(motion.position) &&
                               glm::length(way) > rules.player.reach;
  is_left_behind = !is_near || is_passing_door;
  if (!is_left_behind || is_straight) {
    route = {};
    detour = {};
  }
  if (!is_left_behind) return std::nullopt;
  if (is_straight) return levels::unit_or(way, motion.forward);

  if (const std::optional<Vec3> round = follow_detour(context)) return round;
  if (context.tick() >= asks_way_at) {
    asks_way_at = context.tick() + ticks_per_second;
    context.send(the_pathfinder, FindRoute{motion.position, centre});
  }
  const std::optional<Waypoint> next = route.advance(motion, space, rules.body);
  if (!next) return std::nullopt;
  const Vec3 onwards = levels::unit_or(
      levels::flattened(next->position - motion.position, motion.up), motion.forward);
  if (const auto door =
          levels::door_ahead(context.level(), context.world(),
                             levels::centre_at(motion.position, motion.up, rules.body), onwards,
                             rules.player.reach / 2)) {
    context.send(context.world().doors[*door].id, OpenDoor{});
  }
  return levels::heading_towards(motion, next->position);
}

/// The way to the next point of its detour, if furniture has made it take one.
std::optional<Vec3> Survivor::follow_detour(const bus::Context& context) {
  const Rules& rules = context.rules();
  if (detour.is_check_due(context.tick(), rules.paths.progress_ticks, 0) &&
      detour.check_for_stall(motion, rules.body) && motion.on_ground &&
      context.tick() >= detour.plans_at && is_hemmed_in(motion, context)) {
    detour.begin(find_way_out({motion, rules.body}, context), context.tick());
  }
  if (!detour.is_under_way()) return std::nullopt;
  route = {};
  asks_way_at = 0;
  return detour.follow(motion, rules.body, rules.paths.clamber_speed, context.space());
}

/// A door cannot close while somebody is in it, so a survivor never stays in a doorway.
std::optional<Vec3> Survivor::step_out_of_doorway(const Character& leader,
                                                  const bus::Context& context) const {
  const std::optional<std::uint32_t> door = context.level().door_at(motion.position);
  if (!door) return std::nullopt;
  const levels::Doorway& doorway = context.level().doorways()[*door];
  const Vec3 through = levels::direction_of(doorway.through);
  const bool is_open = context.world().doors[*door].open;
  const Vec3 away = motion.position - (is_open ? leader.position : doorway.position);
  return glm::dot(away, through) < 0 ? -through : through;
}

void Survivor::walk(std::optional<Vec3> heading, const Character& leader,
                    const bus::Context& context) {
  constexpr float turn_in_a_tick = 0.15F;
  const Rules& rules = context.rules();
  const PaceRules& pace = rules.player.pace;
  const Vec3 to_leader = levels::flattened(leader.position - motion.position, motion.up);
  const bool hurries = glm::length(to_leader) > rules.survivor.hurries_beyond;
  const bool strolls = leader.activity == Activity::walking && !hurries;
  const float speed = hurries ? pace.sprint_speed : strolls ? pace.walk_speed : pace.run_speed;
  const levels::Motion before = motion;
  const float angle = levels::angle_between(
      motion.forward, heading.value_or(levels::unit_or(to_leader, motion.forward)), motion.up);
  if (std::abs(angle) > turn_in_a_tick / 2) {
    motion.forward = levels::turned(motion.forward, motion.up,
                                    std::clamp(angle, -turn_in_a_tick, turn_in_a_tick));
  }
  // A crowd pushes it at half strength, so that it can get through one.
  const Vec3 push =
      levels::crowd_contact(CharacterId::from(context.self()), motion, context.world(), rules.body)
          .push;
  const Vec3 way = heading.value_or(Vec3(0));
  const Vec3 velocity =
      detour.is_under_way() ? levels::steer_exactly(motion, way, speed) : way * speed;
  levels::move(motion, {velocity, pace.ground_acceleration, push / 2.0F}, context.space(),
               rules.body);
  keep_off_edges(motion, before, context.space());
  report_motion(before, context);
  if (heading) return become(strolls ? Activity::walking : Activity::running, context);
  become(is_afraid(context) ? Activity::cowering : Activity::idle, context);
}

/// In a scene it waits as it is for its next order.
void Survivor::carry_out_orders(const bus::Context& context) {
  const Rules& rules = context.rules();
  const PaceRules& pace = rules.player.pace;
  const bool stays_hidden =
      orders.is_empty() && plight == SurvivorState::hiding && activity == Activity::cowering;
  const levels::Motion before = motion;
  const orders::Stride stride =
      orders.carry_out(motion, {rules.body, pace.walk_speed, pace.run_speed}, context);
  levels::move(motion, {stride.velocity, pace.ground_acceleration}, context.space(), rules.body);
  report_motion(before, context);
  route = {};
  detour = {};
  if (!stays_hidden) become(stride.activity, context);
}

void Survivor::report_motion(const levels::Motion& before, const bus::Context& context) const {
  if (motion.position != before.position) {
    context.emit(Moved{motion.position, motion.forward});
  } else if (motion.forward != before.forward) {
    context.emit(Turned{motion.forward});
  }
}

/// One who hides does not walk, but is still pushed by a prop, and falls when one moves away.
void Survivor::give_way_to_props(const bus::Context& context) {
  const Vec3 before = motion.position;
  levels::move(motion, {}, context.space(), context.rules().body);
  if (motion.position != before) context.emit(Moved{motion.position, motion.forward});
}

void Survivor::become(Activity next, const bus::Context& context) {
  if (std::exchange(activity, next) != next) context.emit(ActivityChanged{next});
}

}  // namespace zombs::game::survivor
