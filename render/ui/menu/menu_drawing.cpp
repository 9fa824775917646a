#include "render/ui/menu/menu_drawing.hpp"

#include "messages/text/utf8.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

constexpr float row_indent = 22;
constexpr float row_baseline = 25;
constexpr float plate_height = MenuLayout::row_height - 4;

/// As much of its beginning as fits.
std::string elided(canvas::Canvas& canvas, std::string text, float width,
                   const canvas::TextStyle& style) {
  if (canvas.width_of(text, style) <= width) return text;
  while (!text.empty() && canvas.width_of(text + "…", style) > width) {
    text.resize(first_characters(text, count_characters(text) - 1).size());
  }
  return text + "…";
}

/// The parts of one row. Each returns where it begins, which is where the label has to end.
struct RowPainter {
  canvas::Canvas& canvas;
  const MenuLayout& layout;
  canvas::Point corner;
  canvas::Rgba colour;
  bool is_selected;

  float field(const input::TextField& typed) const {
    constexpr float left = 170;
    const canvas::Point size{layout.width - left - 8, plate_height - 8};
    const canvas::TextStyle style{17, colour};
    std::string text = typed.shown() + (is_selected ? "_" : "");
    while (canvas.width_of(text, style) > size.x - 12) text.erase(0, 1);
    canvas.rectangle(corner + canvas::Point(left, 4), size, canvas::colours::shade);
    canvas.text(text, corner + canvas::Point(left + 6, row_baseline - 1), style);
    return left;
  }

  float dial(const MenuRow& row) const {
    for (const int step : {-1, 1}) {
      canvas.symbol(step < 0 ? "◀" : "▶",
                    corner + canvas::Point(layout.arrow(step), plate_height / 2), 15,
                    is_selected ? colour : canvas::faded(canvas::colours::dim, 0.6F));
    }
    canvas::TextStyle style{17, colour, canvas::Face::bold, canvas::Align::centre};
    float anchor = (layout.arrow(-1) + layout.arrow(1)) / 2;
    if (row.slide) {
      const canvas::Point bar = corner + canvas::Point(layout.bar_left(), plate_height / 2 - 2);
      const float filled = layout.bar_width() * row.share;
      canvas.rectangle(bar, {layout.bar_width(), 4}, canvas::faded(canvas::colours::dim, 0.3F));
      canvas.rectangle(bar, {filled, 4}, is_selected ? colour : canvas::colours::blood);
      canvas.rectangle(bar + canvas::Point(filled - 2, -6), {4, 16}, colour);
      style.align = canvas::Align::right;
      anchor = layout.arrow(1) - 14;
    }
    const float room = layout.arrow(1) - layout.arrow(-1) - 30;
    canvas.text(elided(canvas, row.value, room, style),
                corner + canvas::Point(anchor, row_baseline - 1), style);
    return layout.arrow(-1) - 10;
  }

  float key_caps(std::span<const std::string> labels) const {
    float left = layout.width - 10;
    for (const std::string& label : labels) left -= key_cap_width(canvas, label) + 6;
    canvas::Point pen = corner + canvas::Point(left, 5);
    for (const std::string& label : labels) pen.x += draw_key_cap(canvas, label, pen) + 6;
    return left;
  }

  float remark(std::string_view text, canvas::Rgba tone) const {
    const float right = layout.width - 16;
    return right - canvas.text(text, corner + canvas::Point(right, row_baseline - 1),
                               {15, tone, canvas::Face::plain, canvas::Align::right});
  }
};

