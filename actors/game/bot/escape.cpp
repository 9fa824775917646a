#include "actors/game/bot/escape.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::game::bot {
namespace {

constexpr Ticks escape_ticks = ticks_per_second;

/// Where a move would leave the body, if it comes to rest soon.
std::optional<levels::Motion> outcome_of(const Escape& escape, levels::Motion motion,
                                         const bus::Context& context) {
  if (escape.hooks_to) return landing_with(*escape.hooks_to, motion, context);
  constexpr Ticks longest_fall = 4 * ticks_per_second;
  const BodyRules& body = context.rules().body;
  const PaceRules& pace = context.rules().player.pace_in(context.world().contest.mode);
  const levels::Space space = context.space();
  for (Ticks tick = 0; tick < escape_ticks + longest_fall; ++tick) {
    const bool is_over = tick >= escape_ticks;
    if (is_over && motion.on_ground) return motion;
    if (escape.jumps && motion.on_ground)
      motion.velocity += levels::direction_of(motion.up) * pace.jump_speed;
    move(motion,
         {is_over ? Vec3(0) : escape.direction * pace.run_speed,
          motion.on_ground ? pace.ground_acceleration : pace.air_acceleration},
         space, body);
  }
  return std::nullopt;
}

std::vector<Escape> escapes_open_to(const OwnPlayer& self, const bus::Context& context) {
  constexpr int ways = 8;
  const Character& character = self.character;
  const float offset = context.random().between(0, 2 * levels::pi / ways);
  std::vector<Escape> escapes;
  for (int i = 0; i < ways; ++i) {
    const Vec3 way =
        levels::turned(character.forward, character.up, offset + 2 * levels::pi * i / ways);
    escapes.push_back({.direction = way});
    escapes.push_back({.direction = way, .jumps = true});
  }
  for (const Axis up : levels::all_axes) {
    if (self.has_hook()) escapes.push_back({.hooks_to = up});
  }
  return escapes;
}

}  // namespace

bool is_on_graph(const levels::Motion& motion, const bus::Context& context) {
  const levels::WalkGraph& graph = context.level().graph();
  const SceneryStatus& scenery = context.world().scenery;
  const std::optional<levels::Node> node = graph.locate(motion.position, motion.up, scenery);
  if (!node) return false;
  const Vec3 place = graph.position_of(*node);
  return std::abs((place - motion.position)[levels::dimension_of(motion.up)]) <
             context.rules().body.radius &&
         graph.is_straight_walk(motion.position, place, motion.up, scenery);
}

std::optional<levels::Motion> landing_with(Axis up, levels::Motion motion,
                                           const bus::Context& context) {
  const int vertical = levels::dimension_of(motion.up);
  if (levels::dimension_of(up) == vertical) return std::nullopt;
  const BodyRules& body = context.rules().body;
  const levels::Space space = context.space();
  const float jump = 2 * body.radius * static_cast<float>(levels::sign_of(motion.up));
  motion.position[vertical] += space.free_distance(motion.bounds(body), vertical, jump);
  motion.forward = -levels::direction_of(up);
  motion.velocity = Vec3(0);
  const std::optional<levels::Motion> landing =
      hook_landing(motion, levels::HookSide::forward,
                   context.rules().player.pace_in(context.world().contest.mode), space, body);
  const levels::Grid& grid = context.level().grid();
  const auto holds = [&](const levels::Motion& each) {
    return grid.can_hold(grid.cell_at(each.bounds(body).centre()), up);
  };
  return landing && holds(motion) && holds(*landing) ? landing : std::nullopt;
}

Escape Escape::by_hook(Axis up, const bus::Context& context) {
  return {.hooks_to = up, .ends_at = context.tick() + escape_ticks};
}

Escape Escape::plan(const OwnPlayer& self, const bus::Context& context) {
  const levels::Motion from = levels::motion_of(self.character);
  const float far_enough = context.rules().body.height;
  Escape best;
  float best_worth = -1;
  for (const Escape& escape : escapes_open_to(self, context)) {
    const std::optional<levels::Motion> end = outcome_of(escape, from, context);
    if (!end) continue;
    // With no hook there is no way back from a fall to a lower floor.
    const float drop = glm::dot(from.position - end->position, levels::direction_of(from.up));
    const bool is_pit = !self.has_hook() && is_on_graph(from, context) && drop > far_enough / 2;
    const float gone = std::min(glm::distance(from.position, end->position) / far_enough, 1.0F);
    const float worth =
        is_pit ? 0 : gone * (is_on_graph(*end, context) ? 2 : 1) * context.random().between(1, 3);
    if (worth <= best_worth) continue;
    best = escape;
    best_worth = worth;
  }
  best.ends_at = context.tick() + escape_ticks;
  return best;
}

std::optional<Intent> Escape::carry_out(const OwnPlayer& self, Hands& hands,
                                        const bus::Context& context) const {
  if (context.tick() >= ends_at || hooks_to == self.character.up) return std::nullopt;
  if (hooks_to) {
    hands.hook_for(*hooks_to, self.character, context);
    return Intent{.gaze = -levels::direction_of(*hooks_to)};
  }
  if (jumps && levels::motion_of(self.character).on_ground) hands.tap(Action::jump, context);
  return Intent{.gaze = direction, .stride = direction};
}

}  // namespace zombs::game::bot
