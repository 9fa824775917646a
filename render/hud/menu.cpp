#include "render/hud/menu.hpp"

#include <utility>

#include <SDL_events.h>

#include "render/hud/inks.hpp"

namespace zombs {
namespace {

/// From a row's left edge. One that acts keeps its middle free for a click.
float arrow_of(const MenuRow& row, int step) {
  return step > 0 ? 356 : row.acts ? 226 : 164;
}

std::size_t stepped_round(std::size_t index, int step, std::size_t count) {
  return (index + count + step) % count;
}

/// As much of its end as fits.
void draw_field(Canvas& canvas, const TextField& field, Point corner, Ink ink, bool has_caret) {
  constexpr float left = 134;
  constexpr Point size{Menu::row_size.x - left - 8, 28};
  const TextStyle style{17, ink};
  std::string text = field.shown() + (has_caret ? "_" : "");
  while (canvas.width_of(text, style) > size.x - 12) text.erase(0, 1);
  canvas.rectangle(corner + Point(left, 6), size, inks::shade);
  canvas.text(text, corner + Point(left + 6, 26), style);
}

}  // namespace

std::optional<std::size_t> Menu::handle(const SDL_Event& event, Point corner) {
  if (std::optional<TextField>& field = rows_[selected_].field) field->handle(event);
  if (event.type == SDL_MOUSEMOTION) {
    // A pointer that is let go, or has a window open under it, is reported though it lies still.
    const Point place(event.motion.x, event.motion.y);
    if (std::exchange(pointer_, place).value_or(place) != place) point_at(place - corner);
  }
  if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
    const Point place = Point(event.button.x, event.button.y) - corner;
    if (!point_at(place)) return std::nullopt;
    for (const int step : {-1, 1}) {
      if (selected().values.empty() || std::abs(place.x - arrow_of(selected(), step)) > 24)
        continue;
      turn_value(step);
      return std::nullopt;
    }
    return choose();
  }
  if (event.type != SDL_KEYDOWN) return std::nullopt;
  switch (event.key.keysym.scancode) {
    case SDL_SCANCODE_UP: selected_ = stepped_round(selected_, -1, rows_.size()); break;
    case SDL_SCANCODE_DOWN: selected_ = stepped_round(selected_, 1, rows_.size()); break;
    case SDL_SCANCODE_LEFT: turn_value(-1); break;
    case SDL_SCANCODE_RIGHT: turn_value(1); break;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER: return event.key.repeat == 0 ? choose() : std::nullopt;
    default: break;
  }
  return std::nullopt;
}

bool Menu::point_at(Point place) {
  const Point part = place / row_size;
  if (part.x < 0 || part.x >= 1 || part.y < 0 || part.y >= rows_.size()) return false;
  selected_ = static_cast<std::size_t>(part.y);
  return true;
}

std::optional<std::size_t> Menu::choose() {
  if (selected().acts) return selected_;
  turn_value(1);
  return std::nullopt;
}

void Menu::turn_value(int step) {
  MenuRow& row = rows_[selected_];
  if (!row.values.empty()) row.value = stepped_round(row.value, step, row.values.size());
}

void Menu::draw(Canvas& canvas, Point corner) const {
  for (const MenuRow& row : rows_) {
    const bool is_selected = &row == &rows_[selected_];
    const Ink ink = is_selected ? inks::hint : inks::bone;
    const Point size = row_size - Point(0, 4);
    canvas.rectangle(corner, size,
                     is_selected ? Ink(0.2F, 0.18F, 0.11F, 1) : Ink(0.06F, 0.07F, 0.09F, 0.95F));
    canvas.rectangle(corner, {3, size.y}, faded(ink, is_selected ? 1 : 0.15F));
    canvas.text(row.label, corner + Point(22, 27), {20, ink});
    if (row.field) draw_field(canvas, *row.field, corner, ink, is_selected);
    if (!row.values.empty()) {
      canvas.text(row.values[row.value],
                  corner + Point((arrow_of(row, -1) + arrow_of(row, 1)) / 2, 27),
                  {row.acts ? 17.0F : 19.0F, ink, Face::bold, Align::centre});
      const Ink arrows = is_selected ? ink : inks::dim;
      canvas.symbol("◀", corner + Point(arrow_of(row, -1), 20), 15, arrows);
      canvas.symbol("▶", corner + Point(arrow_of(row, 1), 20), 15, arrows);
    }
    corner.y += row_size.y;
  }
  canvas.text(rows_[selected_].note, corner + Point(row_size.x / 2, 28),
              {17, inks::thought, Face::plain, Align::centre});
}

}  // namespace zombs
