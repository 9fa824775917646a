#pragma once

#include <deque>

#include "render/hud/situation.hpp"
#include "render/input/controls.hpp"
#include "render/passes.hpp"

namespace zombs {

/// What the player is told: it remembers recent events, and chooses which panels show.
class Hud {
public:
  Hud(const Level& level, const Rules& rules) : level_(level), rules_(rules) {}

  void notice(const Envelope& event, const WorldSnapshot& world);
  void advance(const Timeline& timeline, const Gaze& gaze, float seconds);
  void forget() { recent_ = {}; }

  Mood mood(const Timeline& timeline, bool is_paused) const;
  void draw(Canvas& canvas, const Timeline& timeline, const Gaze& gaze, const Lens& lens,
            const Controls& controls) const;

private:
  struct Notice {
    std::string text;
    float age_seconds = 0;
  };

  struct Recent {
    std::deque<Notice> notices;
    float health = 0;
    CombatLog combat;
    float hurt = 0;             ///< 1 on a blow, and fading.
    float airborne = 0;         ///< Eases to 1 in the air, and to 0 on the ground.
    float aim_nearness = 0.1F;  ///< One over the metres to where a shot would land.
    float ended_seconds = 0;
  };

  void say(std::string text);
  void draw_story(Canvas& canvas, const Situation& now) const;
  void draw_arena(Canvas& canvas, const Situation& now, const Controls& controls) const;
  void draw_notices(Canvas& canvas) const;

  const Level& level_;
  const Rules& rules_;
  Recent recent_;
};

}  // namespace zombs
