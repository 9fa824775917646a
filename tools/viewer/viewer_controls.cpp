#include "tools/viewer/viewer_controls.hpp"

#include <SDL_events.h>

namespace zombs {

void ViewerControls::handle(const SDL_Event& event, Point canvas_size) {
  const ViewerLayout layout(canvas_size, transport);
  switch (event.type) {
    case SDL_QUIT: is_closed = true; break;
    case SDL_KEYDOWN: press_key(event.key.keysym); break;
    case SDL_MOUSEMOTION: move_pointer(Point(event.motion.x, event.motion.y), layout); break;
    case SDL_MOUSEBUTTONUP: drag_ = Drag::none; break;
    case SDL_MOUSEBUTTONDOWN:
      pointer_ = Point(event.button.x, event.button.y);
      press_button(layout);
      break;
    case SDL_MOUSEWHEEL:
      if (layout.clip_at(pointer_)) {
        transport.choose(transport.clip_index() - event.wheel.y);
      } else {
        orbit.zoom(event.wheel.y);
      }
      break;
    default: break;
  }
}

void ViewerControls::press_key(const SDL_Keysym& key) {
  constexpr float turn = pi / 18;
  switch (key.scancode) {
    case SDL_SCANCODE_ESCAPE: is_closed = true; break;
    case SDL_SCANCODE_SPACE: transport.toggle_playing(); break;
    case SDL_SCANCODE_UP: transport.choose(transport.clip_index() - 1); break;
    case SDL_SCANCODE_DOWN: transport.choose(transport.clip_index() + 1); break;
    case SDL_SCANCODE_LEFT: transport.step(-1); break;
    case SDL_SCANCODE_RIGHT: transport.step(1); break;
    case SDL_SCANCODE_A: orbit.turn({-turn, 0}); break;
    case SDL_SCANCODE_D: orbit.turn({turn, 0}); break;
    case SDL_SCANCODE_W: orbit.turn({0, turn}); break;
    case SDL_SCANCODE_S: orbit.turn({0, -turn}); break;
    case SDL_SCANCODE_Q: orbit.zoom(-1); break;
    case SDL_SCANCODE_E: orbit.zoom(1); break;
    case SDL_SCANCODE_R: orbit = {}; break;
    case SDL_SCANCODE_H: ++held_turns; break;
    default: break;
  }
}

void ViewerControls::press_button(const ViewerLayout& layout) {
  if (const std::optional<int> clip = layout.clip_at(pointer_)) {
    transport.choose(*clip);
  } else if (layout.play_button().contains(pointer_)) {
    transport.toggle_playing();
  } else {
    drag_ = layout.scrub_bar().contains(pointer_) ? Drag::scrub_bar : Drag::model;
    move_pointer(pointer_, layout);
  }
}

void ViewerControls::move_pointer(Point to, const ViewerLayout& layout) {
  constexpr float radians_per_unit = 0.008F;
  // The model follows the hand, so the camera goes the other way.
  if (drag_ == Drag::model) orbit.turn((to - pointer_) * Point(-1, 1) * radians_per_unit);
  if (drag_ == Drag::scrub_bar) transport.seek(layout.position_at(to.x));
  pointer_ = to;
}

}  // namespace zombs
