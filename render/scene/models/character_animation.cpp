#include "render/scene/models/character_animation.hpp"

#include <algorithm>

namespace zombs::render::scene {
namespace {

/// How far into its clip an attack lands, and a drawn breath becomes a scream.
constexpr float climax = 0.6F;

/// The speed counts too, or a character that is stuck in a crowd would freeze in mid-stride. One
/// that stands needs more to set off than to keep going, or a jam would flicker between two clips.
bool is_under_way(const Character& character, const AnimationStep& step, const Playhead& body) {
  const bool means_to =
      character.activity == Activity::walking || character.activity == Activity::running ||
      character.activity == Activity::sprinting || character.activity == Activity::reaching;
  const bool is_stepping = body.clip() != nullptr && body.clip()->metres_per_cycle > 0;
  const float least = character.mind != Mind::hunting ? 0.12F : is_stepping ? 0.2F : 0.32F;
  return means_to && step.speed > least;
}

const assets::Clip& zombie_gait(const ClipSet& clips, const Character& zombie, float speed,
                                const assets::Clip* playing) {
  if (zombie.activity == Activity::walking) {
    return zombie.mind == Mind::idle || zombie.mind == Mind::roaming ? *clips.walk : *clips.stalk;
  }
  return gait_for(speed, {clips.run, clips.press, clips.stalk, clips.sprint}, playing);
}

const assets::Clip& zombie_stance(const ClipSet& clips, const Character& zombie) {
  if (zombie.mind == Mind::hunting) return *clips.strain;
  const bool is_alert = zombie.activity == Activity::searching ||
                        zombie.mind == Mind::investigating || zombie.mind == Mind::searching;
  return is_alert ? *clips.search : *clips.idle;
}

const assets::Clip& clip_in_pile(const ClipSet& clips, const Character& zombie,
                                 const AnimationStep& step) {
  constexpr float layer_metres = 0.45F;     // Any more, and the other is in another layer.
  constexpr float overhead_metres = 1.15F;  // The middle of prey on its own level is at 0.9.
  const PilePlace& place = step.pile;
  if (zombie.activity == Activity::climbing) return *clips.climb;
  if (place.under_top > layer_metres) return step.quirk < 0.6F ? *clips.bear : *clips.climb;
  const bool is_under_prey = place.under_prey > overhead_metres;
  if (place.rise_ahead > layer_metres) return step.quirk > 0.3F ? *clips.climb : *clips.reach;
  return is_under_prey ? *clips.reach : *clips.strain;
}

/// A model with no clips for a flight is shown half way through its death, and lands by finishing
/// it.
void animate_fallen(Playhead& body, const ClipSet& clips, const Character& zombie,
                    const Rules& rules, const AnimationStep& step) {
  constexpr float half_fallen = 0.5F;
  const float down_seconds = rules.falls.downed_ticks * tick_seconds;
  if (step.stunned_seconds) {
    // It is in the air for a moment first.
    return body.scrub(*clips.stun, *step.stunned_seconds / (down_seconds + 0.3F), step.seconds);
  }
  if (step.is_in_flight) {
    if (zombie.is_alive()) return body.loop(*clips.tumble, step.seconds, 0);
    if (clips.flung != clips.death) return body.loop(*clips.flung, step.seconds, 0);
    return body.scrub(*clips.death, half_fallen, step.seconds);
  }
  const float since = step.activity_seconds;
  if (!zombie.is_alive() && !step.lying_seconds)
    return body.hold(*clips.death, since / clips.death->seconds(), step.seconds);

  // Each takes its own time to get up, so that those who fell together do not rise as one.
  const float rise_seconds = std::min(glm::mix(0.8F, 1.25F, step.quirk), 0.7F * down_seconds);
  if (zombie.is_alive() && since > down_seconds - rise_seconds) {
    const float left = std::max(down_seconds - since, 0.0F) / std::max(rise_seconds, tick_seconds);
    return body.scrub(*clips.rise, clips.rise == clips.death ? left : 1 - left, step.seconds);
  }
  const float phase = step.lying_seconds.value_or(since) / clips.land->seconds();
  body.scrub(*clips.land, clips.land == clips.death ? half_fallen + phase : phase, step.seconds);
}

/// The crouch, the leap and the stumble each last as long as the rules say.
float phase_of_lunge(float seconds, const ZombieRules& rules) {
  constexpr float leaps = 0.4F;
  constexpr float catches = 0.65F;
  const float wind_up = rules.wind_up_ticks * tick_seconds;
  const float crouch = std::max(wind_up - rules.grab.leap_ticks * tick_seconds, 0.0F);
  if (seconds >= wind_up)
    return phase_of_blow(seconds, catches, wind_up, rules.attack_ticks * tick_seconds);
  return catches * phase_of_blow(seconds, leaps / catches, crouch, wind_up);
}

}  // namespace

void animate_zombie(Playhead& body, const ClipSet& clips, const Character& zombie,
                    const Rules& all_rules, const AnimationStep& step) {
  const ZombieRules& rules = all_rules.of(zombie.zombie_kind);
  const float since = step.activity_seconds;
  const auto build_up = [&](const assets::Clip* clip, Ticks wind_up, Ticks whole) {
    body.hold(*clip, phase_of_blow(since, climax, wind_up * tick_seconds, whole * tick_seconds),
              step.seconds);
  };
  switch (zombie.activity) {
    case Activity::dead:
    case Activity::tumbling:
    case Activity::downed: return animate_fallen(body, clips, zombie, all_rules, step);
    case Activity::flinching:
      return body.hold(*clips.pain, since * ticks_per_second / std::max(rules.flinch_ticks, 1),
                       step.seconds);
    case Activity::attacking:
      // In a frenzy it closes as it winds up, and must not skate there on planted feet.
      if (step.speed > 3 && since < 0.8F * rules.wind_up_ticks * tick_seconds) {
        return body.loop(*clips.sprint, step.seconds, step.metres);
      }

      return build_up(clips.attack, rules.wind_up_ticks, rules.attack_ticks);
    case Activity::screaming:
      return build_up(clips.scream, rules.scream_ticks, rules.scream_ticks + rules.attack_ticks);
    case Activity::lunging:
      return body.hold(*clips.lunge, phase_of_lunge(since, rules), step.seconds);
    case Activity::holding:
      // The teeth go in as the rules deal each bite.
      return body.scrub(
          *clips.bite,
          glm::fract(since * ticks_per_second / std::max(rules.attack_ticks, 1) + 0.45F),
          step.seconds);
    case Activity::charging: {
      const float roared = since * ticks_per_second / std::max(rules.charge.roar_ticks, 1);
      if (roared < 1) return body.hold(*clips.brace, roared, step.seconds);
      return body.loop(*clips.charge, step.seconds, step.metres);
    }
    case Activity::climbing:
    case Activity::reaching: {
      const assets::Clip& clip = clip_in_pile(clips, zombie, step);
      // One that gains ground takes steps, or else clambers.
      const bool is_on_floor = zombie.activity == Activity::reaching && step.pile.over_floor < 0.3F;
      const bool moves = is_under_way(zombie, step, body);
      if (moves && is_on_floor) break;
      return body.settle(moves ? *clips.climb : clip,
                         step.seconds * glm::mix(0.8F, 1.25F, glm::fract(7 * step.quirk)));
    }
    case Activity::falling: return body.loop(*clips.fall, step.seconds, 0);
    default: break;
  }
  if (!is_under_way(zombie, step, body))
    return body.settle(zombie_stance(clips, zombie), step.seconds);
  body.loop(zombie_gait(clips, zombie, step.speed, body.clip()), step.seconds, step.metres);
}

void animate_survivor(Playhead& body, const ClipSet& clips, const Character& survivor,
                      const AnimationStep& step) {
  if (survivor.activity == Activity::held) return body.loop(*clips.held, step.seconds, 0);
  if (!is_under_way(survivor, step, body)) {
    return body.settle(survivor.activity == Activity::cowering ? *clips.cower : *clips.idle,
                       step.seconds);
  }
  body.loop(gait_for(step.speed, {clips.run, clips.walk, clips.sprint}, body.clip()), step.seconds,
            step.metres);
}

}  // namespace zombs::render::scene
