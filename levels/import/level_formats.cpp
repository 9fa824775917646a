#include "levels/import/level_formats.hpp"

#include "levels/import/tiled_values.hpp"
#include "messages/system/files.hpp"

namespace zombs::editing {
namespace {

LevelDocument read_document(const std::filesystem::path& file, LevelFormat format,
                            const Rules& rules, std::span<const std::string> walls) {
  if (format == LevelFormat::tiled) return import_tiled(file, rules, walls);
  if (!walls.empty()) throw BadInput(file.string(), "is no Tiled map, so --walls cannot apply");
  if (format == LevelFormat::moving_ai) return import_moving_ai(file, rules);
  return {system::read_text_file(file, max_level_bytes), file.string()};
}

}  // namespace

std::optional<LevelFormat> format_of(const std::filesystem::path& file) {
  const std::string extension = tiled::plain_words(file.extension().string());
  if (extension == ".toml") return LevelFormat::level;
  if (extension == ".map") return LevelFormat::moving_ai;
  for (const std::string_view each : {".tmx", ".xml", ".tmj", ".json"}) {
    if (extension == each) return LevelFormat::tiled;
  }
  return std::nullopt;
}

LevelDocument open_level(const std::filesystem::path& file, const Rules& rules,
                         std::span<const std::string> walls) {
  const LevelFormat format = format_of(file).value_or(LevelFormat::level);
  LevelDocument document = read_document(file, format, rules, walls);
  document.name = file.stem().string();
  if (format == LevelFormat::level) {
    document.path = file;
  } else {
    document.mark_modified();
  }
  return document;
}

}  // namespace zombs::editing
