#include "render/scene/models/wound_animator.hpp"

#include <algorithm>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>

#include "levels/geometry/directions.hpp"

namespace zombs::render::scene {
namespace {

/// How far into `drag_attack` the teeth go in.
constexpr float lands_at = 0.6F;

float phase_of_flinch(const ZombieRules& rules, const AnimationStep& step) {
  return step.activity_seconds * ticks_per_second / std::max(rules.flinch_ticks, 1);
}

const assets::Clip* flinch_for(Side hit_from, const WoundClips& clips) {
  return hit_from == Side::back    ? clips.pain_back
         : hit_from == Side::left  ? clips.pain_left
         : hit_from == Side::right ? clips.pain_right
                                   : nullptr;
}

}  // namespace

WoundClips::WoundClips(const assets::Model& model, const ClipNames& names)
    : drag(assets::find_likeliest_clip(model, "drag")) {
  const auto find = [&](std::string_view name, const assets::Clip* stand_in) {
    const assets::Clip* clip = assets::find_likeliest_clip(model, name);
    return clip != nullptr ? clip : stand_in;
  };
  if (names.pain.empty()) {
    pain_back = find("pain_back", nullptr);
    pain_left = find("pain_left", nullptr);
    pain_right = find("pain_right", nullptr);
  }
  if (drag == nullptr) return;
  drag_idle = find("drag_idle", drag);
  drop = find("drop", drag_idle);
  drag_attack = find("drag_attack", drag_idle);
  drag_pain = find("drag_pain", drag_idle);
  drag_death = find("drag_death", drag_idle);
}

bool WoundAnimator::play(Playhead& body, const WoundClips& clips, const Character& zombie,
                         const ZombieRules& rules, const AnimationStep& step) {
  if (zombie.posture == rules.posture) {
    was_upright_ = true;
    const assets::Clip* flinch =
        zombie.activity == Activity::flinching ? flinch_for(zombie.hit_from, clips) : nullptr;
    if (flinch != nullptr) body.hold(*flinch, phase_of_flinch(rules, step), step.seconds);
    return flinch != nullptr;
  }
  if (clips.drag == nullptr) {
    constexpr float tipping_seconds = 0.35F;
    const float change = step.seconds / tipping_seconds;
    tip_ = std::clamp(zombie.is_alive() ? (was_upright_ ? tip_ + change : 1) : tip_ - change, 0.0F,
                      1.0F);
    return false;
  }
  if (died_upright(zombie)) return false;
  seconds_down_ += step.seconds;
  // One that is thrown has no legs to be swept from under it.
  if (step.is_in_flight || zombie.activity == Activity::downed)
    seconds_down_ = std::max(seconds_down_, clips.drop->seconds());
  drag(body, clips, zombie, rules, step);
  return true;
}

void WoundAnimator::drag(Playhead& body, const WoundClips& clips, const Character& zombie,
                         const ZombieRules& rules, const AnimationStep& step) const {
  const float since = step.activity_seconds;
  if (!zombie.is_alive())
    return body.hold(*clips.drag_death, std::min(since / clips.drag_death->seconds(), 1.0F),
                     step.seconds);
  if (was_upright_ && seconds_down_ < clips.drop->seconds())
    return body.hold(*clips.drop, seconds_down_ / clips.drop->seconds(), step.seconds);
  const auto rear_up = [&](Ticks wind_up, Ticks whole) {
    body.hold(*clips.drag_attack,
              phase_of_blow(since, lands_at, wind_up * tick_seconds, whole * tick_seconds),
              step.seconds);
  };
  switch (zombie.activity) {
    case Activity::flinching:
      return body.hold(*clips.drag_pain, phase_of_flinch(rules, step), step.seconds);
    case Activity::attacking:
    case Activity::lunging: return rear_up(rules.wind_up_ticks, rules.attack_ticks);
    case Activity::holding: {
      const float bites = since * ticks_per_second / std::max(rules.attack_ticks, 1);
      return body.scrub(*clips.drag_attack, std::fmod(bites + lands_at, 1.0F), step.seconds);
    }
    case Activity::screaming:
      return rear_up(rules.scream_ticks, rules.scream_ticks + rules.attack_ticks);
    case Activity::tumbling: {
      constexpr float clawing_speed = 1.6F;
      return body.loop(*clips.drag, step.seconds, clawing_speed * step.seconds);
    }
    case Activity::downed:
      return body.hold(*clips.drag_death, std::min(0.3F + since, 0.5F), step.seconds);
    case Activity::walking:
    case Activity::running:
    case Activity::sprinting:
      if (step.speed > 0.06F) return body.loop(*clips.drag, step.seconds, step.metres);
      break;
    default: break;
  }
  body.settle(*clips.drag_idle, step.seconds);
}

glm::mat4 WoundAnimator::tipped(const glm::mat4& placement, float height) const {
  if (tip_ == 0) return placement;
  // It ends with its head a little ahead of its place, and clear of the floor.
  const float part = tip_ * tip_;
  const glm::mat4 back = glm::translate(placement, Vec3(-0.7F, 0.05F, 0) * (height * part));
  return glm::rotate(back, levels::radians(-77) * part, Vec3(0, 0, 1));
}

}  // namespace zombs::render::scene
