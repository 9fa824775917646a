#pragma once

#include "tools/editor/workbench.hpp"

namespace zombs {

/// The key that takes up each tool.
inline constexpr std::string_view tool_keys = "VBROFPM";

/// The tools, the layer, and the materials or things to use.
class Toolbox {
public:
  explicit Toolbox(Workbench& bench) : bench_(bench) {}

  /// Fills the current window.
  void show();
  /// What is typed next finds a thing to place.
  void begin_search();

private:
  void show_tools();
  void show_overlay();
  void show_materials();
  void show_palette();

  Workbench& bench_;
  std::string search_;
  bool wants_search_ = false;
};

}  // namespace zombs
