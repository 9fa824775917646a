#include "levels/navigation/subgoal_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <numbers>

namespace zombs::levels {
namespace {

constexpr PathCost unreached_cost = std::numeric_limits<PathCost>::max();

}  // namespace

SubgoalSearch::SubgoalSearch(const Grid& grid)
    : graph_(grid), landmark_distances_(graph_.size()), visits_(graph_.size()) {
  place_landmarks(label_regions());
}

/// Returns a subgoal of each region.
std::vector<SubgoalSearch::Subgoal> SubgoalSearch::label_regions() {
  constexpr std::uint32_t unlabelled = std::numeric_limits<std::uint32_t>::max();
  regions_.assign(graph_.size(), unlabelled);
  std::vector<Subgoal> firsts;
  std::vector<Subgoal> pending;
  for (Subgoal first = 0; first < graph_.size(); ++first) {
    if (regions_[first] != unlabelled) continue;
    regions_[first] = firsts.size();
    firsts.push_back(first);
    for (pending = {first}; !pending.empty();) {
      const Subgoal subgoal = pending.back();
      pending.pop_back();
      for (const Subgoal next : graph_.links_from(subgoal)) {
        if (regions_[next] == unlabelled) pending.push_back(next);
        regions_[next] = regions_[first];
      }
    }
  }
  return firsts;
}

/// `landmarks` has the first landmark of each region. Each further one is the subgoal that is
/// farthest from all earlier ones.
void SubgoalSearch::place_landmarks(std::vector<Subgoal> landmarks) {
  std::vector<PathCost> nearest(graph_.size(), unreached_cost);
  for (std::size_t round = 0; round < landmark_count; ++round) {
    begin(std::nullopt);
    for (const Subgoal landmark : landmarks) reach(landmark, landmark, 0);
    run_to_exit();
    for (Subgoal subgoal = 0; subgoal < graph_.size(); ++subgoal) {
      landmark_distances_[subgoal][round] = visits_[subgoal].cost;
      nearest[subgoal] = std::min(nearest[subgoal], visits_[subgoal].cost);
    }
    for (Subgoal subgoal = 0; subgoal < graph_.size(); ++subgoal) {
      Subgoal& farthest = landmarks[regions_[subgoal]];
      if (nearest[subgoal] > nearest[farthest]) farthest = subgoal;
    }
  }
}

std::span<const Cell> SubgoalSearch::find(Cell start, Cell goal) {
  if (!graph_.is_open(start) || !graph_.is_open(goal)) return {};
  path_.assign(1, start);
  if (!graph_.is_direct(start, goal)) {
    graph_.find_entries(start, entries_);
    graph_.find_entries(goal, exits_);
    if (entries_.empty() || exits_.empty() || regions_[entries_[0]] != regions_[exits_[0]])
      return {};
    begin(goal_at(goal));
    for (const Subgoal exit : exits_) visit(exit).is_exit = true;
    for (const Subgoal entry : entries_)
      reach(entry, entry, octile_cost(start, graph_.cell_of(entry)));
    if (const std::optional<Subgoal> exit = run_to_exit()) trace_back(*exit);
  }
  extend_path(path_, goal);
  return path_;
}

void SubgoalSearch::begin(const std::optional<Goal>& goal) {
  ++search_;
  goal_ = goal;
  open_.clear();
}

SubgoalSearch::Goal SubgoalSearch::goal_at(Cell cell) const {
  Goal goal{cell};
  goal.landmark_distances.fill(unreached_cost);
  for (const Subgoal exit : exits_) {
    const PathCost last_leg = octile_cost(graph_.cell_of(exit), cell);
    for (std::size_t i = 0; i < landmark_count; ++i)
      goal.landmark_distances[i] =
          std::min(goal.landmark_distances[i], landmark_distances_[exit][i] + last_leg);
  }
  return goal;
}

SubgoalSearch::Visit& SubgoalSearch::visit(Subgoal subgoal) {
  Visit& visit = visits_[subgoal];
  if (visit.search == search_) return visit;
  PathCost remaining = 0;
  if (goal_) {
    remaining = octile_cost(graph_.cell_of(subgoal), goal_->cell);
    for (std::size_t i = 0; i < landmark_count; ++i)
      remaining = std::max(
          remaining, std::abs(landmark_distances_[subgoal][i] - goal_->landmark_distances[i]));
  }
  return visit = {unreached_cost, remaining, search_};
}

void SubgoalSearch::reach(Subgoal subgoal, Subgoal previous, PathCost cost) {
  Visit& there = visit(subgoal);
  if (there.cost <= cost) return;
  there.cost = cost;
  there.previous = previous;
  open_.push_back({cost + there.remaining, cost, subgoal});
  std::push_heap(open_.begin(), open_.end());
}

/// An exit's estimate is exact, so the first that comes up is on a shortest way.
std::optional<SubgoalSearch::Subgoal> SubgoalSearch::run_to_exit() {
  while (!open_.empty()) {
    std::pop_heap(open_.begin(), open_.end());
    const Candidate best = open_.back();
    open_.pop_back();
    if (best.cost > visits_[best.subgoal].cost) continue;
    if (visits_[best.subgoal].is_exit) return best.subgoal;
    const Cell cell = graph_.cell_of(best.subgoal);
    for (const Subgoal next : graph_.links_from(best.subgoal))
      reach(next, best.subgoal, best.cost + octile_cost(cell, graph_.cell_of(next)));
  }
  return std::nullopt;
}

void SubgoalSearch::trace_back(Subgoal exit) {
  turns_.assign(1, exit);
  while (visits_[turns_.back()].previous != turns_.back())
    turns_.push_back(visits_[turns_.back()].previous);
  std::reverse(turns_.begin(), turns_.end());
  for (const Subgoal turn : turns_) extend_path(path_, graph_.cell_of(turn));
}

double path_length(std::span<const Cell> path) {
  std::size_t diagonals = 0;
  for (std::size_t i = 1; i < path.size(); ++i)
    diagonals += path[i].x != path[i - 1].x && path[i].z != path[i - 1].z ? 1 : 0;
  return static_cast<double>(path.size() - 1 - diagonals) +
         static_cast<double>(diagonals) * std::numbers::sqrt2;
}

}  // namespace zombs::levels
