#pragma once

#include "tools/editor/workbench.hpp"

namespace zombs {

/// Three pages: the fields of what is selected, the chain of objectives, and the level's own.
class PropertyPanel {
public:
  explicit PropertyPanel(Workbench& bench) : bench_(bench) {}

  /// Fills the current window.
  void show();

private:
  void show_selection();
  void show_fields(ThingRef ref);
  void show_stairs(ThingRef ref);
  void show_objectives();
  void show_settings(std::initializer_list<std::string_view> names);
  void show_size();

  Workbench& bench_;
  std::vector<ThingRef> last_selection_;
  bool is_selection_new_ = false;

  /// A size and a cell as they are being typed, and the draft's own when that began.
  struct Resizing {
    Cell from{};
    float from_metres = 0;
    Cell size{};
    float metres = 0;
    Cell shift{};
  } resizing_;
};

}  // namespace zombs
