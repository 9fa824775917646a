#include "render/ui/menu/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <SDL_events.h>

namespace zombs::render::ui {
namespace {

std::optional<input::Nudge> nudge_in(const SDL_Event& event) {
  if (event.type == input::nudge_event) return static_cast<input::Nudge>(event.user.code);
  if (event.type != SDL_KEYDOWN) return std::nullopt;
  switch (event.key.keysym.scancode) {
    case SDL_SCANCODE_UP: return input::Nudge::up;
    case SDL_SCANCODE_DOWN: return input::Nudge::down;
    case SDL_SCANCODE_LEFT: return input::Nudge::left;
    case SDL_SCANCODE_RIGHT: return input::Nudge::right;
    default: return std::nullopt;
  }
}

float share_of_bar(float across, const MenuLayout& layout) {
  return (across - layout.bar_left()) / layout.bar_width();
}

}  // namespace

void Menu::open(MenuPage page) {
  stack_.push_back({std::move(page)});
  status_ = {};
}

void Menu::close() {
  stack_.clear();
  take_control_ = nullptr;
  pointer_.reset();
  is_sliding_ = false;
}

std::vector<MenuRow> Menu::rows() const {
  std::vector<MenuRow> all = page().rows();
  if (!is_on_first_page()) all.push_back(back_row_);
  return all;
}

MenuLayout Menu::layout_in(const MenuArea& area) const {
  const float room = (area.height / area.zoom - MenuLayout::note_height) / MenuLayout::row_height;
  const std::size_t count = rows().size();
  const std::size_t shown = std::clamp<std::size_t>(std::max(room, 1.0F), 1, count);
  const std::size_t chosen = page().selected;
  const std::size_t first =
      std::clamp(stack_.back().first_shown, std::max(chosen + 1, shown) - shown,
                 std::min(chosen, count - shown));
  return {area.top_centre / area.zoom - canvas::Point(page().width / 2, 0), page().width, first,
          shown};
}

bool Menu::handle(const SDL_Event& event, const MenuArea& area) {
  if (event.type == SDL_WINDOWEVENT) pointer_.reset();
  const std::optional<settings::Control> control = settings::pressed_in(event);
  if (awaits_control()) {
    if (control) take_control(*control);
    return false;
  }
  const MenuLayout layout = layout_in(area);
  stack_.back().first_shown = layout.first;
  const std::optional<input::Nudge> way = nudge_in(event);
  if (control || way) status_ = {};
  if (input::TextField* field = selected().field) field->handle(event);

  if (way) {
    nudge(*way);
  } else if (control == settings::on_key(SDL_SCANCODE_ESCAPE) ||
             control == settings::on_pad(SDL_CONTROLLER_BUTTON_B)) {
    if (is_on_first_page()) return true;
    stack_.pop_back();
  } else if (control == settings::on_mouse(SDL_BUTTON_LEFT)) {
    click(canvas::Point(event.button.x, event.button.y) / area.zoom - layout.corner, layout);
  } else if (control) {
    press(*control, layout);
  } else if (event.type == SDL_MOUSEBUTTONUP) {
    is_sliding_ = false;
  } else if (event.type == SDL_MOUSEMOTION) {
    // SDL reports motion for a still pointer when it is released from capture, or the window
    // changes.
    const canvas::Point place(event.motion.x, event.motion.y);
    if (std::exchange(pointer_, place).value_or(place) != place)
      move_pointer(place / area.zoom - layout.corner, layout);
  }
  return false;
}

void Menu::take_control(settings::Control control) {
  if (settings::can_be_bound(control)) return std::exchange(take_control_, nullptr)(control);
  if (control == settings::on_key(SDL_SCANCODE_ESCAPE) ||
      control == settings::on_pad(SDL_CONTROLLER_BUTTON_START))
    take_control_ = nullptr;
}

void Menu::press(settings::Control control, const MenuLayout& layout) {
  const auto first = static_cast<std::ptrdiff_t>(layout.first);
  if (control == settings::on_mouse(settings::wheel_up)) scroll_to(first - 1, layout);
  if (control == settings::on_mouse(settings::wheel_down)) scroll_to(first + 1, layout);
  if (control == settings::on_mouse(SDL_BUTTON_RIGHT) && !is_on_first_page()) stack_.pop_back();
  if (control == settings::on_key(SDL_SCANCODE_RETURN) ||
      control == settings::on_key(SDL_SCANCODE_KP_ENTER) ||
      control == settings::on_pad(SDL_CONTROLLER_BUTTON_A)) {
    choose();
  }
}

void Menu::nudge(input::Nudge way) {
  if (way == input::Nudge::up || way == input::Nudge::down) {
    const std::size_t count = rows().size();
    std::size_t& chosen = stack_.back().page.selected;
    chosen = (chosen + (way == input::Nudge::up ? count - 1 : 1)) % count;
  } else if (const MenuRow row = selected(); row.turn) {
    row.turn(way == input::Nudge::left ? -1 : 1);
  }
}

// NOLINTNEXTLINE(readability-make-member-function-const): a row may change the menu that it is in.
void Menu::choose() {
  const MenuRow row = selected();
  if (row.choose) return row.choose();
  if (row.turn && !row.slide) row.turn(1);
}

void Menu::click(canvas::Point place, const MenuLayout& layout) {
  const canvas::Point beside = (place - canvas::Point(layout.width, 0)) /
                               canvas::Point(MenuLayout::scroll_bar_reach, layout.height());
  if (beside == glm::clamp(beside, 0.0F, 1.0F)) {
    return scroll_to(std::lround(beside.y * rows().size() - layout.shown / 2.0F), layout);
  }
  if (!point_at(place, layout)) return;
  const MenuRow row = selected();
  for (const int step : {-1, 1}) {
    if (row.turn && std::abs(place.x - layout.arrow(step)) < MenuLayout::arrow_reach)
      return row.turn(step);
  }
  const float share = share_of_bar(place.x, layout);
  is_sliding_ = row.slide && share >= 0 && share <= 1;
  is_sliding_ ? row.slide(share) : choose();
}

void Menu::move_pointer(canvas::Point place, const MenuLayout& layout) {
  if (const MenuRow row = selected(); is_sliding_ && row.slide) {
    row.slide(std::clamp(share_of_bar(place.x, layout), 0.0F, 1.0F));
  } else {
    point_at(place, layout);
  }
}

bool Menu::point_at(canvas::Point place, const MenuLayout& layout) {
  if (place.x < 0 || place.x >= layout.width || place.y < 0 || place.y >= layout.height())
    return false;
  stack_.back().page.selected =
      layout.first + std::min<std::size_t>(place.y / MenuLayout::row_height, layout.shown - 1);
  return true;
}

void Menu::scroll_to(std::ptrdiff_t first, const MenuLayout& layout) {
  OpenPage& top = stack_.back();
  top.first_shown =
      std::min<std::size_t>(std::max<std::ptrdiff_t>(first, 0), rows().size() - layout.shown);
  top.page.selected =
      std::clamp(top.page.selected, top.first_shown, top.first_shown + layout.shown - 1);
}

}  // namespace zombs::render::ui
