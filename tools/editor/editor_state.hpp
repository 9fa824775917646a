#pragma once

#include <utility>

#include "levels/editing/edits.hpp"
#include "levels/editing/trigger_sites.hpp"
#include "levels/editing/validation.hpp"

namespace zombs::editor {

ZOMBS_ENUM(EditTool, select, brush, rectangle, room, fill, place, route)
ZOMBS_ENUM(PlanOverlay, none, walking, keys)
/// Where in its cell a click on the plan puts a thing.
ZOMBS_ENUM(Mounting, floor, wall, ceiling)
ZOMBS_ENUM(Snap, cell, half, quarter, off)

/// What the mouse is over, in either view.
struct PointerHit {
  Cell cell{};
  editing::Placement placement;  ///< Not yet snapped.
  std::optional<editing::EntityRef> entity;
  /// Over a corner of the selected region, it is the opposite one, which stays put in a drag.
  std::optional<Vec3> far_corner;
};

/// A part of a trigger that the next click will fill in.
struct Picking {
  enum class Aim { watched, commanded, address, position };

  Aim aim{};
  editing::EntityRef trigger;
  editing::FieldPath path;  ///< Of the field, or of the list that gets a send.
  float metres_up = 0;      ///< From the surface, for a position.
};

/// The state that the editor's views and panels share: the level, the tool and the selection.
struct EditorState {
  EditorState(const editing::ValidationContext& known, editing::LevelDocument opened);

  const editing::LevelDraft& draft() const { return document.draft(); }
  const Rules& rules() const { return *game.rules; }

  /// Makes a step of undo out of what `change` does to a draft.
  template <class Change>
  void edit(const std::string& label, Change&& change) {
    editing::LevelDraft next = draft();
    std::forward<Change>(change)(next);
    document.change(label, std::move(next));
  }

  /// Brings the layer and the selection back within the draft, as after an undo.
  void tidy();

  bool is_on_plan(const editing::Entity& entity) const;
  bool is_on_plan(Vec3 place, Axis up = levels::level_up) const;
  bool is_selected(editing::EntityRef ref) const {
    return std::ranges::binary_search(selection, ref);
  }
  void select(std::vector<editing::EntityRef> refs);
  /// Selects it, and brings it into both views.
  void go_to(editing::EntityRef ref);
  /// Makes the first thing in the palette that has this caption the one to place.
  void take_stamp(std::string_view caption);

  editing::Placement snapped(editing::Placement placement) const;
  Vec3 snapped_offset(Vec3 offset) const;
  float snap_metres() const;

  /// One for each of the draft's triggers.
  const std::vector<editing::TriggerSite>& trigger_sites() const;
  /// Null if the last review found none.
  const editing::LevelProblem* worst_problem_of(editing::EntityRef ref) const;

  void say(std::string text) { notice = {std::move(text)}; }
  void warn(std::string text) { notice = {std::move(text), true}; }

  const editing::ValidationContext& game;
  editing::LevelDocument document;
  Shared<editing::ValidationReport>
      review;  ///< The newest, which may be a few edits behind. Null at first.

  EditTool tool = EditTool::select;
  levels::Fill material = levels::Fill::ward;
  std::vector<editing::Entity> palette;
  editing::Entity stamp;  ///< What the place tool places.
  Mounting mounting = Mounting::floor;
  Snap snap = Snap::cell;
  int layer = 0;
  int height = 1;  ///< How many layers, from that one up, are painted and shown.
  PlanOverlay overlay = PlanOverlay::none;

  std::vector<editing::EntityRef> selection;  ///< Sorted.
  std::optional<PointerHit> cursor;           ///< Where the mouse last was over the level.
  std::optional<levels::Line> route_ends;
  std::optional<Picking> picking;

  /// A place that a view is asked to show. The view clears it once it has.
  std::optional<Vec3> plan_focus;
  std::optional<Vec3> scene_focus;

  struct Notice {
    std::string text;
    bool is_bad = false;
  } notice;

private:
  /// The sites, and the draft that they were worked out for.
  mutable std::optional<std::pair<editing::LevelDraft, std::vector<editing::TriggerSite>>> sites_;
};

}  // namespace zombs::editor
