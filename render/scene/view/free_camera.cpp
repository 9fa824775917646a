#include "render/scene/view/free_camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <SDL_events.h>

namespace zombs::render::scene {
namespace {

constexpr float steepest_flight = 1.55F;

}  // namespace

FreeCamera::FreeCamera(const CameraView& from)
    : position_(from.position),
      yaw_(std::atan2(from.ahead.z, from.ahead.x)),
      pitch_(std::clamp(std::asin(std::clamp(from.ahead.y, -1.0F, 1.0F)), -steepest_flight,
                        steepest_flight)) {}

void FreeCamera::handle(const SDL_Event& event) {
  constexpr float radians_per_count = 0.003F;
  // In pairs that undo each other, and then the one that hurries.
  constexpr std::array<SDL_Scancode, key_count> keys{
      SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_D,     SDL_SCANCODE_A,
      SDL_SCANCODE_E, SDL_SCANCODE_Q, SDL_SCANCODE_LSHIFT};
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    for (std::size_t i = 0; i < key_count; ++i) {
      if (keys[i] == event.key.keysym.scancode) held_[i] = event.type == SDL_KEYDOWN;
    }
  } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
    if (event.button.button == SDL_BUTTON_RIGHT) is_turning_ = event.type == SDL_MOUSEBUTTONDOWN;
  } else if (event.type == SDL_MOUSEMOTION && is_turning_) {
    yaw_ += radians_per_count * event.motion.xrel;
    pitch_ = std::clamp(pitch_ - radians_per_count * event.motion.yrel, -steepest_flight,
                        steepest_flight);
  }
}

void FreeCamera::advance(float seconds) {
  const float metres_per_second = held_[key_count - 1] ? 18 : 6;
  const CameraView eye = view();
  const std::array<Vec3, 3> ways{eye.ahead, eye.right(), levels::direction_of(levels::level_up)};
  for (std::size_t i = 0; i < ways.size(); ++i) {
    if (held_[2 * i]) position_ += ways[i] * (metres_per_second * seconds);
    if (held_[2 * i + 1]) position_ -= ways[i] * (metres_per_second * seconds);
  }
}

CameraView FreeCamera::view() const {
  const Vec3 level(std::cos(yaw_), 0, std::sin(yaw_));
  const Vec3 up = levels::direction_of(levels::level_up);
  return {.position = position_,
          .ahead = level * std::cos(pitch_) + up * std::sin(pitch_),
          .above = up * std::cos(pitch_) - level * std::sin(pitch_),
          .half_height = 0.6F};
}

}  // namespace zombs::render::scene
