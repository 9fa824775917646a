#include "tools/cli/commands/level_convert.hpp"

#include <fmt/core.h>

#include "levels/import/level_formats.hpp"
#include "levels/import/moving_ai.hpp"
#include "messages/codec/json.hpp"
#include "messages/system/files.hpp"

namespace zombs {
namespace {

struct Conversion {
  Cell size{};
  std::vector<std::string> remarks;
  ZOMBS_FIELDS(size, remarks)
};

/// A level that was read from its own kind of file is copied as it was written: the editor's
/// mending of its rows would lose what they held.
std::string level_text(LevelDocument& document) {
  if (document.path.empty()) return document.edition().text();
  document.remarks.clear();
  return document.edition().manuscript->text();
}

}  // namespace

FileKind kind_of_conversion(const std::filesystem::path& to) {
  // What has no extension, such as a pipe, gets a level.
  const std::optional<LevelFormat> format = to.has_extension() ? format_of(to) : LevelFormat::level;
  if (!format || format == LevelFormat::tiled || format_of(follow_links(to)) == LevelFormat::tiled)
    throw BadInput(to.string(), "only a level's .toml and a Moving AI .map can be written");
  return format == LevelFormat::level ? FileKind::level : FileKind::moving_ai_map;
}

ExitStatus run(const LevelConvertOptions& options, const Invocation& invocation) {
  LevelDocument document =
      open_level(invocation.data.find_level(options.from), *invocation.data.rules(), options.walls);
  const Cell size = document.draft().size();
  if (options.layer >= size.y) {
    throw BadInput("--layer", fmt::format("the level's top layer is {}", size.y - 1));
  }
  if (kind_of_conversion(options.to) == FileKind::level) {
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
