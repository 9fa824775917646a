#include "render/scene/models/player_animator.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "levels/physics/queries.hpp"

namespace zombs::render::scene {
namespace {

glm::mat4 turn_about(Vec3 pivot, Vec3 axis, float angle) {
  return glm::translate(glm::rotate(glm::translate(glm::mat4(1), pivot), angle, axis), -pivot);
}

}  // namespace

void PlayerAnimator::on_weapon_used(WeaponKind kind) {
  if (kind != WeaponKind::melee) handling_.last_used = kind;
}

void PlayerAnimator::advance(const Character& character, const Move& move, const Timeline& timeline,
                             const ClipSet& clips, const Rules& rules) {
  const float since = std::max(timeline.seconds_since(character.activity_since), 0.0F);
  move_legs(character, move, since, clips);
  read_weapons(character, timeline);

  const bool flinches = character.activity == Activity::flinching;
  Gesture gesture = character.is_alive() ? gesture_for(handling_, clips, rules) : Gesture{};
  // A trooper's rifle stays level in a flinch, so he can afford to show that he was hit.
  if (is_trooper_ && flinches && gesture.follows_aim) gesture = {};
  // At a run his elbow is bent already, but an extinguisher would swing through his leg.
  const bool is_at_ease =
      legs_.clip() == clips.idle || legs_.clip() == clips.walk ||
      (legs_.clip() == clips.run && handling_.in_hand == WeaponKind::extinguisher);
  if (gesture.phase) {
    torso_.hold(*gesture.clip, *gesture.phase, move.seconds);
  } else if (gesture.clip != nullptr) {
    torso_.loop(*gesture.clip, move.seconds, 0);
  } else if (flinches) {
    torso_.hold(*clips.pain, since / clips.pain->seconds(), move.seconds);
  } else if (is_at_ease && !is_trooper_ && handling_.in_hand != WeaponKind::melee) {
    torso_.loop(*clips.carry, move.seconds, 0);
  } else {
    torso_.mirror(legs_, move.seconds);
  }
  is_empty_handed_ = gesture.is_empty_handed;

  const float pitch_share = is_trooper_ ? 0.85F : gesture.follows_aim ? 0.6F : 0.15F;
  lean_ = glm::mix(lean_, character.is_alive() ? move.gaze.pitch * pitch_share : 0,
                   easing(14, move.seconds));
}

void PlayerAnimator::move_legs(const Character& character, const Move& move, float since,
                               const ClipSet& clips) {
  // Beyond a sidestep the legs face away from where he goes, and the gait plays backwards.
  const bool is_moving = move.speed > 0.2F && character.is_alive();
  float heading = is_moving && levels::length_squared(move.travel) > 0
                      ? levels::angle_between(move.gaze.forward, move.travel, move.gaze.up)
                      : 0;
  const bool is_backing = std::abs(heading) > levels::radians(105);
  if (is_backing) heading -= std::copysign(levels::pi, heading);
  hip_turn_ = glm::mix(hip_turn_, std::clamp(heading, levels::radians(-75), levels::radians(75)),
                       easing(11, move.seconds));

  const auto once = [&](const assets::Clip* clip) {
    legs_.hold(*clip, since / clip->seconds(), move.seconds);
  };
  const auto stride = [&](const assets::Clip* clip) {
    legs_.loop(is_moving ? *clip : *clips.idle, move.seconds,
               glm::length(move.travel) * (is_backing ? -1 : 1));
  };
  // At an arena's pace each gait is the next one up.
  switch (character.activity) {
    case Activity::dead: once(clips.death); break;
    case Activity::jumping: once(clips.jump); break;
    case Activity::falling: once(clips.fall); break;
    case Activity::walking: stride(is_trooper_ ? clips.run : clips.walk); break;
    case Activity::sprinting: stride(clips.sprint); break;
    default: stride(is_trooper_ ? clips.sprint : clips.run); break;
  }
}

void PlayerAnimator::read_weapons(const Character& character, const Timeline& timeline) {
  const PlayerId id = PlayerId::from(character.id);
  const PlayerStatus* status = levels::find_player(timeline.world(), id);
  if (status == nullptr) return;
  const auto seconds_since = [&](Ticks tick) {
    return tick > 0 ? std::max(timeline.seconds_since(tick), 0.0F) : Handling::long_ago;
  };
  const WeaponStatus* bomb = levels::find_weapon(timeline.world(), id, WeaponKind::bomb);
  handling_.in_hand = weapon_to_show(status->kit);
  handling_.use_seconds = seconds_since(status->fired_at);
  handling_.swing_seconds = seconds_since(status->swung_at);
  handling_.pipe_tier = std::max(status->kit.tier_of(WeaponKind::melee), 1);
  handling_.is_winding_up = bomb != nullptr && bomb->mark.has_value();
}

std::vector<PosedLayer> PlayerAnimator::layers(const assets::Model& model, const Stance& stance,
                                               float height) const {
  std::vector<assets::LayerPose> poses(model.layers.size(), torso_.pose());
  poses.front() = legs_.pose();

  const glm::mat4 hips =
      glm::rotate(placement_at(stance.feet, stance.forward, stance.up), hip_turn_, {0, 1, 0});
  const Vec3 waist{0, 0.56F * height, 0};
  const glm::mat4 twist = turn_about(waist, {0, 1, 0}, (is_trooper_ ? -1 : -0.85F) * hip_turn_) *
                          turn_about(waist, {0, 0, 1}, lean_);
  std::vector<PosedLayer> layers{{hips, poses.front()}};
  for (std::size_t layer = 1; layer < poses.size(); ++layer) {
    layers.push_back({hips * twist * assets::place_layer(model, layer, poses), poses[layer]});
  }
  return layers;
}

std::vector<std::string_view> PlayerAnimator::gear() const {
  const bool has_weapon = handling_.in_hand != WeaponKind::melee;
  const bool is_left = has_weapon || is_empty_handed_;
  std::vector<std::string_view> gear{is_left ? "left_pipe" : "pipe"};
  if (handling_.pipe_tier >= 2) gear.emplace_back(is_left ? "left_blades" : "blades");
  if (handling_.pipe_tier >= 3) gear.emplace_back(is_left ? "left_paddles" : "paddles");
  if (has_weapon && !is_empty_handed_) gear.push_back(name_of(handling_.in_hand));
  return gear;
}

}  // namespace zombs::render::scene
