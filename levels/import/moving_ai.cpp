#include <map>

#include <fmt/format.h>

#include "levels/format/grid_map.hpp"
#include "levels/import/level_formats.hpp"

namespace zombs::editing {
namespace {

bool is_passable(const LevelDraft& draft, Cell cell) {
  return !draft.is_solid(cell) && draft.is_solid(cell - levels::step_of(levels::level_up));
}

std::vector<std::string> other_layers(const LevelDraft& draft, int layer) {
  std::vector<std::string> ranges;
  for (const auto& [first, last] : {std::pair(0, layer - 1), {layer + 1, draft.size().y - 1}}) {
    if (first == last) ranges.push_back(fmt::format("layer {}", first));
    if (first < last) ranges.push_back(fmt::format("layers {} to {}", first, last));
  }
  return ranges;
}

std::vector<std::string> counts_of_entities(const LevelDraft& draft) {
  std::vector<std::string> counts;
  for (const std::string_view key : names_of(EntityKind{})) {
    const std::size_t count = draft.count(*kind_of_list(key));
    if (count > 0) counts.push_back(fmt::format("{} ({})", key, count));
  }
  return counts;
}

std::vector<std::string> names_of_settings(const LevelDraft& draft) {
  std::vector<std::string> names;
  for (const Value& setting : draft.settings().items) {
    // An import gives a map cells of the usual size.
    const bool is_kept =
        setting.key == "layers" ||
        (setting.key == "cell" && draft.cell_metres() == LevelDocument::usual_cell_metres);
    if (!is_kept && !kind_of_list(setting.key)) names.push_back(setting.key);
  }
  return names;
}

}  // namespace

LevelDocument import_moving_ai(const std::filesystem::path& file, const Rules& rules) {
  const levels::Grid map = levels::load_grid_map(file, rules);
  const Cell size(map.size().x, LevelDocument::usual_size.y, map.size().z);
  levels::Grid grid(size, LevelDocument::usual_cell_metres);
  levels::for_each_cell(Cell(0), size - 1,
                        [&](Cell cell) { grid.set(cell, map.fill({cell.x, 0, cell.z})); });
  return LevelDocument::of(grid);
}

std::string moving_ai_map(const LevelDraft& draft, int layer) {
  const Cell size = draft.size();
  std::string text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", size.z, size.x);
  levels::for_each_cell({0, layer, 0}, {size.x - 1, layer, size.z - 1}, [&](Cell cell) {
    text += is_passable(draft, cell) ? '.' : '@';
    if (cell.x == size.x - 1) text += '\n';
  });
  return text;
}

std::vector<std::string> left_out_of_moving_ai_map(const LevelDraft& draft, int layer) {
  std::map<levels::Fill, int> styled;
  int floorless = 0;
  levels::for_each_cell({0, layer, 0}, {draft.size().x - 1, layer, draft.size().z - 1},
                        [&](Cell cell) {
                          if (draft.is_solid(cell)) return;
                          if (!is_passable(draft, cell)) {
                            ++floorless;
                          } else if (draft.fill(cell) != levels::Fill::ward) {
                            ++styled[draft.fill(cell)];
                          }
                        });
  std::vector<std::string> styles;
  styles.reserve(styled.size());
  for (const auto& [fill, count] : styled) {
    styles.push_back(fmt::format("{} ({})", name_of(fill), count));
  }

  std::vector<std::string> warnings;
  const auto warn = [&](std::string_view about, const std::vector<std::string>& items) {
    if (items.empty()) return;
    warnings.push_back(printable(fmt::format("{}: {}", about, fmt::join(items, ", "))));
  };
  warn("heights that are left out", other_layers(draft, layer));
  warn("things that are left out", counts_of_entities(draft));
  warn("settings that are left out", names_of_settings(draft));
  warn("kinds of cell that become plain floor", styles);
  if (floorless > 0) {
    warn("open cells that become walls, since they have no floor", {std::to_string(floorless)});
  }
  return warnings;
}

}  // namespace zombs::editing
