#pragma once

#include "render/display.hpp"
#include "render/gui/input_queue.hpp"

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

  /// Begins a frame with input from `queue` alone, instead of through `handle`.
  void begin(InputQueue& queue);
  /// Ends a frame that nobody is to see.
  void finish_unseen();

private:
  ImGuiContext* context_;
};

}  // namespace zombs
