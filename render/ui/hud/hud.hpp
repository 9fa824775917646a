#pragma once

#include "render/input/controls.hpp"
#include "render/input/toggles.hpp"
#include "render/ui/hud/exploration.hpp"
#include "render/ui/hud/hud_context.hpp"
#include "render/ui/hud/multiplayer_panels.hpp"
#include "render/ui/hud/notifications.hpp"
#include "render/ui/hud/recap.hpp"
#include "render/ui/hud/sound_captions.hpp"
#include "render/world/passes.hpp"

namespace zombs::render::ui {

/// The heads-up display. It remembers recent events, and chooses which panels to draw.
class Hud {
public:
  Hud(const levels::Floors& floors, const Rules& rules);

  /// Whose HUD it is. What happened to the last viewer is forgotten.
  void set_viewer(PlayerId viewer);
  /// The player is on a new floor, or back at a checkpoint.
  void enter(const Chapter& chapter);
  void on_event(const Envelope& event, const WorldSnapshot& world);
  void advance(const scene::Timeline& timeline, const scene::Gaze& gaze, float seconds);
  /// Shows the basic controls for a while. It is not called for a spectator.
  void show_basic_controls() { basic_controls_seconds_ = 10; }
  /// Skips ticks on this floor that were not shown, as after a seek.
  void skip(Ticks ticks) { recent_.entered_seconds += ticks * tick_seconds; }
  void set_recap(std::vector<RecapStep> recap) { recent_.recap = std::move(recap); }
  void say(std::string text, std::string detail) {
    notifications_.say(std::move(text), std::move(detail));
  }
  /// For a game that goes on from a save, before its first snapshot.
  void recall(SeenFloor earlier) { recalled_ = std::move(earlier); }
  const SeenFloor& seen() const { return explored_.seen(); }
  /// Forgets the whole game.
  void forget();

  world::ColourGrade colour_grade(const scene::Timeline& timeline, bool is_paused) const;
  void draw(canvas::Canvas& canvas, const scene::Timeline& timeline, const scene::Gaze& gaze,
            const scene::CameraView& view, const input::Controls& controls,
            const input::Toggles& toggles, bool uses_gamepad = false) const;
  void draw_chat(canvas::Canvas& canvas, const input::TextField* typed) const {
    chat_.draw(canvas, typed);
  }
  /// Draws the fade from black into a new floor. That floor need not be loaded yet.
  void draw_transition(canvas::Canvas& canvas) const;

private:
  struct Recent {
    float health = 0;
    CombatLog combat;
    SoundCaptions sounds;
    float hurt = 0;             ///< 1 on a blow, and fading.
    float airborne = 0;         ///< Eases to 1 in the air, and to 0 on the ground.
    float aim_nearness = 0.1F;  ///< One over the metres to where a shot would land.
    float entered_seconds = 0;
    float ended_seconds = 0;
    std::optional<Ticks> ended_at;
    std::vector<RecapStep> recap;
    std::vector<WeaponKind> doses;  ///< That the viewer has taken, the latest last.
  };

  const levels::Level& level() const { return *floors_.at(chapter_.floor); }
  ModeTraits mode() const { return traits_of(level().plan().mode); }
  bool shows_floor_card() const;
  bool shows_refusal(const Envelope& refusal) const;
  void draw_outcome(canvas::Canvas& canvas, const HudContext& context) const;
  void draw_panels(canvas::Canvas& canvas, const HudContext& context,
                   const input::Controls& controls) const;
  void draw_scene(canvas::Canvas& canvas, const HudContext& context) const;
  void draw_survival(canvas::Canvas& canvas, const HudContext& context) const;
  void draw_arena(canvas::Canvas& canvas, const HudContext& context,
                  const input::Controls& controls) const;

  const levels::Floors& floors_;
  const Rules& rules_;
  PlayerId viewer_;
  Chapter chapter_;  ///< As it stood when it was entered.
  Exploration explored_;
  SeenFloor recalled_;  ///< Until it is known which floor is played.
  Notifications notifications_;
  ChatLog chat_;
  Recent recent_;
  float basic_controls_seconds_ = 0;  ///< For which it still shows.
};

}  // namespace zombs::render::ui
