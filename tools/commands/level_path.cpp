#include "tools/commands/level_path.hpp"

#include <fmt/core.h>

#include "levels/grid_map.hpp"
#include "levels/search.hpp"

namespace zombs {

ExitStatus run(const LevelPathOptions& options, const Invocation& invocation) {
  const Shared<Level> level = load_grid_map(options.map, *invocation.data.rules());
  const WalkGraph& graph = level->graph();
  Search search(*level);
  for (const GridQuery& query : load_grid_queries(options.queries, level->grid())) {
    std::optional<double> length;
    if (graph.can_stand(query.start, level_up) && graph.can_stand(query.goal, level_up)) {
      const Node goal = graph.node(query.goal, level_up);
      search.begin({graph.node(query.start, level_up), goal});
      search.advance(Search::unlimited);
      length = search.distance_to(goal);
    }
    const std::string figure = length ? fmt::format("{:.8f}", *length) : "null";
    if (invocation.json) {
      fmt::print("{{\"length\":{}}}\n", figure);
    } else {
      fmt::print("({}, {}) to ({}, {}): {}\n", query.start.x, query.start.z, query.goal.x,
                 query.goal.z, length ? figure : "no path");
    }
  }
  return ExitStatus::success;
}

}  // namespace zombs
