#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/hud/canvas.hpp"
#include "render/input/text_field.hpp"

namespace zombs {

/// Something to do, something to set, or both.
struct MenuRow {
  std::string label;
  std::string note;  ///< Shown under the menu while the row is selected.
  std::vector<std::string> values;
  std::size_t value = 0;
  bool acts = values.empty();  ///< Whether Enter or a click chooses it, rather than its next value.
  std::optional<TextField> field;
};

/// A column of rows for the arrow keys, Enter and the mouse. It heeds no key that is used in play,
/// so a finger that is still moving chooses nothing.
class Menu {
public:
  static constexpr Point row_size{380, 44};

  explicit Menu(std::vector<MenuRow> rows = {}, std::size_t selected = 0)
      : rows_(std::move(rows)), selected_(selected) {}

  /// Returns the row that was chosen, if it is one that acts. `corner` is the menu's top left.
  std::optional<std::size_t> handle(const SDL_Event& event, Point corner);
  void draw(Canvas& canvas, Point corner) const;

  const MenuRow& selected() const { return rows_[selected_]; }
  std::size_t value_of(std::size_t row) const { return rows_[row].value; }
  const std::string& text_of(std::size_t row) const { return rows_[row].field.value().text; }
  float height() const { return row_size.y * static_cast<float>(rows_.size()); }

private:
  bool point_at(Point place);
  std::optional<std::size_t> choose();
  void turn_value(int step);

  std::vector<MenuRow> rows_;
  std::size_t selected_;
  std::optional<Point> pointer_;
};

}  // namespace zombs
