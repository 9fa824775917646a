#include "tools/commands/level_convert.hpp"

#include <fmt/core.h>

#include "levels/drafts/level_formats.hpp"
#include "messages/codec/files.hpp"
#include "messages/codec/json.hpp"

namespace zombs {
namespace {

struct Conversion {
  Cell size{};
  std::vector<std::string> remarks;
  ZOMBS_FIELDS(size, remarks)
};

}  // namespace

ExitStatus run(const LevelConvertOptions& options, const Invocation& invocation) {
  const LevelFormat format = format_of(options.to);
  if (format == LevelFormat::tiled) {
    throw BadInput(options.to.string(), "only a level's .toml and a Moving AI .map can be written");
  }
  LevelDocument document =
      open_level(invocation.data.find_level(options.from), *invocation.data.rules());
  const Cell size = document.draft().size();
  if (options.layer >= size.y) {
    throw BadInput("--layer", fmt::format("the level's top layer is {}", size.y - 1));
  }
  if (format == LevelFormat::level) {
    document.save_as(options.to);
  } else {
    write_file(options.to, moving_ai_map(document.draft(), options.layer));
  }
  for (const std::string& remark : document.remarks) fmt::print(stderr, "{}\n", remark);
  if (invocation.json) fmt::print("{}\n", to_json(Conversion{size, document.remarks}));
  return ExitStatus::success;
}

}  // namespace zombs
