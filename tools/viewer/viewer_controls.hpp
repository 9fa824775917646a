#pragma once

#include "tools/viewer/orbit.hpp"
#include "tools/viewer/transport.hpp"
#include "tools/viewer/viewer_layout.hpp"

union SDL_Event;
struct SDL_Keysym;

namespace zombs {

/// What the mouse and the keys have made of the model viewer.
class ViewerControls {
public:
  explicit ViewerControls(Transport start) : transport(std::move(start)) {}

  /// The pointer's place is in the units of a canvas of this size.
  void handle(const SDL_Event& event, Point canvas_size);

  Transport transport;
  Orbit orbit;
  int held_turns = 0;  ///< How often the next thing to hold was asked for.
  bool is_closed = false;

private:
  enum class Drag { none, model, scrub_bar };

  void press_key(const SDL_Keysym& key);
  void press_button(const ViewerLayout& layout);
  void move_pointer(Point to, const ViewerLayout& layout);

  Drag drag_ = Drag::none;
  Point pointer_{};
};

}  // namespace zombs
