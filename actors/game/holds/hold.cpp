#include "actors/game/holds/hold.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::game::holds {
namespace {

bool is_within_grasp(const Character& zombie, const levels::Motion& victim, const Rules& rules) {
  const float farthest = std::max(rules.holds.breaks_beyond,
                                  rules.of(zombie.zombie_kind).strike_reach + rules.body.height);
  return glm::distance(levels::centre_of(zombie, rules.body),
                       levels::centre_at(victim.position, victim.up, rules.body)) <= farthest;
}

}  // namespace

bool Hold::can_begin(Ticks immune_ticks, const bus::Context& context) const {
  return has_been_free_for(immune_ticks, context.tick()) && !context.world().staging.is_in_scene();
}

bool Hold::begin(const Grab& grab, const levels::Motion& victim, const bus::Context& context) {
  const Character* zombie = levels::find_character(context.world(), grab.by);
  if (zombie == nullptr || !zombie->is_alive() ||
      !is_within_grasp(*zombie, victim, context.rules())) {
    context.refuse("no such zombie is within reach");
    return false;
  }
  *this = {grab.by, context.tick()};
  context.emit(Grabbed{by});
  context.send(by, HoldOn{});
  return true;
}

void Hold::end(CharacterId freed_by, const bus::Context& context) {
  if (!by) return;
  context.emit(Freed{freed_by ? freed_by : CharacterId(by)});
  *this = {.since = context.tick()};
}

void Hold::let_go(const LetGo& command, const bus::Context& context) {
  const auto sender = ZombieId::from(context.handled().from);
  if (!sender || sender == by) end(command.by, context);
}

void Hold::check(const levels::Motion& victim, const bus::Context& context) {
  if (!by || context.world().tick < since) return;
  const Character* zombie = levels::find_character(context.world(), by);
  // One who is dragged off a ceiling is held until he has landed, or he would hook straight back.
  if (zombie == nullptr || zombie->activity != Activity::holding ||
      (victim.on_ground && !is_within_grasp(*zombie, victim, context.rules()))) {
    end(by, context);
  }
}

}  // namespace zombs::game::holds
