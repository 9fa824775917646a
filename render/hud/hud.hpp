#pragma once

#include <deque>

#include "render/hud/panels.hpp"
#include "render/passes.hpp"
#include "render/view/timeline.hpp"

namespace zombs {

/// What the player is told: it remembers recent events, and chooses which panels show.
class Hud {
public:
  Hud(const Level& level, const Rules& rules, std::span<const Binding> bindings, bool can_restart)
      : level_(level), rules_(rules), bindings_(bindings), can_restart_(can_restart) {}

  void notice(const Envelope& event);
  void advance(const Timeline& timeline, const Gaze& gaze, float seconds);
  void forget() { recent_ = {}; }

  Mood mood(const Timeline& timeline, bool is_paused) const;
  void draw(Canvas& canvas, const Timeline& timeline, const Gaze& gaze, const Lens& lens,
            bool is_paused) const;

private:
  struct Notice {
    std::string text;
    float age_seconds = 0;
  };

  struct Recent {
    std::deque<Notice> notices;
    float health = 0;
    float hurt = 0;  ///< 1 on a blow, and fading; so is `hit`, for a blow that he lands.
    float hit = 0;
    float aim_nearness = 0.1F;  ///< One over the metres to where a shot would land.
    float ended_seconds = 0;
  };

  void say(std::string text);

  const Level& level_;
  const Rules& rules_;
  std::span<const Binding> bindings_;
  bool can_restart_;
  Recent recent_;
};

}  // namespace zombs
