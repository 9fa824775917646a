#include "levels/physics/character_index.hpp"

#include <algorithm>

#include "levels/geometry/buckets.hpp"
#include "levels/physics/crowd_index.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::levels {
namespace {

/// Chunks are columns: they reach through every layer.
class Chunks {
public:
  explicit Chunks(const Grid& grid)
      : grid_(grid), count_((grid.size() + (chunk_side_cells - 1)) / chunk_side_cells) {}

  std::size_t count() const { return count_.x * count_.z; }

  template <class Visitor>
  void for_each_under(const Box& box, Visitor&& visitor) const {
    const int last_x = chunk_at(box.max, 0);
    const int last_z = chunk_at(box.max, 2);
    for (int z = chunk_at(box.min, 2); z <= last_z; ++z) {
      for (int x = chunk_at(box.min, 0); x <= last_x; ++x) visitor(z * count_.x + x);
    }
  }

private:
  int chunk_at(Vec3 point, int dimension) const {
    const int chunk = grid_.slice_at(point[dimension], dimension) / chunk_side_cells;
    return std::min(chunk, count_[dimension] - 1);
  }

  const Grid& grid_;
  Cell count_;
};

}  // namespace

[[gnu::flatten]] void index_characters(const Grid& grid, WorldSnapshot& world,
                                       const BodyRules& body) {
  const Chunks chunks(grid);
  sort_into(world.index.chunks, chunks.count(), [&](auto&& put) {
    for (std::uint32_t i = 0; i < world.characters.size(); ++i) {
      if (!world.characters[i].is_alive()) continue;
      chunks.for_each_under(bounds_of(world.characters[i], body),
                            [&](int chunk) { put(chunk, i); });
    }
  });
  index_crowd(grid, world, body);
}

std::vector<const Character*> characters_in(const Grid& grid, const WorldSnapshot& world,
                                            const Box& box, const BodyRules& body) {
  std::vector<const Character*> found;
  Chunks(grid).for_each_under(box, [&](int chunk) {
    for (const std::uint32_t index : world.index.chunks[chunk]) {
      const Character& character = world.characters[index];
      if (overlap(box, bounds_of(character, body))) found.push_back(&character);
    }
  });
  std::sort(found.begin(), found.end());  // They lie in one array, which is in address order.
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace zombs::levels
