#pragma once

#include <vector>

#include "actors/bus/context.hpp"
#include "levels/navigation/field_search.hpp"
#include "levels/navigation/search.hpp"

namespace zombs::game::path_worker {

/// Does the pathfinder's searches, one after another. It spends a fixed number of node expansions
/// in a tick, never a time, and goes on with a long search in the next.
struct PathWorker {
  struct Job {
    std::optional<SearchRoute> route;  ///< One of these two.
    std::optional<BuildField> field;
    MessageId cause = no_cause;
    ZOMBS_FIELDS(route, field, cause)
  };

  std::vector<Job> jobs;
  /// The first job, once it has begun, is one of these two. With `expanded`, that is all that its
  /// search is rebuilt from.
  std::optional<levels::SearchQuery> query;
  std::optional<levels::FieldQuery> field_query;
  std::uint32_t expanded = 0;
  Cache<levels::Search> search;
  Cache<levels::FieldSearch> field_search;
  bus::Wakefulness wakefulness;
  ZOMBS_FIELDS(jobs, query, field_query, expanded, search, field_search, wakefulness)
  ZOMBS_OPTIONAL(field_query, field_search)

  static void handle(const StartPathWorker& start, const bus::Context& context);
  void handle(const SearchRoute& job, const bus::Context& context);
  void handle(const BuildField& job, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  void handle(const FloorEntered& event, const bus::Context& context);

private:
  void begin(const Job& job, const bus::Context& context);
  void answer(const Job& job, const bus::Context& context);
};

}  // namespace zombs::game::path_worker
