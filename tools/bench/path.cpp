#include <array>
#include <cmath>
#include <functional>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "levels/format/grid_map.hpp"
#include "levels/navigation/search.hpp"
#include "levels/navigation/subgoal_search.hpp"
#include "messages/system/files.hpp"
#include "messages/system/process.hpp"
#include "messages/text/bad_input.hpp"
#include "tools/bench/benchmarks.hpp"
#include "tools/bench/peers/path_peer.hpp"
#include "tools/bench/peers/peer.hpp"

namespace zombs::bench {
namespace {

constexpr std::array path_peer_names{"boost", "libtcod"};

struct PathMap {
  std::filesystem::path file;
  levels::Grid grid;
  PeerGrid plain;
  std::vector<levels::GridQuery> queries;
};

/// What one side spends on one map, or on all.
struct PathTotals {
  float query_ms = 0;  ///< For all queries.
  float preparation_ms = 0;
  float mebibytes = 0;
  std::uint32_t queries = 0;
  std::uint32_t optimal = 0;

  void add(const PathTotals& other) {
    query_ms += other.query_ms;
    preparation_ms += other.preparation_ms;
    mebibytes += other.mebibytes;
    queries += other.queries;
    optimal += other.optimal;
  }
};

/// The all_totals of our two pathfinders, and of each peer that was built.
struct AllPathTotals {
  PathTotals subgoals;
  PathTotals game;
  std::array<std::optional<PathTotals>, path_peer_names.size()> peers;
};

std::vector<PathMap> load_path_maps(const std::filesystem::path& folder, const Rules& rules) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".map") files.push_back(entry.path());
  }
  if (files.empty()) {
    throw BadInput(folder.string(), (error ? error.message() : "it has no .map file") +
                                        "; give --grids a folder of Moving AI maps, each NAME.map "
                                        "with its NAME.map.scen");
  }
  std::ranges::sort(files);
  std::vector<PathMap> maps;
  for (const std::filesystem::path& file : files) {
    PathMap& map = maps.emplace_back(PathMap{file, levels::load_grid_map(file, rules)});
    map.queries = levels::load_grid_queries(file.string() + ".scen", map.grid);
    map.plain = {map.grid.size().x, map.grid.size().z};
    levels::for_each_cell(Cell(0), map.grid.size() - 1, [&](Cell cell) {
      map.plain.open.push_back(map.grid.is_solid(cell) ? 0 : 1);
    });
  }
  return maps;
}

/// Whether a path goes from the start to the goal by steps that are allowed, and has the published
/// length. Published files give a query that has no answer a length of 0 or -1.
template <class Path>
bool is_optimal(const Path& path, const levels::GridQuery& query, const PeerGrid& grid) {
  constexpr double published_precision = 0.01;
  if (path.empty()) return query.length <= 0;
  std::vector<Cell> cells{query.start};
  if (Cell(path[0].x, 0, path[0].z) != query.start) return false;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Cell from = cells.back();
    const Cell to = cells.emplace_back(path[i].x, 0, path[i].z);
    const Cell apart = glm::abs(to - from);
    if (std::max(apart.x, apart.z) != 1 || !grid.can_step({from.x, from.z}, {to.x, to.z}))
      return false;
  }
  return cells.back() == query.goal &&
         std::abs(levels::path_length(cells) - query.length) < published_precision;
}

template <class Work>
float milliseconds_of(Work&& work) {
  return Timings(0, 1, work).median() * 1000;
}

/// Times up to nine passes over the queries, and takes the median. A slow side gets fewer passes.
template <class Prepare, class Find>
PathTotals bill_for(const PathMap& map, Prepare&& prepare, Find&& find) {
  constexpr std::size_t most_passes = 9;
  constexpr float patience_ms = 3000;
  PathTotals totals{.queries = static_cast<std::uint32_t>(map.queries.size())};
  const std::size_t heap_before = system::heap_bytes_in_use();
  totals.preparation_ms = milliseconds_of(prepare);

  std::vector<float> passes_ms;
  for (float spent_ms = 0; passes_ms.size() < most_passes && spent_ms < patience_ms;) {
    float& pass_ms = passes_ms.emplace_back();
    totals.optimal = 0;
    for (const levels::GridQuery& query : map.queries) {
      decltype(find(query)) path;
      pass_ms += milliseconds_of([&] { path = find(query); });
      totals.optimal += is_optimal(path, query, map.plain) ? 1 : 0;
    }
    spent_ms += pass_ms;
  }
  std::ranges::sort(passes_ms);
  totals.query_ms = passes_ms[(passes_ms.size() - 1) / 2];
  totals.mebibytes =
      static_cast<float>(std::max(system::heap_bytes_in_use(), heap_before) - heap_before) /
      system::mebibyte;
  return totals;
}

