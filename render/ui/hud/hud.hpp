#pragma once

#include "render/input/controls.hpp"
#include "render/input/toggles.hpp"
#include "render/ui/hud/bulletin.hpp"
#include "render/ui/hud/company_panels.hpp"
#include "render/ui/hud/exploration.hpp"
#include "render/ui/hud/recap.hpp"
#include "render/ui/hud/situation.hpp"
#include "render/ui/hud/sound_captions.hpp"
#include "render/world/passes.hpp"

namespace zombs {

/// What the player is told: it remembers recent events, and chooses which panels show.
class Hud {
public:
  Hud(const Floors& floors, const Rules& rules);

  /// Whose HUD it is. What happened to the last viewer is forgotten.
  void set_viewer(PlayerId viewer);
  /// The player is on a new floor, or back at a checkpoint.
  void enter(const Chapter& chapter);
  void notice(const Envelope& event, const WorldSnapshot& world);
  void advance(const Timeline& timeline, const Gaze& gaze, float seconds);
  /// Those who only watch are not taught the controls.
  void teach() { primer_seconds_ = 10; }
  /// So many ticks on this floor went by unseen.
  void pass_over(Ticks ticks) { recent_.entered_seconds += ticks * tick_seconds; }
  void tell_of_death(std::vector<RecapStep> recap) { recent_.recap = std::move(recap); }
  void say(std::string text, std::string detail) {
    bulletin_.say(std::move(text), std::move(detail));
  }
  /// For a game that goes on from a save, before its first snapshot.
  void recall(SeenFloor earlier) { recalled_ = std::move(earlier); }
  const SeenFloor& seen() const { return explored_.seen(); }
  /// Forgets the whole game.
  void forget();

  Mood mood(const Timeline& timeline, bool is_paused) const;
  void draw(Canvas& canvas, const Timeline& timeline, const Gaze& gaze, const Lens& lens,
            const Controls& controls, const Toggles& toggles, bool uses_gamepad = false) const;
  void draw_chat(Canvas& canvas, const TextField* typed) const { chat_.draw(canvas, typed); }
  /// The black that lifts from a floor just entered. It needs nothing of that floor to be loaded.
  void draw_curtain(Canvas& canvas) const;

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
  };

  const Level& level() const { return *floors_.at(chapter_.floor); }
  Mode mode() const { return level().plan().mode; }
  bool shows_floor_card() const;
  bool tells_of(const Envelope& refusal) const;
  void draw_outcome(Canvas& canvas, const Situation& now) const;
  void draw_panels(Canvas& canvas, const Situation& now, const Controls& controls) const;
  void draw_story(Canvas& canvas, const Situation& now) const;
  void draw_arena(Canvas& canvas, const Situation& now, const Controls& controls) const;

  const Floors& floors_;
  const Rules& rules_;
  PlayerId viewer_;
  Chapter chapter_;  ///< As it stood when it was entered.
  Exploration explored_;
  SeenFloor recalled_;  ///< Until it is known which floor is played.
  Bulletin bulletin_;
  ChatLog chat_;
  Recent recent_;
  float primer_seconds_ = 0;  ///< For which it still shows.
};

}  // namespace zombs
