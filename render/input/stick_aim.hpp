#pragma once

// Aiming with a stick. Turns are in radians, to the left and upwards, as those of a `Look` are.

#include <optional>

#include <glm/ext/vector_float2.hpp>

#include "levels/geometry/level.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/view/gaze.hpp"
#include "render/settings/user_settings.hpp"

namespace zombs::render::input {

/// The turn that would centre the enemy who is in sight and nearest to the crosshair, if one is
/// close enough to it for aim assist.
std::optional<glm::vec2> turn_to_enemy(PlayerId player, const scene::Gaze& gaze,
                                       const levels::Level& level, const WorldSnapshot& world,
                                       const BodyRules& body);

/// How far `stick` turns the view in `seconds`. Near an enemy it is slowed, and drawn towards him.
glm::vec2 turn_by_stick(glm::vec2 stick, const std::optional<glm::vec2>& to_enemy,
                        const settings::GamepadSettings& settings, float seconds);

}  // namespace zombs::render::input