PathTotals subgoal_path_bill(const PathMap& map) {
  std::unique_ptr<levels::SubgoalSearch> search;
  return bill_for(
      map, [&] { search = std::make_unique<levels::SubgoalSearch>(map.grid); },
      [&](const levels::GridQuery& query) { return search->find(query.start, query.goal); });
}

/// The search that a path worker runs, on a level made of the map.
PathTotals game_path_bill(const PathMap& map, const Rules& rules) {
  std::unique_ptr<levels::Level> level;
  std::unique_ptr<levels::Search> search;
  std::vector<Cell> path;
  const auto prepare = [&] {
    level = std::make_unique<levels::Level>(levels::LevelPlan{.cell = map.grid.cell_metres()},
                                            map.grid, rules);
    search = std::make_unique<levels::Search>(*level);
  };
  const auto find = [&](const levels::GridQuery& query) {
    const levels::WalkGraph& graph = level->graph();
    path.clear();
    if (graph.can_stand(query.start, levels::level_up) &&
        graph.can_stand(query.goal, levels::level_up)) {
      const levels::Node goal = graph.node(query.goal, levels::level_up);
      search->begin({graph.node(query.start, levels::level_up), goal});
      search->advance(levels::Search::unlimited);
      for (const levels::Node node : search->path_to(goal)) path.push_back(graph.cell_of(node));
    }
    return std::span<const Cell>(path);
  };
  return bill_for(map, prepare, find);
}

std::optional<PathTotals> peers_path_bill(const PathMap& map, const std::string& name) {
  const std::unique_ptr<PathPeer> peer = load_peer<PathPeer>(name);
  if (!peer) return std::nullopt;
  std::vector<PeerCell> path;
  const auto find = [&](const levels::GridQuery& query) {
    const PeerCell start{query.start.x, query.start.z};
    const PeerCell goal{query.goal.x, query.goal.z};
    path.clear();
    if (map.plain.is_open(start) && map.plain.is_open(goal)) peer->find(start, goal, path);
    return std::span<const PeerCell>(path);
  };
  return bill_for(map, [&] { peer->prepare(map.plain); }, find);
}

/// Makes a row for each of our pathfinders against each peer.
template <class Measure>
void add_path_rows(std::vector<BenchRow>& rows, const AllPathTotals& all_totals,
                   const std::string& name, const std::string& unit, Measure value) {
  for (const auto& [prefix, ours] :
       {std::pair("game ", all_totals.game), std::pair("", all_totals.subgoals)}) {
    for (std::size_t i = 0; i < path_peer_names.size(); ++i) {
      BenchRow row{prefix + name,      ours.queries, std::invoke(value, ours), {},
                   path_peer_names[i], unit};
      if (const std::optional<PathTotals>& peer = all_totals.peers[i])
        row.peer = std::invoke(value, *peer);
      rows.push_back(on_one_thread(row));
    }
  }
}

}  // namespace

std::vector<BenchRow> bench_path(const Rules& rules, const std::filesystem::path& grids) {
  std::vector<BenchRow> rows;
  AllPathTotals total;
  for (const PathMap& map : load_path_maps(grids, rules)) {
    AllPathTotals all_totals{subgoal_path_bill(map), game_path_bill(map, rules)};
    if (all_totals.subgoals.optimal != all_totals.subgoals.queries) {
      throw BadInput(map.file.string() + ".scen",
                     fmt::format("{} of its lengths are not those of the shortest ways on the map",
                                 all_totals.subgoals.queries - all_totals.subgoals.optimal));
    }
    total.subgoals.add(all_totals.subgoals);
    total.game.add(all_totals.game);
    std::string report =
        fmt::format("of {} paths, these are optimal: all the subgoal graph's, {} of the game's",
                    map.queries.size(), all_totals.game.optimal);
    for (std::size_t i = 0; i < path_peer_names.size(); ++i) {
      const std::optional<PathTotals> totals = peers_path_bill(map, path_peer_names[i]);
      if (!totals) continue;
      all_totals.peers[i] = totals;
      std::optional<PathTotals>& sum = total.peers[i];
      (sum ? *sum : sum.emplace()).add(*totals);
      report += fmt::format(", {} of {}'s", totals->optimal, path_peer_names[i]);
    }
    spdlog::info("{}: {}", map.file.filename().string(), report);
    add_path_rows(rows, all_totals, "path " + map.file.stem().string(), "ms",
                  &PathTotals::query_ms);
  }
  spdlog::info(
      "'game path' is the A* that zombies and bots use; 'path' is the subgoal graph of `zombs "
      "level path`, which the game never runs");
  add_path_rows(rows, total, "path", "ms", &PathTotals::query_ms);
  add_path_rows(rows, total, "path preparation", "ms", &PathTotals::preparation_ms);
  add_path_rows(rows, total, "path memory", "MiB", &PathTotals::mebibytes);
  add_path_rows(rows, total, "path not optimal", "paths", [](const PathTotals& totals) {
    return static_cast<float>(totals.queries - totals.optimal);
  });
  return rows;
}

}  // namespace zombs::bench
