#include "levels/drafts/level_formats.hpp"

#include <cctype>

#include <fmt/core.h>

#include "levels/drafts/tiled_map.hpp"
#include "levels/grid_map.hpp"
#include "messages/codec/files.hpp"
#include "messages/codec/json_reader.hpp"

namespace zombs {
namespace {

LevelDocument import_moving_ai(const std::filesystem::path& file, const Rules& rules) {
  const Grid map = load_grid_map(file, rules);
  const Cell size(map.size().x, LevelDocument::usual_size.y, map.size().z);
  Grid grid(size, LevelDocument::usual_cell_metres);
  for_each_cell(Cell(0), size - 1,
                [&](Cell cell) { grid.set(cell, map.fill({cell.x, 0, cell.z})); });
  return LevelDocument::of(grid);
}

LevelDocument read_document(const std::filesystem::path& file, const Rules& rules) {
  if (format_of(file) == LevelFormat::moving_ai) return import_moving_ai(file, rules);
  std::string text = read_text_file(file, max_level_bytes);
  if (format_of(file) == LevelFormat::level) return {std::move(text), file.string()};
  return import_tiled(parse_json(text, file.string()), rules);
}

}  // namespace

LevelFormat format_of(const std::filesystem::path& file) {
  std::string extension = file.extension().string();
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (extension == ".map") return LevelFormat::moving_ai;
  return extension == ".json" || extension == ".tmj" ? LevelFormat::tiled : LevelFormat::level;
}

LevelDocument open_level(const std::filesystem::path& file, const Rules& rules) {
  LevelDocument document = read_document(file, rules);
  document.name = file.stem().string();
  if (format_of(file) == LevelFormat::level) {
    document.path = file;
  } else {
    document.mark_modified();
  }
  return document;
}

std::string moving_ai_map(const Draft& draft, int layer) {
  const Cell size = draft.size();
  std::string text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", size.z, size.x);
  for_each_cell({0, layer, 0}, {size.x - 1, layer, size.z - 1}, [&](Cell cell) {
    text += !draft.is_solid(cell) && draft.is_solid(cell - step_of(level_up)) ? '.' : '@';
    if (cell.x == size.x - 1) text += '\n';
  });
  return text;
}

}  // namespace zombs
