#pragma once

#include "render/display.hpp"

struct ImGuiContext;

namespace zombs {

/// Dear ImGui on a display, for the tools that developers use. There is one at a time.
class Gui {
public:
  explicit Gui(Display& display);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// Returns whether the event is for a panel or a text field, and so for nobody else.
  bool handle(const SDL_Event& event);

  /// ImGui's widgets may be called between these two. `finish` draws them over `output`.
  void begin();
  void finish(const Viewport& output);

private:
  ImGuiContext* context_;
};

}  // namespace zombs
