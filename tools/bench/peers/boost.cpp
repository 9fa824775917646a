#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numbers>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "tools/bench/peers/path_peer.hpp"
#include "tools/bench/peers/peer.hpp"

namespace zombs::bench {
namespace {

using Vertex = std::uint32_t;
/// Whole numbers add up exactly. With floats, rounding makes Boost's A* open closed vertices again.
using Length = std::int64_t;
constexpr Length straight = Length{1} << 28;
constexpr auto diagonal = static_cast<Length>(straight * std::numbers::sqrt2);
constexpr Length unreached = std::numeric_limits<Length>::max();

struct Step {
  std::int32_t length = 0;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step,
                                                 boost::no_property, Vertex, std::uint32_t>;

Length octile(PeerCell from, PeerCell to) {
  const int across = std::abs(to.x - from.x);
  const int along = std::abs(to.z - from.z);
  return std::max(across, along) * straight + std::min(across, along) * (diagonal - straight);
}

/// Boost's way to end a search early is to throw.
struct Arrived {};

struct Watcher : boost::default_astar_visitor {
  Vertex goal = 0;
  std::vector<Vertex>* touched = nullptr;

  void discover_vertex(Vertex vertex, const Graph&) const { touched->push_back(vertex); }
  void examine_vertex(Vertex vertex, const Graph&) const {
    if (vertex == goal) throw Arrived{};
  }
};

/// Boost's most compact graph, of the open cells only. Its maps are made once, and a search resets
/// only what it has touched.
class BoostPaths final : public PathPeer {
public:
  void prepare(const PeerGrid& grid) override {
    grid_ = &grid;
    vertex_in_.resize(grid.open.size());
    for (PeerCell cell; cell.z < grid.height; ++cell.z) {
      for (cell.x = 0; cell.x < grid.width; ++cell.x) {
        vertex_in_[grid.index_of(cell)] = cells_.size();
        if (grid.is_open(cell)) cells_.push_back(cell);
      }
    }
    build_graph();
    previous_.resize(cells_.size());
    places_in_heap_.resize(cells_.size());
    estimates_.resize(cells_.size());
    distances_.resize(cells_.size(), unreached);
    colours_.resize(cells_.size(), boost::white_color);
  }

  void find(PeerCell start, PeerCell goal, std::vector<PeerCell>& path) override {
    if (reaches(start, goal)) {
      const std::ptrdiff_t first = std::ssize(path);
      for (Vertex at = vertex_of(goal); at != vertex_of(start); at = previous_[at])
        path.push_back(cells_[at]);
      path.push_back(start);
      std::reverse(path.begin() + first, path.end());
    }
    for (const Vertex vertex : touched_) {
      distances_[vertex] = unreached;
      colours_[vertex] = boost::white_color;
    }
    touched_.clear();
  }

private:
  Vertex vertex_of(PeerCell cell) const { return vertex_in_[grid_->index_of(cell)]; }

  void build_graph() {
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Step> steps;
    for (const PeerCell from : cells_) {
      for (PeerCell to{0, from.z - 1}; to.z <= from.z + 1; ++to.z) {
        for (to.x = from.x - 1; to.x <= from.x + 1; ++to.x) {
          if (octile(from, to) == 0 || !grid_->can_step(from, to)) continue;
          edges.emplace_back(vertex_of(from), vertex_of(to));
          steps.push_back({static_cast<std::int32_t>(octile(from, to))});
        }
      }
    }
    graph_ =
        Graph(boost::edges_are_sorted, edges.begin(), edges.end(), steps.begin(), cells_.size());
  }

  /// This is `astar_search_no_init`, except that it does not allocate the heap's index for each
  /// query.
  bool reaches(PeerCell start, PeerCell goal) {
    distances_[vertex_of(start)] = 0;
    estimates_[vertex_of(start)] = octile(start, goal);
    const auto remaining = [&](Vertex vertex) { return octile(cells_[vertex], goal); };
    boost::d_ary_heap_indirect<Vertex, 4, std::size_t*, Length*, std::less<>> open(
        estimates_.data(), places_in_heap_.data());
    const boost::detail::astar_bfs_visitor astar(
        remaining, Watcher{{}, vertex_of(goal), &touched_}, open, previous_.data(),
        estimates_.data(), distances_.data(), get(&Step::length, graph_), colours_.data(),
        std::plus<>(), std::less<>(), Length{0});
    try {
      boost::breadth_first_visit(graph_, vertex_of(start), open, astar, colours_.data());
    } catch (const Arrived&) {
      return true;
    }
    return false;
  }

  const PeerGrid* grid_ = nullptr;
  std::vector<Vertex> vertex_in_;
  std::vector<PeerCell> cells_;
  Graph graph_;
  std::vector<Vertex> previous_;
  std::vector<std::size_t> places_in_heap_;
  std::vector<Length> estimates_;
  std::vector<Length> distances_;
  std::vector<boost::default_color_type> colours_;
  std::vector<Vertex> touched_;
};

}  // namespace
}  // namespace zombs::bench

ZOMBS_PEER(zombs::bench::PathPeer, zombs::bench::BoostPaths)
