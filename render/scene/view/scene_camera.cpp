#include "render/scene/view/scene_camera.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/physics/queries.hpp"
#include "render/scene/view/camera.hpp"

namespace zombs::render::scene {
namespace {

constexpr float shot_aspect = 16.0F / 9;

/// How much of the way a camera gets before it touches something.
float open_part(std::span<const levels::Space> spaces, Vec3 from, Vec3 to, float clearance) {
  const levels::Box box = levels::Box::around(from, Vec3(clearance));
  float part = 1;
  for (const levels::Space& space : spaces)
    part = std::min(part, space.free_fraction(box, to - from));
  return part;
}

/// A shot is framed for 16 by 9. A narrower window shows more above and below, and so loses
/// nothing at the sides.
float heightening(float aspect) {
  return std::max(1.0F, shot_aspect / aspect);
}

/// From 0 to 1. It is 1 from the start for a cut.
float progress_of(const Timeline& timeline, Ticks since, Ticks ticks) {
  if (ticks <= 0) return 1;
  return std::clamp(timeline.seconds_since(since) / (ticks * tick_seconds), 0.0F, 1.0F);
}

}  // namespace

SceneCamera::Framed SceneCamera::frame(const CameraShot& shot, const Timeline& timeline,
                                       std::span<const levels::Space> spaces,
                                       const BodyRules& body) {
  constexpr float cowering_eye_metres = 0.95F;
  const float degrees = std::clamp(shot.field_of_view_degrees, CameraShot::narrowest_degrees,
                                   CameraShot::widest_degrees);
  Framed framed{shot.position, shot.look_at, levels::direction_of(levels::level_up),
                std::tan(levels::radians(degrees / 2)) / shot_aspect};
  Vec3 feet = shot.look_at - framed.up * body.eye_height;
  if (const Character* target = levels::find_character(timeline.world(), shot.target)) {
    const Gaze gaze = timeline.gaze_of(*target);
    const bool cowers = target->activity == Activity::cowering;
    feet = gaze.feet;
    framed.focus = feet + levels::direction_of(gaze.up) *
                              (cowers ? cowering_eye_metres : body.of(target->posture).eye_height);
  }
  if (shot.follows) {
    // Nobody can know what will be beside a target that walks, so this camera keeps out of walls.
    const Vec3 wanted = feet + shot.position;
    framed.position =
        glm::mix(framed.focus, wanted, open_part(spaces, framed.focus, wanted, Camera::clearance));
  }
  // The eyes go on the upper third of what the bars leave, which shows the hands and not the
  // ceiling.
  if (shot.target)
    framed.focus.y -= 0.25F * framed.half_height * glm::distance(framed.position, framed.focus);
  return framed;
}

SceneCamera::Framed SceneCamera::framed_as(const CameraView& view) {
  constexpr float subject_metres = 4;
  return {view.position, view.position + view.ahead * subject_metres, view.above,
          view.half_height / heightening(view.aspect)};
}

void SceneCamera::advance(const Timeline& timeline, const CameraView& own,
                          std::span<const levels::Space> spaces, const BodyRules& body) {
  const Staging& staging = timeline.world().staging;
  // A level cannot know where a player's camera is. A glide to or from it might pass through a
  // wall, or through the player to turn round, and then it is a cut.
  const auto is_awkward = [&](const Framed& shot) {
    return glm::dot(levels::unit_or(shot.focus - shot.position, own.ahead), own.ahead) < 0.25F ||
           open_part(spaces, own.position, shot.position, Camera::clearance / 2) < 1;
  };
  const std::vector<Layer> earlier = std::exchange(layers_, {});
  std::optional<Framed> last;
  for (const CameraMove& move : staging.camera) {
    Layer layer{.since = move.since};
    if (move.shot) layer.shot = frame(*move.shot, timeline, spaces, body);
    if (layer.shot.has_value() != last.has_value()) {
      const auto known = std::ranges::find_if(earlier, [&](const Layer& each) {
        return each.since == layer.since && each.shot.has_value() == layer.shot.has_value();
      });
      layer.cuts = known != earlier.end() ? known->cuts : is_awkward(last ? *last : *layer.shot);
    }
    layer.weight =
        glm::smoothstep(0.0F, 1.0F, progress_of(timeline, move.since, layer.cuts ? 0 : move.ticks));
    last = layer.shot;
    layers_.push_back(layer);
  }

  const CameraShake shake = staging.shake.value_or(CameraShake{});
  const float left = 1 - progress_of(timeline, shake.since, shake.ticks);
  shake_ = std::clamp(shake.strength, 0.0F, 1.0F) * left * left;
  shake_seconds_ = timeline.seconds_since(shake.since);
}

float SceneCamera::share() const {
  float share = 0;
  for (const Layer& layer : layers_)
    share = glm::mix(share, layer.shot ? 1.0F : 0.0F, layer.weight);
  return share;
}

CameraView SceneCamera::over(const CameraView& own) const {
  if (share() == 0) return own;
  Framed seen = framed_as(own);
  for (const Layer& layer : layers_) {
    const Framed next = layer.shot.value_or(framed_as(own));
    seen = {glm::mix(seen.position, next.position, layer.weight),
            glm::mix(seen.focus, next.focus, layer.weight),
            glm::mix(seen.up, next.up, layer.weight),
            glm::mix(seen.half_height, next.half_height, layer.weight)};
  }
  CameraView view = own;
  view.position = seen.position;
  view.ahead = levels::unit_or(seen.focus - seen.position, own.ahead);
  // Straight up or down, north is at the top of the picture.
  const Vec3 right =
      levels::unit_or(glm::cross(view.ahead, seen.up),
                      levels::unit_or(glm::cross(view.ahead, Vec3(0, 0, -1)), Vec3(1, 0, 0)));
  view.above = glm::cross(right, view.ahead);
  view.half_height = seen.half_height * heightening(own.aspect);
  return view;
}

CameraView SceneCamera::key_light(const CameraView& own, CameraView torch) const {
  const float weight = share();
  if (weight == 0) return torch;
  const CameraView view = over(own);
  // Off to one side, so that shadows model a face, but no farther than a camera keeps from walls.
  const Vec3 beside = view.position + (view.above - view.right()) * Camera::clearance;
  torch.position = glm::mix(torch.position, beside, weight);
  torch.ahead = levels::unit_or(glm::mix(torch.ahead, view.ahead, weight), view.ahead);
  torch.above = levels::unit_or(glm::cross(view.right(), torch.ahead), view.above);
  return torch;
}

float SceneCamera::key_light_strength() const {
  float strength = 1;
  for (const Layer& layer : layers_) {
    const float metres = layer.shot ? glm::distance(layer.shot->position, layer.shot->focus) : 100;
    strength = glm::mix(strength, std::min(0.2F + 0.1F * metres, 1.0F), layer.weight);
  }
  return strength;
}

CameraView SceneCamera::shaken(CameraView view) const {
  if (shake_ == 0) return view;
  // Two waves that never repeat together look like chance. It moves the picture by a part of its
  // height, so that a narrow shot shakes no more than a wide one.
  const auto jolt = [&](float slow, float fast) {
    return (std::sin(slow * shake_seconds_) + 0.6F * std::sin(fast * shake_seconds_)) * shake_;
  };
  const Vec3 right = view.right();
  view.ahead = glm::normalize(view.ahead + (right * jolt(37, 71) + view.above * jolt(47, 89)) *
                                               (0.07F * view.half_height));
  const Vec3 rolled = view.above + right * (0.02F * jolt(29, 59));
  view.above = glm::normalize(glm::cross(glm::cross(view.ahead, rolled), view.ahead));
  return view;
}

}  // namespace zombs::render::scene
