#pragma once

#include <functional>
#include <string>
#include <vector>

#include "render/input/text_field.hpp"

namespace zombs::render::ui {

/// Something to do, to set or to type.
struct MenuRow {
  std::string label;
  std::string note;  ///< Shown under the menu while the row is selected.
  std::function<void()> choose;
  std::string value;
  std::function<void(int step)> turn;  ///< Also what choosing does, without `choose`.
  std::function<void(float share)> slide;
  float share = 0;  ///< With `slide`: how full its bar is.
  std::vector<std::string> key_caps;
  input::TextField* field = nullptr;

  bool is_usable() const { return choose || turn || field != nullptr; }
};

struct MenuPage {
  static constexpr float narrow = 380;
  static constexpr float wide = 580;
  static constexpr float widest = 780;

  std::string heading;
  /// Called whenever they are needed, so they always show how things stand.
  std::function<std::vector<MenuRow>()> rows;
  std::size_t selected = 0;
  float width = wide;
  bool shows_game = false;   ///< The game is not dimmed, so that the settings' effect can be seen.
  bool can_be_left = false;  ///< Of a first page: a game waits behind it.
};

/// A row that goes round `captions`. `value` is an index into them, or an enumeration.
template <class T>
MenuRow choice_row(MenuRow row, const std::vector<std::string>& captions, T& value) {
  row.value = captions.at(static_cast<std::size_t>(value));
  row.turn = [&value, count = captions.size()](int step) {
    value = static_cast<T>((static_cast<std::size_t>(value) + count + step) % count);
  };
  return row;
}

}  // namespace zombs::render::ui
