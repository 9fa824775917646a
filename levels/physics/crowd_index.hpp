#pragma once

// The fine grid in which a body finds the others that it touches.

#include <algorithm>
#include <span>

#include "levels/geometry/grid.hpp"
#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::levels {

/// The crowd's part of `index_characters`.
void index_crowd(const Grid& grid, WorldSnapshot& world, const BodyRules& body);

/// A bin is as wide as two bodies can be apart and touch, and a little taller than a pile's layer.
/// Bins lie in strips along X, so those beside each other are one run of entries. Only strips that
/// hold somebody have bins of their own. The strips wrap round in Y and Z, so that their table is
/// sized by the crowd and not by the level.
class CrowdBins {
public:
  static constexpr int slabs = 8;

  CrowdBins(const CharacterIndex& index, const BodyRules& body)
      : index_(index),
        rows_(static_cast<int>(index.crowd_strips.size()) / slabs),
        per_metre_(per_metre(body)),
        last_(static_cast<float>(index.crowd_columns - 1), Grid::max_side_metres * per_metre_.y,
              Grid::max_side_metres * per_metre_.z) {}

  static Vec3 per_metre(const BodyRules& body) {
    constexpr float narrowest_metres = 0.25F;
    const float width = 2 * body.crowd_radius;
    return 1.0F / glm::max(Vec3(width, 1.25F * body.pile_layer, width), narrowest_metres);
  }

  Cell at(Vec3 point) const { return {glm::clamp(point * per_metre_, Vec3(0), last_)}; }

  /// An index into `crowd_strips`.
  std::size_t strip_of(int slab, int row) const {
    return (row & (rows_ - 1)) * slabs + (slab & (slabs - 1));
  }

  /// Visits spans of neighbours, which hold once each all those whose centres are in `box`.
  template <class Visitor>
  void for_each_run(const Box& box, Visitor&& visitor) const {
    if (index_.crowd.entries.empty()) return;
    const Cell first = at(box.min);
    const Cell last = at(box.max);
    const int last_row = std::min(last.z, first.z + rows_ - 1);
    const int last_slab = std::min(last.y, first.y + slabs - 1);
    const Neighbour* entries = index_.crowd.entries.data();
    for (int row = first.z; row <= last_row; ++row) {
      for (int slab = first.y; slab <= last_slab; ++slab) {
        const std::uint32_t strip = index_.crowd_strips[strip_of(slab, row)];
        if (strip == empty_strip) continue;
        const std::uint32_t* starts = &index_.crowd.starts[strip];
        visitor(std::span(entries + starts[first.x], entries + starts[last.x + 1]));
      }
    }
  }

  static constexpr std::uint32_t empty_strip = ~0U;

private:
  const CharacterIndex& index_;
  int rows_;
  Vec3 per_metre_;
  Vec3 last_;
};

}  // namespace zombs::levels
