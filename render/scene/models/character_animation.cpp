#include "render/scene/models/character_animation.hpp"

namespace zombs::render::scene {
namespace {

/// How far into its clip an attack lands, and a drawn breath becomes a scream.
constexpr float climax = 0.6F;

/// The speed counts too, or a character that is stuck in a crowd would freeze in mid-stride.
bool is_under_way(const Character& character, const AnimationStep& step) {
  const bool means_to = character.activity == Activity::walking ||
                        character.activity == Activity::running ||
                        character.activity == Activity::sprinting;
  return means_to && step.speed > 0.12F;
}

const assets::Clip& zombie_gait(const ClipSet& clips, const Character& zombie, float speed,
                                const assets::Clip* playing) {
  if (zombie.activity == Activity::walking) {
    return zombie.mind == Mind::idle || zombie.mind == Mind::roaming ? *clips.walk : *clips.stalk;
  }
  return gait_for(speed, {clips.run, clips.stalk, clips.sprint}, playing);
}

const assets::Clip& zombie_stance(const ClipSet& clips, const Character& zombie) {
  if (zombie.mind == Mind::hunting) return *clips.strain;
  const bool is_alert = zombie.activity == Activity::searching ||
                        zombie.mind == Mind::investigating || zombie.mind == Mind::searching;
  return is_alert ? *clips.search : *clips.idle;
}

}  // namespace

void animate_zombie(Playhead& body, const ClipSet& clips, const Character& zombie,
                    const ZombieRules& rules, const AnimationStep& step) {
  const float since = step.activity_seconds;
  const auto build_up = [&](const assets::Clip* clip, Ticks wind_up, Ticks whole) {
    body.hold(*clip, phase_of_blow(since, climax, wind_up * tick_seconds, whole * tick_seconds),
              step.seconds);
  };
  switch (zombie.activity) {
    case Activity::dead:
      return body.hold(*clips.death, since / clips.death->seconds(), step.seconds);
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
    case Activity::falling: return body.loop(*clips.fall, step.seconds, 0);
    default: break;
  }
  if (!is_under_way(zombie, step)) return body.settle(zombie_stance(clips, zombie), step.seconds);
  body.loop(zombie_gait(clips, zombie, step.speed, body.clip()), step.seconds, step.metres);
}

void animate_survivor(Playhead& body, const ClipSet& clips, const Character& survivor,
                      const AnimationStep& step) {
  if (!is_under_way(survivor, step)) {
    return body.settle(survivor.activity == Activity::cowering ? *clips.cower : *clips.idle,
                       step.seconds);
  }
  body.loop(gait_for(step.speed, {clips.run, clips.walk, clips.sprint}, body.clip()), step.seconds,
            step.metres);
}

}  // namespace zombs::render::scene
