#include "render/scene/models/player_animator.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <glm/ext/matrix_transform.hpp>

#include "levels/physics/player_movement.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::render::scene {
namespace {

glm::mat4 turn_about(Vec3 pivot, Vec3 axis, float angle) {
  return glm::translate(glm::rotate(glm::translate(glm::mat4(1), pivot), angle, axis), -pivot);
}

/// The parts of the left hand are named as those of the right, after a prefix.
void add_held_parts(const WeaponLook& look, std::int32_t tier, std::string_view prefix,
                    std::vector<Accent>& gear) {
  const auto count = std::min<std::size_t>(std::max(tier, 1), look.held.size());
  for (const std::string& part : std::span(look.held).first(count))
    gear.push_back({std::string(prefix) + part, look.tint});
}

void play(const Gesture& gesture, Playhead& layer, float seconds) {
  if (gesture.phase) return layer.hold(*gesture.clip, *gesture.phase, seconds);
  layer.loop(*gesture.clip, seconds, 0);
}

}  // namespace

void PlayerAnimator::on_weapon_used(WeaponKind kind, const Rules& rules) {
  if (rules.of(kind).is<SwingRules>()) {
    handling_.last_swung = kind;
  } else {
    handling_.last_used = kind;
  }
}

void PlayerAnimator::advance(const Character& character, const Move& move, const Timeline& timeline,
                             const ClipSet& clips, const Rules& rules) {
  const float since = std::max(timeline.seconds_since(character.activity_since), 0.0F);
  read_weapons(character, timeline, rules);
  Gesture gesture = character.is_alive() ? gesture_for(handling_, clips, rules) : Gesture{};
  const Gesture feat = feat_of(character, timeline, clips);
  // The rules do not stop him for a feat, and his feet must not slide. Nor does it hide a swing
  // that he has begun since.
  const bool is_held = character.activity == Activity::held;
  const bool swings_anew =
      feat.phase && handling_.swing_seconds < *feat.phase * feat.clip->seconds();
  const bool takes_legs = feat.clip != nullptr && (is_held || (move.speed < 1.5F && !swings_anew));
  if (takes_legs || (feat.clip == clips.shove && !swings_anew)) gesture = feat;
  const bool limps = levels::limps(character, timeline.world(), rules);
  if (takes_legs) {
    play(feat, legs_, move.seconds);
    hip_turn_ *= 1 - easing(11, move.seconds);
  } else {
    move_legs(character, move, since, limps, clips);
  }

  const bool flinches =
      character.activity == Activity::flinching || character.activity == Activity::tumbling;
  // A trooper's rifle stays level in a flinch, so he can afford to show that he was hit.
  if (is_trooper_ && flinches && gesture.follows_aim) gesture = {};
  const WeaponRules& in_hand = rules.of(handling_.in_hand);
  // At a run his elbow is bent already, but a bulky weapon would swing through his leg.
  const bool is_at_ease = legs_.clip() == clips.idle || legs_.clip() == clips.walk ||
                          (legs_.clip() == clips.run && in_hand.look.is_bulky);
  if (gesture.clip != nullptr) {
    play(gesture, torso_, move.seconds);
  } else if (flinches) {
    torso_.hold(*clips.pain, since / clips.pain->seconds(), move.seconds);
  } else if (is_at_ease && !is_trooper_ && !in_hand.is<SwingRules>()) {
    torso_.loop(*clips.carry, move.seconds, 0);
  } else {
    torso_.mirror(legs_, move.seconds);
  }
  is_empty_handed_ = gesture.is_empty_handed;
  is_performing_ = false;

  const float pitch_share = is_trooper_ ? 0.85F : gesture.follows_aim ? 0.6F : 0.15F;
  lean_ = glm::mix(lean_, character.is_alive() ? move.gaze.pitch * pitch_share : 0,
                   easing(14, move.seconds));
}

void PlayerAnimator::perform(const StagedClip& staged, const Character& character,
                             const Timeline& timeline, const Rules& rules, float seconds) {
  read_weapons(character, timeline, rules);
  staged.play_on(legs_, seconds);
  staged.play_on(torso_, seconds);
  is_empty_handed_ = false;
  is_performing_ = true;
  hip_turn_ *= 1 - easing(11, seconds);
  lean_ *= 1 - easing(14, seconds);
}

Gesture PlayerAnimator::feat_of(const Character& character, const Timeline& timeline,
                                const ClipSet& clips) const {
  if (!character.is_alive()) return {};
  if (character.activity == Activity::held) return {clips.held};
  for (const auto& [clip, began] :
       {std::pair(clips.shove, shoved_at_), std::pair(clips.takedown, killed_quietly_at_),
        std::pair(clips.slam, slammed_at_)}) {
    const float phase = std::max(timeline.seconds_since(began), 0.0F) / clip->seconds();
    if (began > 0 && phase < 1 && clip != clips.idle) return {clip, phase};
  }
  return {};
}

void PlayerAnimator::move_legs(const Character& character, const Move& move, float since,
                               bool limps, const ClipSet& clips) {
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
    if (limps && !is_trooper_) clip = clips.limp;
    legs_.loop(is_moving ? *clip : *clips.idle, move.seconds,
               glm::length(move.travel) * (is_backing ? -1 : 1));
  };
  // At an arena's pace each gait is the next one up.
  switch (character.activity) {
    case Activity::dead: once(clips.death); break;
    case Activity::jumping: once(clips.jump); break;
    case Activity::tumbling:
    case Activity::falling: once(clips.fall); break;
    case Activity::walking: stride(is_trooper_ ? clips.run : clips.walk); break;
    case Activity::sprinting: stride(clips.sprint); break;
    default: stride(is_trooper_ ? clips.sprint : clips.run); break;
  }
}

void PlayerAnimator::read_weapons(const Character& character, const Timeline& timeline,
                                  const Rules& rules) {
  const PlayerId id = PlayerId::from(character.id);
  const PlayerStatus* status = levels::find_player(timeline.world(), id);
  if (status == nullptr) return;
  const auto seconds_since = [&](Ticks tick) {
    return tick > 0 ? std::max(timeline.seconds_since(tick), 0.0F) : Handling::long_ago;
  };
  handling_.in_hand = weapon_to_show(status->kit, rules);
  handling_.use_seconds = seconds_since(status->fired_at);
  handling_.swing_seconds = seconds_since(status->swung_at);
  handling_.swung_tier = status->kit.tier_of(handling_.last_swung);
  handling_.is_winding_up = std::ranges::any_of(
      timeline.world().weapons,
      [&](const WeaponStatus& weapon) { return weapon.owner == id && weapon.mark.has_value(); });
  kit_ = status->kit;
  shoved_at_ = status->shoved_at;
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

std::vector<Accent> PlayerAnimator::gear(const Rules& rules) const {
  const WeaponRules& right = rules.of(handling_.in_hand);
  std::vector<Accent> gear;
  if (!is_performing_ && (is_empty_handed_ || !right.is<SwingRules>())) {
    const WeaponKind left = sidearm_of(kit_, rules);
    add_held_parts(rules.of(left).look, kit_.tier_of(left), "left_", gear);
  }
  if (!is_empty_handed_) add_held_parts(right.look, kit_.tier_of(right.kind), "", gear);
  return gear;
}

}  // namespace zombs::render::scene
