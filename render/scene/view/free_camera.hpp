#pragma once

#include <bitset>

#include "render/scene/view/camera_view.hpp"

union SDL_Event;

namespace zombs::render::scene {

/// A camera that flies through walls. The keys that walk move it, E and Q raise and lower it, Shift
/// hurries it, and the mouse turns it while its right button is held.
class FreeCamera {
public:
  /// It begins where `from` is, and levels itself.
  explicit FreeCamera(const CameraView& from);

  void handle(const SDL_Event& event);
  void advance(float seconds);

  bool is_turning() const { return is_turning_; }
  CameraView view() const;

private:
  static constexpr std::size_t key_count = 7;

  Vec3 position_;
  float yaw_;
  float pitch_;
  std::bitset<key_count> held_;
  bool is_turning_ = false;
};

}  // namespace zombs::render::scene
