#include "actors/game/path_worker/path_worker.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::game::path_worker {
namespace {

/// There is none if either end is nowhere on the walk graph.
std::optional<levels::SearchQuery> query_for(const PathWorker::Job& job,
                                             const bus::Context& context) {
  const levels::WalkGraph& graph = context.level().graph();
  const SceneryStatus& scenery = context.world().scenery;
  const auto tolls = [&](std::span<const Item> keys) {
    return levels::door_tolls(context.world().doors, keys, context.rules().door);
  };
  if (job.field) {
    std::vector<levels::Node> goals;
    for (const Waypoint& goal : job.field->goals) {
      const Chase& chase = job.field->chase;
      const Axis up = chase.gait == Gait::walk ? chase.up : goal.up;
      if (const std::optional<levels::Node> node = graph.locate(goal.position, up, scenery))
        goals.push_back(*node);
    }
    if (goals.empty()) return std::nullopt;
    // Only hunters follow a field, and they treat glass as they do a closed door.
    return levels::SearchQuery{.start = goals.front(),
                               .gait = job.field->chase.gait,
                               .tolls = tolls({}),
                               .more_starts = goals,
                               .scenery = scenery,
                               .glass_toll = context.rules().door.detour_cells};
  }
  if (job.route) {
    const FindRoute& request = job.route->request;
    const std::optional<levels::Node> start = graph.locate(request.from, request.up, scenery);
    const std::optional<levels::Node> goal =
        graph.locate(request.to, request.to_up.value_or(request.up), scenery);
    if (start && goal)
      return levels::SearchQuery{*start, goal, request.gait, tolls(request.keys), {}, scenery};
  }
  return std::nullopt;
}

}  // namespace

void PathWorker::handle(const StartPathWorker& /*start*/, const bus::Context& context) {
  context.subscribe(Topic::story);
}

void PathWorker::handle(const FloorEntered& /*event*/, const bus::Context& /*context*/) {
  *this = {.wakefulness = wakefulness};
}

void PathWorker::handle(const SearchRoute& job, const bus::Context& context) {
  jobs.push_back({.route = job, .cause = context.cause()});
  wakefulness.wake(context);
}

void PathWorker::handle(const BuildField& job, const bus::Context& context) {
  // A whole horde waits for a field, so it goes before all but the search under way.
  jobs.insert(jobs.begin() + (query ? 1 : 0), {.field = job, .cause = context.cause()});
  wakefulness.wake(context);
}

void PathWorker::handle(const Tick& /*tick*/, const bus::Context& context) {
  if (!search) {
    search.emplace(context.level());
    if (query) search->begin(*query);
    search->advance(expanded);
  }
  std::uint32_t budget = context.rules().paths.expansions_per_tick;
  auto job = jobs.begin();
  for (; job != jobs.end() && budget > 0; ++job) {
    if (!query && (query = query_for(*job, context))) search->begin(*query);
    const std::uint32_t spent = search->advance(budget);
    budget -= spent;
    expanded += spent;
    if (!search->is_done()) break;
    answer(*job, context.because(job->cause));
    query.reset();
    expanded = 0;
  }
  jobs.erase(jobs.begin(), job);
  if (jobs.empty()) wakefulness.sleep(context);
}

void PathWorker::answer(const Job& job, const bus::Context& context) {
  if (job.field) {
    auto field = std::make_shared<RouteField>(query ? search->field() : RouteField{});
    return context.emit(FieldBuilt{job.field->chase, std::move(field)});
  }
  if (!job.route) return;
  RouteSearched result{job.route->traveller};
  if (query && query->goal) {
    const levels::Level& level = context.level();
    for (const levels::Node node : search->path_to(*query->goal)) {
      result.points.push_back({level.graph().position_of(node), level.graph().up_of(node)});
      const int cell = level.grid().index_of(level.graph().cell_of(node));
      if (const auto door = level.door_in(cell))
        result.doors.push_back(context.world().doors[*door].id);
    }
  }
  context.send(the_pathfinder, std::move(result));
}

}  // namespace zombs::game::path_worker
