#include "tools/editor/edit_commands.hpp"

#include <fmt/core.h>

namespace zombs {
namespace {

std::vector<Thing> selected_things(const Workbench& bench) {
  std::vector<Thing> things;
  things.reserve(bench.selection.size());
  for (const ThingRef ref : bench.selection) things.push_back(bench.draft()[ref]);
  return things;
}

void delete_selection(Workbench& bench) {
  bench.edit("delete", [&](Draft& draft) { draft.remove(std::exchange(bench.selection, {})); });
}

/// The first of them lands under the cursor, and the rest keep their places round it.
void paste_at_cursor(Workbench& bench, std::span<const Thing> things) {
  const Draft& draft = bench.draft();
  const Vec3 first = things.front().position().value_or(Vec3(0));
  Vec3 offset = bench.snapped_offset(flattened(bench.cursor->foothold.position - first, level_up));
  if (!bench.is_on_plan(things.front())) {
    offset.y = static_cast<float>(bench.layer - draft.cell_at(first, things.front().up()).y) *
               draft.cell_metres();
  }
  bench.edit("paste", [&](Draft& next) { bench.select(paste(next, things, offset)); });
}

/// Indices mean other things once the lists have changed.
void travel(Workbench& bench, void (LevelDocument::*step)()) {
  const std::size_t count = bench.draft().all_things().size();
  (bench.document.*step)();
  if (bench.draft().all_things().size() != count) bench.selection.clear();
}

}  // namespace

EditorMenu edit_menu(Workbench& bench, std::vector<Thing>& clipboard) {
  const LevelDocument& document = bench.document;
  const bool has_selection = !bench.selection.empty();
  const auto redo = [&] { travel(bench, &LevelDocument::redo); };
  const auto copy = [&] { clipboard = selected_things(bench); };
  const auto cut = [&bench, copy] {
    copy();
    delete_selection(bench);
  };
  const auto select_all = [&] {
    bench.selection = bench.draft().all_things();
    std::erase_if(bench.selection,
                  [&](ThingRef ref) { return !bench.is_on_plan(bench.draft()[ref]); });
  };
  const auto let_go = [&] {
    bench.selection.clear();
    bench.route_ends.reset();
    bench.notice = {};
    bench.tool = EditTool::select;
  };
  return {"Edit",
          {{fmt::format("Undo {}", document.undo_label()), SDLK_z, KMOD_CTRL,
            [&] { travel(bench, &LevelDocument::undo); }, !document.undo_label().empty()},
           {fmt::format("Redo {}", document.redo_label()), SDLK_y, KMOD_CTRL, redo,
            !document.redo_label().empty()},
           {"Cut", SDLK_x, KMOD_CTRL, cut, has_selection},
           {"Copy", SDLK_c, KMOD_CTRL, copy, has_selection},
           {"Paste at the cursor", SDLK_v, KMOD_CTRL, [&] { paste_at_cursor(bench, clipboard); },
            !clipboard.empty() && bench.cursor},
           {"Duplicate at the cursor", SDLK_d, KMOD_CTRL,
            [&] { paste_at_cursor(bench, selected_things(bench)); }, has_selection && bench.cursor},
           {"Delete", SDLK_DELETE, 0, [&] { delete_selection(bench); }, has_selection},
           {"Select all", SDLK_a, KMOD_CTRL, select_all},
           {"Select nothing", SDLK_ESCAPE, 0, let_go}}};
}

EditorMenu arrange_menu(Workbench& bench) {
  const auto turning = [&](const char* label, unsigned modifiers, float degrees) {
    return EditorCommand{label, SDLK_t, modifiers, [&bench, degrees] {
                           if (bench.tool == EditTool::place) return turn(bench.stamp, -degrees);
                           bench.edit("turn", [&](Draft& draft) {
                             draft.change(bench.selection,
                                          [&](Thing& thing) { turn(thing, -degrees); });
                           });
                         }};
  };
  const auto nudging = [&](const char* label, SDL_Keycode key, unsigned modifiers, Axis way) {
    return EditorCommand{
        label, key, modifiers,
        [&bench, way] {
          const Vec3 offset = direction_of(way) * bench.snap_metres();
          bench.edit("move", [&](Draft& draft) { move_things(draft, bench.selection, offset); });
        },
        !bench.selection.empty()};
  };
  return {"Arrange",
          {turning("Turn by 90°", 0, 90), turning("Turn by 15°", KMOD_SHIFT, 15),
           nudging("Move north", SDLK_UP, 0, Axis::minus_z),
           nudging("Move south", SDLK_DOWN, 0, Axis::plus_z),
           nudging("Move west", SDLK_LEFT, 0, Axis::minus_x),
           nudging("Move east", SDLK_RIGHT, 0, Axis::plus_x),
           nudging("Raise", SDLK_UP, KMOD_SHIFT, Axis::plus_y),
           nudging("Lower", SDLK_DOWN, KMOD_SHIFT, Axis::minus_y)}};
}

}  // namespace zombs
