#pragma once

#include <deque>

#include "messages/envelope.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::render::ui {

/// The notices and notes that the viewer is shown, each for as long as it takes to read.
class Notifications {
public:
  struct Notice {
    std::string text;
    std::string detail;  ///< A second line, which only important notices have.
    float seconds_left = 0;
  };

  /// What a note says, or what a keepsake brings to mind.
  struct Paper {
    Item item{};
    std::string text;
    float seconds_left = 0;
    float age_seconds = 0;
  };

  void on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer,
                const Rules& rules);
  /// Shows a short line, unless it shows already.
  void say(std::string text, std::string detail = {});
  void advance(float seconds);
  /// Drops everything but the papers, which stay relevant after a respawn or a change of floor.
  void move_on();

  const std::deque<Notice>& notices() const { return notices_; }
  /// The one that is being read, or null. Others wait behind it.
  const Paper* paper() const { return papers_.empty() ? nullptr : &papers_.front(); }

private:
  void take(const PickupTaken& pickup, const Rules& rules);
  void combine(const Combined& combined, const Rules& rules);

  std::deque<Notice> notices_;
  std::deque<Paper> papers_;
};

}  // namespace zombs::render::ui
