#include "tools/cli/commands/level_path.hpp"

#include <fmt/core.h>

#include "levels/format/grid_map.hpp"
#include "levels/navigation/subgoal_search.hpp"

namespace zombs {

ExitStatus run(const LevelPathOptions& options, const Invocation& invocation) {
  const Grid grid = load_grid_map(options.map, *invocation.data.rules());
  const std::vector<GridQuery> queries = load_grid_queries(options.queries, grid);
  SubgoalSearch search(grid);
  for (const GridQuery& query : queries) {
    const std::span<const Cell> path = search.find(query.start, query.goal);
    const std::string number = path.empty() ? "null" : fmt::format("{:.8f}", path_length(path));
    if (invocation.json) {
      fmt::print("{{\"length\":{}}}\n", number);
    } else {
      fmt::print("({}, {}) to ({}, {}): {}\n", query.start.x, query.start.z, query.goal.x,
                 query.goal.z, path.empty() ? "no path" : number);
    }
  }
  return ExitStatus::success;
}

}  // namespace zombs
