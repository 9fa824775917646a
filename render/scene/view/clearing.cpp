#include "render/scene/view/clearing.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::render::scene {

Clearing::Clearing(const CameraView& view, const Character* viewer, const BodyRules& body)
    : body_(body), camera_(view.position), chest_(view.position) {
  if (viewer == nullptr) return;
  viewer_ = viewer->id;
  chest_ = viewer->position + levels::direction_of(viewer->up) * (0.75F * body.height);
  backwards_ = levels::unit_or(levels::flattened(camera_ - chest_, viewer->up), Vec3(0));
  boom_metres_ = glm::distance(camera_, chest_);
}

Hindrance Clearing::hindrance_of(const Character& character) const {
  constexpr float longest_boom_metres = 3.8F;  // Any farther, and it is a scene's camera.
  constexpr float beside_him_metres = 0.95F;
  if (levels::length_squared(character.position - camera_) > 6 * 6) return Hindrance::none;
  const levels::Box girth = levels::Box::standing(character.position, character.up, body_.radius,
                                                  body_.of(character.posture).height);
  const auto is_within = [&](Vec3 point, float metres) {
    return levels::overlap(girth, levels::Sphere{point, metres});
  };
  const float room = std::clamp(boom_metres_ - 1.3F, 0.15F, 0.9F);
  if (is_within(camera_, std::min(room, 0.3F))) return Hindrance::round_camera;
  if (character.id == viewer_) return Hindrance::none;
  if (is_within(camera_, room)) return Hindrance::in_the_way;

  const bool follows_him = boom_metres_ > 1 && boom_metres_ < longest_boom_metres;
  if (!character.is_zombie() || !follows_him) return Hindrance::none;
  if (is_within(chest_, beside_him_metres - body_.radius)) {
    const bool is_behind = glm::dot(girth.centre() - chest_, backwards_) > 0.15F;
    return is_behind ? Hindrance::beside_him : Hindrance::none;
  }
  // Its arms reach beyond its box, so the line of sight is a row of balls.
  for (float along = 0; along < boom_metres_ - beside_him_metres; along += 0.3F) {
    if (is_within(glm::mix(camera_, chest_, along / boom_metres_), 0.45F))
      return Hindrance::in_the_way;
  }
  return Hindrance::none;
}

}  // namespace zombs::render::scene
