#include "tools/viewer/viewer_controls.hpp"

#include <algorithm>
#include <cmath>

#include <SDL_events.h>

namespace zombs::viewer {

void OrbitCamera::turn(glm::vec2 angles) {
  constexpr float steepest = 1.55F;
  yaw_ = std::fmod(yaw_ + angles.x, 2 * levels::pi);
  pitch_ = std::clamp(pitch_ + angles.y, -steepest, steepest);
}

void OrbitCamera::zoom(float steps) {
  distance_ = std::clamp(distance_ * std::pow(0.88F, steps), 0.5F, 20.0F);
}

render::scene::CameraView OrbitCamera::view(float aspect) const {
  const Vec3 level(std::cos(yaw_), 0, -std::sin(yaw_));
  const Vec3 up(0, 1, 0);
  const Vec3 outward = level * std::cos(pitch_) + up * std::sin(pitch_);
  return {.position = outward * distance_,
          .ahead = -outward,
          .above = up * std::cos(pitch_) - level * std::sin(pitch_),
          .half_height = 0.34F / std::min(aspect, 1.0F),
          .aspect = aspect,
          .near_metres = 0.05F,
          .far_metres = 100};
}

void ViewerControls::handle(const SDL_Event& event, render::canvas::Point canvas_size) {
  const ViewerLayout layout(canvas_size, playback);
  switch (event.type) {
    case SDL_QUIT: is_closed = true; break;
    case SDL_KEYDOWN: press_key(event.key.keysym); break;
    case SDL_MOUSEMOTION:
      move_pointer(render::canvas::Point(event.motion.x, event.motion.y), layout);
      break;
    case SDL_MOUSEBUTTONUP: drag_ = Drag::none; break;
    case SDL_MOUSEBUTTONDOWN:
      pointer_ = render::canvas::Point(event.button.x, event.button.y);
      press_button(layout);
      break;
    case SDL_MOUSEWHEEL:
      if (layout.clip_at(pointer_)) {
        playback.choose(playback.clip_index() - event.wheel.y);
      } else {
        orbit.zoom(event.wheel.y);
      }
      break;
    default: break;
  }
}

void ViewerControls::press_key(const SDL_Keysym& key) {
  constexpr float turn = levels::pi / 18;
  switch (key.scancode) {
    case SDL_SCANCODE_ESCAPE: is_closed = true; break;
    case SDL_SCANCODE_SPACE: playback.toggle_playing(); break;
    case SDL_SCANCODE_UP: playback.choose(playback.clip_index() - 1); break;
    case SDL_SCANCODE_DOWN: playback.choose(playback.clip_index() + 1); break;
    case SDL_SCANCODE_LEFT: playback.step(-1); break;
    case SDL_SCANCODE_RIGHT: playback.step(1); break;
    case SDL_SCANCODE_A: orbit.turn({-turn, 0}); break;
    case SDL_SCANCODE_D: orbit.turn({turn, 0}); break;
    case SDL_SCANCODE_W: orbit.turn({0, turn}); break;
    case SDL_SCANCODE_S: orbit.turn({0, -turn}); break;
    case SDL_SCANCODE_Q: orbit.zoom(-1); break;
    case SDL_SCANCODE_E: orbit.zoom(1); break;
    case SDL_SCANCODE_R: orbit = {}; break;
    case SDL_SCANCODE_H: ++held_index; break;
    default: break;
  }
}

void ViewerControls::press_button(const ViewerLayout& layout) {
  if (const std::optional<int> clip = layout.clip_at(pointer_)) {
    playback.choose(*clip);
  } else if (layout.play_button().contains(pointer_)) {
    playback.toggle_playing();
  } else {
    drag_ = layout.scrub_bar().contains(pointer_) ? Drag::scrub_bar : Drag::model;
    move_pointer(pointer_, layout);
  }
}

void ViewerControls::move_pointer(render::canvas::Point to, const ViewerLayout& layout) {
  constexpr float radians_per_unit = 0.008F;
  // The model should follow the pointer, so the camera goes the other way.
  if (drag_ == Drag::model)
    orbit.turn((to - pointer_) * render::canvas::Point(-1, 1) * radians_per_unit);
  if (drag_ == Drag::scrub_bar) playback.seek(layout.position_at(to.x));
  pointer_ = to;
}

}  // namespace zombs::viewer
