#pragma once

#include <optional>

#include "render/input/gamepads.hpp"
#include "render/ui/menu/menu_layout.hpp"
#include "render/ui/menu/menu_page.hpp"

namespace zombs::render::ui {

/// A stack of pages that can be used with the keyboard, the mouse or a gamepad alone. It ignores
/// the keys used in play, so that a late key press chooses nothing. It cannot be copied or moved,
/// because its rows point to it.
class Menu {
public:
  /// A message shown under the menu in place of the note, until the player does something.
  struct Status {
    std::string text;
    bool is_bad = false;
  };

  Menu() = default;
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  /// Pushes a page on the stack. All but the first end with a row that goes back.
  void open(MenuPage page);
  void close();
  void tell(Status status) { status_ = std::move(status); }
  /// Gives `take` the next control to be pressed, unless that is one that backs out.
  void await_control(std::function<void(settings::Control)> take) {
    take_control_ = std::move(take);
  }

  /// It must be open. Returns whether the player backs out of the first page.
  bool handle(const SDL_Event& event, const MenuArea& area);

  bool is_open() const { return !stack_.empty(); }
  bool is_on_first_page() const { return stack_.size() == 1; }
  bool awaits_control() const { return take_control_ != nullptr; }
  const MenuPage& page() const { return stack_.back().page; }
  std::vector<MenuRow> rows() const;
  MenuRow selected() const { return rows().at(page().selected); }
  const Status& status() const { return status_; }
  MenuLayout layout_in(const MenuArea& area) const;

private:
  struct OpenPage {
    MenuPage page;
    std::size_t first_shown = 0;
  };

  void take_control(settings::Control control);
  void press(settings::Control control, const MenuLayout& layout);
  void nudge(input::Nudge way);
  void choose();
  void click(canvas::Point place, const MenuLayout& layout);
  void move_pointer(canvas::Point place, const MenuLayout& layout);
  bool point_at(canvas::Point place, const MenuLayout& layout);
  void scroll_to(std::ptrdiff_t first, const MenuLayout& layout);

  std::vector<OpenPage> stack_;
  MenuRow back_row_{"Back", "", [this] { stack_.pop_back(); }};
  Status status_;
  std::function<void(settings::Control)> take_control_;
  std::optional<canvas::Point> pointer_;
  bool is_sliding_ = false;
};

}  // namespace zombs::render::ui
