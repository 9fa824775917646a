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

  explicit Controls(std::span<const Binding> bindings, Crosshair crosshair = {})
      : bindings_(bindings), crosshair_(crosshair) {}

  /// A dead player is told only what is held, which takes effect when he is back.
  void set_alive(bool is_alive);

  void handle(const SDL_Event& event, Attendance& game);
  /// Sends all the mouse's motion since the last call as one `Look`.
  void send_look(Attendance& game);
  /// Lets go of all that is held.
  void release_all(Attendance& game);

  /// The gaze that the player will have once every `Look` after `acknowledged` has reached him.
  Gaze foresee(Gaze gaze, std::uint32_t acknowledged);

  std::span<const Binding> bindings() const { return bindings_; }
  Crosshair crosshair() const { return crosshair_; }
  bool shows_scores() const;

private:
  void press(Control control, Attendance& game);
  void release(Control control, Attendance& game);

  std::span<const Binding> bindings_;
  Crosshair crosshair_;
  bool is_alive_ = true;
  std::vector<const Binding*> held_;
  Look motion_;
  std::deque<Look> under_way_;
};

}  // namespace zombs
