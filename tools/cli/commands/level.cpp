#include <fmt/core.h>

#include "levels/format/grid_map.hpp"
#include "levels/import/level_formats.hpp"
#include "levels/navigation/subgoal_search.hpp"
#include "messages/codec/json.hpp"
#include "messages/system/files.hpp"
#include "tools/check/level_check.hpp"
#include "tools/cli/commands/asset_commands.hpp"

namespace zombs::cli {
namespace {

struct Conversion {
  Cell size{};
  std::vector<std::string> remarks;
  ZOMBS_FIELDS(size, remarks)
};

/// A level that was read from its own kind of file is copied as it was written: the editor's
/// mending of its rows would lose what they held.
std::string level_text(editing::LevelDocument& document) {
  if (document.path.empty()) return document.revision().text();
  document.warnings.clear();
  return document.revision().source->text();
}

}  // namespace

ExitStatus run(const LevelCheckOptions& options, const Invocation& invocation) {
  const check::LevelReport report =
      check::check_floors(invocation.data.floor_files(options.level), *invocation.data.rules());
  for (const check::LevelProblem& problem : report.problems)
    fmt::print(stderr, "{}\n", problem.in_words());
  if (invocation.json) {
    fmt::print("{}\n", to_json(report));
  } else if (report.ok) {
    fmt::print("{}: every key and objective can be reached in order (floors: {}, objectives: {})\n",
               printable(options.level), report.floors, report.objectives);
  }
  return report.ok ? ExitStatus::success : ExitStatus::check_failed;
}

FileKind kind_of_conversion(const std::filesystem::path& to) {
  // What has no extension, such as a pipe, gets a level.
  const std::optional<editing::LevelFormat> format =
      to.has_extension() ? editing::format_of(to) : editing::LevelFormat::level;
  if (!format || format == editing::LevelFormat::tiled ||
      editing::format_of(system::follow_links(to)) == editing::LevelFormat::tiled)
    throw BadInput(to.string(), "only a level's .toml and a Moving AI .map can be written");
  return format == editing::LevelFormat::level ? FileKind::level : FileKind::moving_ai_map;
}

ExitStatus run(const LevelConvertOptions& options, const Invocation& invocation) {
  editing::LevelDocument document = editing::open_level(invocation.data.levels().find(options.from),
                                                        *invocation.data.rules(), options.walls);
  const Cell size = document.draft().size();
  if (options.layer >= size.y) {
    throw BadInput("--layer", fmt::format("the level's top layer is {}", size.y - 1));
  }
  if (kind_of_conversion(options.to) == FileKind::level) {
    system::write_file(options.to, level_text(document));
  } else {
    system::write_file(options.to, editing::moving_ai_map(document.draft(), options.layer));
    for (const std::string& loss :
         editing::left_out_of_moving_ai_map(document.draft(), options.layer)) {
      document.warnings.push_back(located(options.to.string(), {}, loss));
    }
  }
  for (const std::string& remark : document.warnings) fmt::print(stderr, "{}\n", remark);
  if (invocation.json) fmt::print("{}\n", to_json(Conversion{size, document.warnings}));
  return ExitStatus::success;
}

ExitStatus run(const LevelPathOptions& options, const Invocation& invocation) {
  const levels::Grid grid = levels::load_grid_map(options.map, *invocation.data.rules());
  const std::vector<levels::GridQuery> queries = levels::load_grid_queries(options.queries, grid);
  levels::SubgoalSearch search(grid);
  for (const levels::GridQuery& query : queries) {
    const std::span<const Cell> path = search.find(query.start, query.goal);
    const std::string number =
        path.empty() ? "null" : fmt::format("{:.8f}", levels::path_length(path));
    if (invocation.json) {
      fmt::print("{{\"length\":{}}}\n", number);
    } else {
      fmt::print("({}, {}) to ({}, {}): {}\n", query.start.x, query.start.z, query.goal.x,
                 query.goal.z, path.empty() ? "no path" : number);
    }
  }
  return ExitStatus::success;
}

}  // namespace zombs::cli
