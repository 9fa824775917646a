#include "actors/game/director/alarm.hpp"

#include <algorithm>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

constexpr float top_of(Awareness level) {
  return static_cast<float>(level) + 0.99F;
}

bool is_in_a_hunters_sight(const Character& player, const bus::Context& context) {
  const BodyRules& body = context.rules().body;
  const Vec3 head = levels::head_of(player, body).centre;
  const float range = levels::find_player(context.world(), PlayerId::from(player.id))->attraction;
  return std::ranges::any_of(levels::characters_in(context.level().grid(), context.world(),
                                                   levels::Box::around(head, Vec3(range)), body),
                             [&](const Character* character) {
                               return character->mind == Mind::hunting &&
                                      context.space().is_in_sight(
                                          levels::head_of(*character, body).centre, head);
                             });
}

}  // namespace

void Alarm::set(Awareness next, const bus::Context& context) {
  const Awareness before = level();
  raised_at = frenzy_since = context.tick();
  points = top_of(next);
  if (next != before || !context.world().chapter.awareness) context.emit(AwarenessChanged{next});
}

void Alarm::raise(float by, const bus::Context& context) {
  raised_at = context.tick();
  const float most = top_of(context.tick() < spent_until ? Awareness::hunted : Awareness::frenzy);
  move_to(std::max(points, std::min(points + by, most)), context);
}

/// It stops in the middle of the awareness level, so that the next footstep does not raise it to
/// another.
void Alarm::raise_to(Awareness least, const bus::Context& context) {
  raised_at = context.tick();
  move_to(std::max(points, static_cast<float>(least) + 0.4F), context);
}

void Alarm::hear(const NoiseMade& noise, const bus::Context& context) {
  const AwarenessRules& rules = context.rules().awareness;
  const Kind maker = context.handled().from.kind();
  if ((maker != Kind::player && maker != Kind::weapon) || noise.lure ||
      noise.range <= rules.unnoticed_noise)
    return;
  raise((noise.range - rules.unnoticed_noise) * rules.per_noise_metre, context);
}

void Alarm::tick(const bus::Context& context) {
  constexpr Ticks glance_ticks = ticks_per_second / 4;
  const AwarenessRules& rules = context.rules().awareness;
  if (level() == Awareness::frenzy) {
    if (context.tick() < frenzy_since + rules.frenzy_ticks) return;
    spent_until = context.tick() + context.rules().director.relief_ticks;
    return move_to(top_of(Awareness::wary), context);
  }
  const auto is_seen = [&](const Character& player) {
    return player.is_alive() && is_in_a_hunters_sight(player, context);
  };
  if (context.tick() % glance_ticks == 0 &&
      std::ranges::any_of(levels::player_characters(context.world()), is_seen)) {
    raise(rules.per_second_seen * glance_ticks * tick_seconds, context);
  }
  if (context.tick() >= raised_at + rules.quiet_ticks)
    move_to(std::max(0.0F, points - rules.decay_per_second * tick_seconds), context);
}

void Alarm::move_to(float next_points, const bus::Context& context) {
  const Awareness before = level();
  points = next_points;
  if (level() == before) return;
  frenzy_since = context.tick();
  context.emit(AwarenessChanged{level()});
}

}  // namespace zombs::game::director
