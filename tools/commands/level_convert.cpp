#include "tools/commands/level_convert.hpp"

#include <fmt/core.h>

#include "levels/import/level_formats.hpp"
#include "levels/import/moving_ai.hpp"
#include "messages/codec/files.hpp"
#include "messages/codec/json.hpp"

namespace zombs {
namespace {

struct Conversion {
  Cell size{};
  std::vector<std::string> remarks;
  ZOMBS_FIELDS(size, remarks)
};

/// What has no extension, such as a pipe, gets a level.
LevelFormat format_to_write(const std::filesystem::path& file) {
  const std::optional<LevelFormat> format =
      file.has_extension() ? format_of(file) : LevelFormat::level;
  if (format && format != LevelFormat::tiled) return *format;
  throw BadInput(file.string(), "only a level's .toml and a Moving AI .map can be written");
}

/// A level that was read from its own kind of file is copied as it was written: the editor's
/// mending of its rows would lose what they held.
std::string level_text(LevelDocument& document) {
  if (document.path.empty()) return document.edition().text();
  document.remarks.clear();
  return document.edition().manuscript->text();
}

}  // namespace

ExitStatus run(const LevelConvertOptions& options, const Invocation& invocation) {
  const LevelFormat format = format_to_write(options.to);
  LevelDocument document =
      open_level(invocation.data.find_level(options.from), *invocation.data.rules(), options.walls);
  const Cell size = document.draft().size();
  if (options.layer >= size.y) {
    throw BadInput("--layer", fmt::format("the level's top layer is {}", size.y - 1));
  }
  if (format == LevelFormat::level) {
    write_file(options.to, level_text(document));
  } else {
    write_file(options.to, moving_ai_map(document.draft(), options.layer));
    for (const std::string& loss : left_out_of_moving_ai_map(document.draft(), options.layer)) {
      document.remarks.push_back(located(options.to.string(), {}, loss));
    }
  }
  for (const std::string& remark : document.remarks) fmt::print(stderr, "{}\n", remark);
  if (invocation.json) fmt::print("{}\n", to_json(Conversion{size, document.remarks}));
  return ExitStatus::success;
}

}  // namespace zombs
