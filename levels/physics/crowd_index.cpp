#include "levels/physics/crowd_index.hpp"

#include <bit>
#include <vector>

#include "levels/geometry/buckets.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::levels {
namespace {

/// A survivor gives way to all, and so can block nobody. A thrown body passes through a crowd.
bool is_in_crowd(const Character& character) {
  return character.is_alive() && character.activity != Activity::tumbling &&
         !character.is_survivor();
}

}  // namespace

[[gnu::flatten]] void index_crowd(const Grid& grid, WorldSnapshot& world, const BodyRules& body) {
  constexpr std::size_t fewest_rows = 4;
  CharacterIndex& index = world.index;
  const float width = static_cast<float>(grid.size().x) * grid.cell_metres();
  index.crowd_columns = static_cast<int>(width * CrowdBins::per_metre(body).x) + 1;
  const std::size_t rows =
      std::bit_ceil(std::max(fewest_rows, 2 * world.characters.size() / index.crowd_columns));
  index.crowd_strips.assign(rows * CrowdBins::slabs, CrowdBins::empty_strip);
  const CrowdBins bins(index, body);

  std::vector<std::uint32_t> bin_of(world.characters.size(), CrowdBins::empty_strip);
  std::uint32_t bin_count = 0;
  for (std::size_t i = 0; i < bin_of.size(); ++i) {
    if (!is_in_crowd(world.characters[i])) continue;
    const Cell bin = bins.at(centre_of(world.characters[i], body));
    std::uint32_t& strip = index.crowd_strips[bins.strip_of(bin.y, bin.z)];
    if (strip == CrowdBins::empty_strip) {
      strip = bin_count;
      bin_count += index.crowd_columns;
    }
    bin_of[i] = strip + bin.x;
  }
  sort_into(index.crowd, bin_count, [&](auto&& put) {
    for (std::size_t i = 0; i < bin_of.size(); ++i) {
      if (bin_of[i] == CrowdBins::empty_strip) continue;
      const Character& each = world.characters[i];
      put(bin_of[i], Neighbour{centre_of(each, body), each.id, each.forward, each.activity, each.up,
                               each.posture});
    }
  });
}

}  // namespace zombs::levels
