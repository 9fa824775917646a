#pragma once

#include <deque>
#include <vector>

#include "actors/bus/observer.hpp"
#include "render/input/bindings.hpp"
#include "render/view/gaze.hpp"

union SDL_Event;

namespace zombs {

/// Turns keys and mouse into the first player's inputs.
class Controls {
public:
  static constexpr float radians_per_count = 0.0022F;

  explicit Controls(std::span<const Binding> bindings) : bindings_(bindings) {}

  void handle(const SDL_Event& event, Attendance& game);
  /// Sends all the mouse's motion since the last call as one `Look`.
  void send_look(Attendance& game);
  /// Lets go of all that is held.
  void release_all(Attendance& game);

  /// The gaze that the player will have once every `Look` after `acknowledged` has reached him.
  Gaze foresee(Gaze gaze, std::uint32_t acknowledged);

private:
  void press(Control control, Attendance& game);
  void release(Control control, Attendance& game);

  std::span<const Binding> bindings_;
  std::vector<const Binding*> held_;
  Look motion_;
  std::deque<Look> under_way_;
};

}  // namespace zombs
