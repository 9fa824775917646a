#pragma once

// The HUD's panels for multiplayer games.

#include <deque>

#include "render/input/text_field.hpp"
#include "render/ui/hud/hud_context.hpp"

namespace zombs::render::ui {

/// The last lines of chat, and who came and went.
class ChatLog {
public:
  void on_event(const Envelope& event, PlayerId viewer);
  void advance(float seconds);
  /// Old lines come back while another is `typed`, which may be null.
  void draw(canvas::Canvas& canvas, const input::TextField* typed) const;

private:
  struct Entry {
    std::string text;
    canvas::Rgba colour{};
    float seconds = 0;
  };

  void add(std::string text, canvas::Rgba colour);

  std::deque<Entry> entries_;
};

/// In Story and Horde: each ally's health and ping in a list, and his name over his head.
void draw_allies(canvas::Canvas& canvas, const HudContext& context);
/// Shown to a dead player while his allies are alive.
void draw_own_fall(canvas::Canvas& canvas, const HudContext& context);

}  // namespace zombs::render::ui
