#pragma once

#include <optional>

#include "render/input/gamepads.hpp"
#include "render/ui/menu/menu_layout.hpp"
#include "render/ui/menu/menu_page.hpp"

namespace zombs {

/// A pile of pages, for the keyboard, the mouse or a gamepad alone. It heeds no key that is used in
/// play, so a finger that is still moving chooses nothing. Rows point to their menu, so it stays
/// where it is.
class Menu {
public:
  /// Under the menu in place of the note, until the player does something.
  struct Tidings {
    std::string text;
    bool is_bad = false;
  };

  Menu() = default;
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  /// Lays a page on the pile. All but the first end with a row that goes back.
  void open(MenuPage page);
  void close();
  void tell(Tidings tidings) { tidings_ = std::move(tidings); }
  /// Gives `take` the next control to be pressed, unless that is one that backs out.
  void await_control(std::function<void(Control)> take) { take_control_ = std::move(take); }

  /// It must be open. Returns whether the player backs out of the first page.
  bool handle(const SDL_Event& event, const MenuArea& area);

  bool is_open() const { return !pile_.empty(); }
  bool is_on_first_page() const { return pile_.size() == 1; }
  bool awaits_control() const { return take_control_ != nullptr; }
  const MenuPage& page() const { return pile_.back().page; }
  std::vector<MenuRow> rows() const;
  MenuRow selected() const { return rows().at(page().selected); }
  const Tidings& tidings() const { return tidings_; }
  MenuLayout layout_in(const MenuArea& area) const;

private:
  struct Sheet {
    MenuPage page;
    std::size_t first_shown = 0;
  };

  void take_control(Control control);
  void press(Control control, const MenuLayout& layout);
  void nudge(Nudge way);
  void choose();
  void click(Point place, const MenuLayout& layout);
  void move_pointer(Point place, const MenuLayout& layout);
  bool point_at(Point place, const MenuLayout& layout);
  void scroll_to(std::ptrdiff_t first, const MenuLayout& layout);

  std::vector<Sheet> pile_;
  MenuRow back_row_{"Back", "", [this] { pile_.pop_back(); }};
  Tidings tidings_;
  std::function<void(Control)> take_control_;
  std::optional<Point> pointer_;
  bool is_sliding_ = false;
};

}  // namespace zombs
