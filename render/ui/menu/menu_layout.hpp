#pragma once

#include "render/canvas/canvas.hpp"

namespace zombs::render::ui {

/// The room for a menu's rows and its note, on a canvas that is not zoomed.
struct MenuArea {
  canvas::Point top_centre{};
  float height = 0;
  float note_width = 0;
  float zoom = 1;

  /// Under a heading, and over the hints of keys.
  static MenuArea on(const canvas::Canvas& canvas, float text_zoom) {
    return {canvas.size() / 2.0F - canvas::Point(0, 205), 503, 900, canvas.fitting_zoom(text_zoom)};
  }
};

/// Where the parts of a page are, in the units of the zoomed canvas. Drawing and clicking share it.
struct MenuLayout {
  static constexpr float row_height = 40;
  static constexpr float note_height = 56;
  static constexpr float arrow_reach = 22;
  static constexpr float scroll_bar_reach = 30;

  canvas::Point corner;
  float width;
  std::size_t first;  ///< Of the rows that show.
  std::size_t shown;

  float height() const { return row_height * static_cast<float>(shown); }
  // From a row's left edge.
  float arrow(int step) const { return width - (step > 0 ? 24 : 280); }
  float bar_left() const { return arrow(-1) + arrow_reach; }
  float bar_width() const { return 150; }
};

}  // namespace zombs::render::ui
