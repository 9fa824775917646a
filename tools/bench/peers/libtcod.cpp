#include <numbers>

#include <libtcod/path.h>

#include "tools/bench/peers/path_peer.hpp"
#include "tools/bench/peers/peer.hpp"

namespace zombs::bench {
namespace {

/// libtcod's own kind of map lets a step cut a corner, so it is given a function, which looks the
/// step up in a prepared table.
class TcodPaths final : public PathPeer {
public:
  void prepare(const PeerGrid& grid) override {
    width_ = grid.width;
    steps_.resize(grid.open.size());
    for (PeerCell from; from.z < grid.height; ++from.z) {
      for (from.x = 0; from.x < grid.width; ++from.x) {
        for (int dz = -1; dz <= 1; ++dz) {
          for (int dx = -1; dx <= 1; ++dx) {
            if (grid.can_step(from, {from.x + dx, from.z + dz}))
              steps_[grid.index_of(from)] |= bit_of(dx, dz);
          }
        }
      }
    }
    search_.reset(TCOD_path_new_using_function(grid.width, grid.height, step_cost, this,
                                               std::numbers::sqrt2_v<float>));
  }

  void find(PeerCell start, PeerCell goal, std::vector<PeerCell>& path) override {
    if (!TCOD_path_compute(search_.get(), start.x, start.z, goal.x, goal.z)) return;
    path.push_back(start);
    for (PeerCell cell; TCOD_path_walk(search_.get(), &cell.x, &cell.z, false);)
      path.push_back(cell);
  }

private:
  static unsigned bit_of(int dx, int dz) { return 1U << (3 * dz + dx + 4); }

  /// 0 forbids the step. libtcod itself scales the cost of a diagonal.
  static float step_cost(int from_x, int from_z, int to_x, int to_z, void* user) {
    const auto& self = *static_cast<const TcodPaths*>(user);
    const unsigned steps = self.steps_[from_z * self.width_ + from_x];
    return (steps & bit_of(to_x - from_x, to_z - from_z)) != 0 ? 1 : 0;
  }

  int width_ = 0;
  std::vector<std::uint16_t> steps_;
  std::unique_ptr<TCOD_Path, decltype(&TCOD_path_delete)> search_{nullptr, TCOD_path_delete};
};

}  // namespace
}  // namespace zombs::bench

ZOMBS_PEER(zombs::bench::PathPeer, zombs::bench::TcodPaths)
