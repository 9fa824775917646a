#pragma once

#include <deque>
#include <vector>

#include <glm/ext/vector_float2.hpp>

#include "actors/bus/service.hpp"
#include "messages/rules/rules.hpp"
#include "render/scene/view/gaze.hpp"
#include "render/settings/user_settings.hpp"

namespace zombs::render::input {

/// Turns keys, mouse and buttons into one player's inputs.
class Controls {
public:
  static constexpr float radians_per_count = 0.0022F;

  /// It follows `settings` as they change.
  Controls(const settings::UserSettings& settings, const Rules& rules, Mode mode,
           settings::Crosshair crosshair = {})
      : settings_(&settings), rules_(&rules), mode_(mode), crosshair_(crosshair) {}

  /// Who is sent the inputs. What the last one held is released.
  void set_player(PlayerId player, bus::Outbox& game);
  /// A dead player is sent only held actions, which take effect when he respawns.
  void set_alive(bool is_alive);
  /// While he is held, all the controls that pull at a hold are one action, which lasts.
  void set_activity(Activity activity, bus::Outbox& game);
  /// Needed to cycle through the weapons.
  void set_kit(const Kit& kit) { kit_ = kit; }

  void handle(const SDL_Event& event, bus::Outbox& game);
  /// To the left, and upwards.
  void turn(glm::vec2 radians);
  /// Sends all the turning since the last call as one `Look`.
  void send_look(bus::Outbox& game);
  /// Lets go of all that is held or toggled.
  void release_all(bus::Outbox& game);

  /// The gaze that the player will have once every `Look` after `acknowledged` has reached him.
  scene::Gaze foresee(scene::Gaze gaze, std::uint32_t acknowledged);

  const settings::UserSettings& settings() const { return *settings_; }
  std::span<const settings::Binding> bindings() const { return settings_->bindings_in(mode_); }
  settings::Crosshair crosshair() const { return crosshair_; }
  bool shows_scores() const { return is_held(settings::Shortcut::scores); }

private:
  struct Held {
    settings::InputCommand command;
    std::optional<settings::Control> by;  ///< None if it is toggled.
  };

  std::vector<settings::InputCommand> commands_for(settings::Control control) const;
  void press(settings::Control control, settings::InputCommand command, bus::Outbox& game);
  void hold(settings::Control control, Action action, bus::Outbox& game);
  bool is_toggled_by(settings::Control control, Action action) const;
  void choose(WeaponKind weapon, bus::Outbox& game);
  void choose_next(int step, bus::Outbox& game);
  void release(settings::Control control, bus::Outbox& game);
  void let_go(const Held& held, bus::Outbox& game);
  bool is_held(settings::InputCommand command) const;

  const settings::UserSettings* settings_;
  const Rules* rules_;
  Mode mode_;
  settings::Crosshair crosshair_;
  PlayerId player_;
  bool is_alive_ = true;
  Activity activity_ = Activity::idle;
  std::vector<settings::Control> struggling_;  ///< Those that are down, and would pull at a hold.
  Kit kit_;
  std::vector<Held> held_;
  Look motion_;
  std::deque<Look> under_way_;
};

}  // namespace zombs::render::input
