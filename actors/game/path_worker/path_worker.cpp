#include "actors/game/path_worker/path_worker.hpp"

#include <algorithm>

#include "levels/navigation/chase.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::path_worker {
namespace {

/// There is none if either end is nowhere on the walk graph.
std::optional<levels::SearchQuery> query_for(const FindRoute& request,
                                             const bus::Context& context) {
  const levels::WalkGraph& graph = context.level().graph();
  const SceneryStatus& scenery = context.world().scenery;
  const std::optional<levels::Node> start = graph.locate(request.from, request.up, scenery);
  const std::optional<levels::Node> goal =
      graph.locate(request.to, request.to_up.value_or(request.up), scenery);
  if (!start || !goal) return std::nullopt;
  return levels::SearchQuery{
      .start = *start,
      .goal = goal,
      .gait = request.gait,
      .tolls = levels::door_tolls(context.world().doors, request.keys, context.rules().door),
      .scenery = scenery};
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
  jobs.insert(jobs.begin() + (query || field_query ? 1 : 0),
              {.field = job, .cause = context.cause()});
  wakefulness.wake(context);
}

void PathWorker::handle(const Tick& /*tick*/, const bus::Context& context) {
  if (!search) {
    search.emplace(context.level());
    if (query) search->begin(*query);
    search->advance(expanded);
    field_search.emplace(context.level());
    if (field_query) field_search->begin(*field_query);
    field_search->advance(expanded);
  }
  std::uint32_t budget = context.rules().paths.expansions_per_tick;
  auto job = jobs.begin();
  for (; job != jobs.end() && budget > 0; ++job) {
    if (!query && !field_query) begin(*job, context);
    const std::uint32_t spent = query ? search->advance(budget) : field_search->advance(budget);
    budget -= spent;
    expanded += spent;
    if (!search->is_done() || !field_search->is_done()) break;
    answer(*job, context.because(job->cause));
    query.reset();
    field_query.reset();
    expanded = 0;
  }
  jobs.erase(jobs.begin(), job);
  if (jobs.empty()) wakefulness.sleep(context);
}

void PathWorker::begin(const Job& job, const bus::Context& context) {
  if (job.field) {
    field_query = levels::query_for_chase(job.field->chase, job.field->goals, context.level(),
                                          context.world(), context.rules());
    field_search->begin(*field_query);
  } else if (job.route && (query = query_for(job.route->request, context))) {
    search->begin(*query);
  }
}

void PathWorker::answer(const Job& job, const bus::Context& context) {
  if (job.field) {
    auto field = std::make_shared<RouteField>(field_query ? field_search->field() : RouteField{});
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
