#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "render/ui/gui/input_queue.hpp"
#include "render/window/display.hpp"

struct ImGuiContext;

namespace zombs::render::ui {

/// The font has this, so that it can be put where nothing is to be seen.
inline constexpr char16_t zero_width_space = u'\u200b';

/// A user's text as the label of a widget. ImGui would hide all from a `##` on, and take it for an
/// id.
std::string literal_label(std::string_view text);

/// Dear ImGui on a display, for the tools that developers use. There is one at a time.
class Gui {
public:
  explicit Gui(window::Display& display);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// The window's size in ImGui's units, which on a dense screen are larger than its points.
  static canvas::Point size_of(const window::Window& window);

  /// Whether a panel or a text field wants the event, so that it is for nobody else.
  bool wants(const SDL_Event& event) const;

  /// ImGui's widgets may be called between these two. `finish` draws them over `output`.
  void begin(InputQueue& input);
  void finish(const gl::Viewport& output);
  /// Ends a frame that nobody is to see.
  void finish_unseen();

private:
  void load_font(float pixels_per_unit);

  window::Display& display_;
  ImGuiContext* context_;
  float font_pixels_per_unit_ = 0;
  std::string pasted_;  ///< ImGui reads the clipboard's text from here.
  std::chrono::steady_clock::time_point last_frame_ = std::chrono::steady_clock::now();
};

}  // namespace zombs::render::ui
