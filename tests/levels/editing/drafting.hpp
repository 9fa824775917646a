#pragma once

#include <doctest/doctest.h>

#include "levels/editing/edits.hpp"
#include "levels/import/level_formats.hpp"
#include "messages/system/files.hpp"
#include "tests/levels/fixtures.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

inline const std::vector<editing::Entity>& shipped_palette() {
  static const std::vector<editing::Entity> palette = editing::palette_of(*shipped_rules());
  return palette;
}

inline editing::EntityRef put(editing::LevelDraft& draft, const std::string& caption, int x,
                              int z) {
  const auto stamp = std::ranges::find(
      shipped_palette(), caption,
      [](const editing::Entity& entity) { return entity.caption(shipped_names()); });
  REQUIRE(stamp != shipped_palette().end());
  return editing::place(draft, *stamp, {draft.floor_of({x, 0, z})}, *shipped_rules());
}

/// What a file's text becomes through an edit.
inline std::string after(const std::string& text,
                         const std::function<void(editing::LevelDraft&)>& edit) {
  editing::LevelDocument document(text, "level.toml");
  editing::LevelDraft draft = document.draft();
  edit(draft);
  document.change("edit", draft);
  return document.revision().text();
}

/// The lowest layer, with a space between its rows.
inline std::string ground_of(const editing::LevelDraft& draft) {
  std::string rows;
  levels::for_each_cell(Cell(0), {draft.size().x - 1, 0, draft.size().z - 1}, [&](Cell cell) {
    if (cell.x == 0 && cell.z > 0) rows += ' ';
    rows += levels::fill_legend[static_cast<std::size_t>(draft.fill(cell))];
  });
  return rows;
}

inline editing::LevelDraft solid_draft(int width, int depth) {
  return editing::LevelDocument::of({{width, 2, depth}, 1.5F}).draft();
}

}  // namespace zombs::testing
