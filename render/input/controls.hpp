#pragma once

#include <deque>
#include <vector>

#include <glm/ext/vector_float2.hpp>

#include "actors/bus/service.hpp"
#include "render/scene/view/gaze.hpp"
#include "render/settings/user_settings.hpp"

namespace zombs {

/// Turns keys, mouse and buttons into one player's inputs.
class Controls {
public:
  static constexpr float radians_per_count = 0.0022F;

  /// It follows `settings` as they change.
  Controls(const UserSettings& settings, Mode mode, Crosshair crosshair = {})
      : settings_(&settings), mode_(mode), crosshair_(crosshair) {}

  /// Who is sent the inputs. What the last one held is released.
  void set_player(PlayerId player, Outbox& game);
  /// A dead player is sent only held actions, which take effect when he respawns.
  void set_alive(bool is_alive);
  /// Needed to cycle through the weapons.
  void set_kit(const Kit& kit) { kit_ = kit; }

  void handle(const SDL_Event& event, Outbox& game);
  /// To the left, and upwards.
  void turn(glm::vec2 radians);
  /// Sends all the turning since the last call as one `Look`.
  void send_look(Outbox& game);
  /// Lets go of all that is held or toggled.
  void release_all(Outbox& game);

  /// The gaze that the player will have once every `Look` after `acknowledged` has reached him.
  Gaze foresee(Gaze gaze, std::uint32_t acknowledged);

  const UserSettings& settings() const { return *settings_; }
  std::span<const Binding> bindings() const { return settings_->bindings_in(mode_); }
  Crosshair crosshair() const { return crosshair_; }
  bool shows_scores() const { return is_held(Shortcut::scores); }

private:
  struct Held {
    InputCommand command;
    std::optional<Control> by;  ///< None if it is toggled.
  };

  void press(Control control, InputCommand command, Outbox& game);
  void hold(Control control, Action action, Outbox& game);
  bool is_toggled_by(Control control, Action action) const;
  void choose(WeaponKind weapon, Outbox& game);
  void choose_next(int step, Outbox& game);
  void release(Control control, Outbox& game);
  void let_go(const Held& held, Outbox& game);
  bool is_held(InputCommand command) const;

  const UserSettings* settings_;
  Mode mode_;
  Crosshair crosshair_;
  PlayerId player_;
  bool is_alive_ = true;
  Kit kit_;
  std::vector<Held> held_;
  Look motion_;
  std::deque<Look> under_way_;
};

}  // namespace zombs
