#pragma once

#include <cstdint>
#include <vector>

namespace zombs::bench {

struct PeerCell {
  int x = 0;
  int z = 0;
};

struct PeerGrid {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> open;  ///< Row by row.

  int index_of(PeerCell cell) const { return cell.z * width + cell.x; }
  bool is_open(PeerCell cell) const {
    return cell.x >= 0 && cell.z >= 0 && cell.x < width && cell.z < height &&
           open[index_of(cell)] != 0;
  }
  /// From an open cell to one of the eight around it. No corner is cut.
  bool can_step(PeerCell from, PeerCell to) const {
    return is_open(to) && is_open({from.x, to.z}) && is_open({to.x, from.z});
  }
};

/// Finds shortest ways on a grid, on which a diagonal step costs √2.
class PathPeer {
public:
  virtual ~PathPeer() = default;

  /// Called once. The grid outlives the peer.
  virtual void prepare(const PeerGrid& grid) = 0;
  /// Appends the cells of a path between two open cells, with both ends, or nothing if there is
  /// none.
  virtual void find(PeerCell start, PeerCell goal, std::vector<PeerCell>& path) = 0;
};

}  // namespace zombs::bench