void draw_menu_row(const RowPainter& paint, const MenuRow& row, bool awaits_control) {
  canvas::Canvas& canvas = paint.canvas;
  canvas.rectangle(paint.corner, {paint.layout.width, plate_height},
                   paint.is_selected ? canvas::Rgba(0.2F, 0.18F, 0.11F, 1)
                                     : canvas::Rgba(0.06F, 0.07F, 0.09F, 0.95F));
  canvas.rectangle(paint.corner, {3, plate_height},
                   canvas::faded(paint.colour, paint.is_selected ? 1 : 0.15F));
  const float end = awaits_control ? paint.remark("Press a key or a button…", canvas::colours::hint)
                    : row.field != nullptr  ? paint.field(*row.field)
                    : row.turn              ? paint.dial(row)
                    : !row.key_caps.empty() ? paint.key_caps(row.key_caps)
                    : row.is_usable()       ? paint.remark(row.value, canvas::colours::dim)
                                            : paint.remark(row.value, canvas::colours::alarm);
  const canvas::TextStyle style{19, paint.colour};
  canvas.text(elided(canvas, row.label, end - row_indent - 8, style),
              paint.corner + canvas::Point(row_indent, row_baseline), style);
}

void draw_scroll_bar(canvas::Canvas& canvas, const MenuLayout& layout, std::size_t count) {
  if (layout.shown == count) return;
  const canvas::Point top = layout.corner + canvas::Point(layout.width + 10, 0);
  const float length = layout.height() - 4;
  canvas.rectangle(top, {6, length}, canvas::faded(canvas::colours::dim, 0.2F));
  canvas.rectangle(top + canvas::Point(0, length * layout.first / count),
                   {6, length * layout.shown / count}, canvas::colours::dim);
}

void draw_menu_note(canvas::Canvas& canvas, const Menu& menu, const MenuLayout& layout,
                    float width) {
  const auto& [status, is_bad] = menu.status();
  const canvas::Rgba colour = status.empty() ? canvas::colours::thought
                              : is_bad       ? canvas::colours::alarm
                                             : canvas::colours::friendly;
  canvas.paragraph(status.empty() ? menu.selected().note : status,
                   layout.corner + canvas::Point(layout.width / 2, layout.height() + 22), width,
                   {.size = 17, .colour = colour, .align = canvas::Align::centre});
}

std::vector<KeyHint> hints_for(const Menu& menu, bool is_for_gamepad) {
  if (menu.awaits_control()) return {{is_for_gamepad ? "Start" : "Esc", "Leave it as it is"}};
  const MenuRow row = menu.selected();
  std::vector<KeyHint> hints{{"↑ ↓", "Select"}};
  if (row.turn) hints.push_back({"← →", "Change"});
  if (row.choose) hints.push_back({is_for_gamepad ? "A" : "Enter", "Choose"});
  if (!menu.is_on_first_page() || menu.page().can_be_left)
    hints.push_back({is_for_gamepad ? "B" : "Esc", menu.is_on_first_page() ? "Resume" : "Back"});
  return hints;
}

}  // namespace

void draw_menu(canvas::Canvas& canvas, const Menu& menu, const MenuArea& area,
               bool is_for_gamepad) {
  const MenuPage& page = menu.page();
  if (!page.heading.empty())
    draw_heading(canvas, in_capitals(page.heading), 260, canvas::colours::bone);
  draw_key_hints(canvas, hints_for(menu, is_for_gamepad));

  const canvas::Canvas::Zoom zoom(canvas, area.zoom);
  const MenuLayout layout = menu.layout_in(area);
  const std::vector<MenuRow> rows = menu.rows();
  for (std::size_t place = 0; place < layout.shown; ++place) {
    const MenuRow& row = rows[layout.first + place];
    const bool is_selected = layout.first + place == page.selected;
    const canvas::Rgba colour = !row.is_usable() ? canvas::colours::dim
                                : is_selected    ? canvas::colours::hint
                                                 : canvas::colours::bone;
    draw_menu_row({canvas, layout, layout.corner + canvas::Point(0, MenuLayout::row_height * place),
                   colour, is_selected},
                  row, is_selected && menu.awaits_control());
  }
  draw_scroll_bar(canvas, layout, rows.size());
  draw_menu_note(canvas, menu, layout, area.note_width / area.zoom);
}

}  // namespace zombs::render::ui
