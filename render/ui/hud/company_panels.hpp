#pragma once

// What a game with other people adds to the HUD.

#include <deque>

#include "render/input/text_field.hpp"
#include "render/ui/hud/situation.hpp"

namespace zombs {

/// The last lines of chat, and who came and went.
class ChatLog {
public:
  void notice(const Envelope& event, PlayerId viewer);
  void advance(float seconds);
  /// Old lines come back while another is `typed`, which may be null.
  void draw(Canvas& canvas, const TextField* typed) const;

private:
  struct Entry {
    std::string text;
    Ink ink{};
    float seconds = 0;
  };

  void add(std::string text, Ink ink);

  std::deque<Entry> entries_;
};

/// In Story and Horde: each ally's health and ping in a list, and his name over his head.
void draw_allies(Canvas& canvas, const Situation& now);
/// While the allies fight on.
void draw_own_fall(Canvas& canvas, const Situation& now);

}  // namespace zombs
