#pragma once

#include <vector>

#include "levels/geometry/level.hpp"
#include "messages/codec/value.hpp"
#include "render/scene/view/camera_view.hpp"

namespace zombs::render::ui {

/// What the picture beside the inspector shows.
struct InspectedScene {
  const levels::Level& level;
  const Rules& rules;
  const WorldSnapshot& world;
  scene::CameraView view;
  glm::vec2 size;  ///< In ImGui's units, from the window's top left.
  PlayerId viewer;
};

/// The character, pickup or door at a point of the picture, which runs from -1 to 1 with y upwards.
/// Nobody if a wall is nearer.
Address actor_at(const InspectedScene& scene, float x, float y);

/// The way that a zombie or a survivor means to go from where it is: by its own route, or by the
/// one that it shares with all who hunt its prey.
std::vector<Vec3> intended_way(const InspectedScene& scene, const Character& character,
                               const Value& state);

}  // namespace zombs::render::ui
