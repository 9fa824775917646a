#pragma once

#include "tools/editor/workbench.hpp"

namespace zombs {

/// One use of a tool, from the press of a button to its release. It is one step of undo, and its
/// effect shows all along.
class ToolStroke {
public:
  struct Manner {
    bool builds_walls = false;  ///< A painting tool does, instead of using the material.
    bool adds = false;          ///< To the selection.
  };

  ToolStroke(Workbench& bench, const Pointing& at, Manner manner);

  void drag(const Pointing& to);
  void finish();
  void cancel();

  /// Its first and last cells, if the tool works on a rectangle of them.
  std::optional<std::pair<Cell, Cell>> rectangle() const;
  /// Its corners, if it is a band that selects.
  std::optional<Line> band() const;

private:
  void begin_selecting();
  void place_stamp();
  void select_within_band();

  Workbench& bench_;
  EditTool tool_;
  Manner manner_;
  Draft before_;
  std::vector<ThingRef> selected_before_;
  Pointing first_;
  Pointing last_;
};

bool paints(EditTool tool);

}  // namespace zombs
