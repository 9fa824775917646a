#include "render/input/stick_aim.hpp"

#include <cmath>

#include "levels/physics/queries.hpp"

namespace zombs::render::input {
namespace {

constexpr float assisted_radians = 0.16F;
constexpr float assisted_metres = 30;

}  // namespace

std::optional<glm::vec2> turn_to_enemy(PlayerId player, const scene::Gaze& gaze,
                                       const levels::Level& level, const WorldSnapshot& world,
                                       const BodyRules& body) {
  const Vec3 eyes = levels::eyes_at(gaze.feet, gaze.up, body);
  const Vec3 aim = gaze.direction();
  const levels::Space space = level.space(world);
  std::optional<Vec3> best;
  float best_cosine = std::cos(assisted_radians);
  for (const Character& character : world.characters) {
    if (character.id == player || !character.is_alive()) continue;
    // The chest: the head is for the player to find.
    const Vec3 chest =
        (levels::centre_of(character, body) + levels::head_of(character, body).centre) / 2.0F;
    const float metres = glm::distance(eyes, chest);
    if (metres > assisted_metres || glm::dot(chest - eyes, aim) <= best_cosine * metres) continue;
    if (levels::are_allies(world, player, character.id) || !space.is_clear(eyes, chest)) continue;
    best = (chest - eyes) / metres;
    best_cosine = glm::dot(*best, aim);
  }
  if (!best) return std::nullopt;
  return glm::vec2(levels::angle_between(gaze.forward, *best, gaze.up),
                   levels::pitch_of(*best, gaze.up) - gaze.pitch);
}

glm::vec2 turn_by_stick(glm::vec2 stick, const std::optional<glm::vec2>& to_enemy,
                        const settings::GamepadSettings& settings, float seconds) {
  constexpr glm::vec2 radians_per_second{3.4F, 2.2F};
  constexpr float most_slowing = 0.7F;
  constexpr float pull_rate = 5;
  const settings::LookSettings& look = settings.look;
  const glm::vec2 signs{look.inverts_x ? 1 : -1, look.inverts_y ? 1 : -1};
  // Squared, so that a light touch aims finely.
  const glm::vec2 turn = stick * glm::length(stick) * signs * radians_per_second *
                         (look.sensitivity_percent / 100.0F * seconds);
  if (!to_enemy) return turn;
  const float nearness = std::max(1 - glm::length(*to_enemy) / assisted_radians, 0.0F);
  const float help = nearness * settings.aim_assist_percent / 100;
  return turn * (1 - most_slowing * help) + *to_enemy * scene::easing(pull_rate * help, seconds);
}

}  // namespace zombs::render::input
