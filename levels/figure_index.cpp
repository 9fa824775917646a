#include "levels/figure_index.hpp"

#include <bit>
#include <cmath>

#include "levels/buckets.hpp"
#include "levels/queries.hpp"

namespace zombs {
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

/// Bins are columns too, twice as wide as two bodies can be apart and touch, so four bins hold all
/// of a body's neighbours. They wrap round a table that is sized by the crowd, not by the level.
class Bins {
public:
  Bins(std::size_t count, const BodyRules& body)
      : side_(std::size_t{1} << (std::countr_zero(count) / 2)),
        per_metre_(1 / (4 * body.crowd_radius)) {}

  static std::size_t count_for(std::size_t figures) {
    std::size_t count = 4;
    while (count < figures) count *= 4;
    return count;
  }

  std::size_t at(Vec3 point) const { return wrapped(point.x * per_metre_, point.z * per_metre_); }

  std::array<std::size_t, 4> around(Vec3 point) const {
    const float x = point.x * per_metre_;
    const float z = point.z * per_metre_;
    const float next_x = x - std::floor(x) < 0.5F ? x - 1 : x + 1;
    const float next_z = z - std::floor(z) < 0.5F ? z - 1 : z + 1;
    return {wrapped(x, z), wrapped(next_x, z), wrapped(x, next_z), wrapped(next_x, next_z)};
  }

private:
  std::size_t wrapped(float x, float z) const {
    const auto index = [&](float bin) { return static_cast<int>(bin + 1) & (side_ - 1); };
    return index(z) * side_ + index(x);
  }

  std::size_t side_;
  float per_metre_;
};

/// A way for two bodies in the very same place to part, each opposite to the other's.
Vec3 parting_direction(FigureId self, FigureId other, Axis up) {
  constexpr std::uint32_t degrees_in_turn = 360;
  const auto degrees = static_cast<float>((self.bits() + other.bits()) * 137 % degrees_in_turn);
  return turned(level_direction(Vec3(0), up), up, radians(degrees)) * (self < other ? 1.0F : -1.0F);
}

}  // namespace

void index_figures(const Grid& grid, WorldSnapshot& world, const BodyRules& body) {
  const Chunks chunks(grid);
  sort_into(world.chunks, chunks.count(), [&](auto&& put) {
    for (std::uint32_t i = 0; i < world.figures.size(); ++i) {
      if (!world.figures[i].is_alive()) continue;
      chunks.for_each_under(bounds_of(world.figures[i], body), [&](int chunk) { put(chunk, i); });
    }
  });
  const std::size_t bin_count = Bins::count_for(world.figures.size());
  const Bins bins(bin_count, body);
  sort_into(world.crowd, bin_count, [&](auto&& put) {
    for (const Figure& figure : world.figures) {
      const Vec3 centre = centre_of(figure, body);
      // A survivor gives way to all, and so can block nobody.
      if (figure.is_alive() && !figure.is_survivor())
        put(bins.at(centre), Neighbour{centre, figure.id});
    }
  });
}

std::vector<const Figure*> figures_in(const Grid& grid, const WorldSnapshot& world, const Box& box,
                                      const BodyRules& body) {
  std::vector<const Figure*> found;
  Chunks(grid).for_each_under(box, [&](int chunk) {
    for (const std::uint32_t index : world.chunks[chunk]) {
      const Figure& figure = world.figures[index];
      if (overlap(box, bounds_of(figure, body))) found.push_back(&figure);
    }
  });
  std::sort(found.begin(), found.end());  // They lie in one array, which is in address order.
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

Vec3 crowd_push(const WorldSnapshot& world, FigureId self, Vec3 feet, Axis up,
                const BodyRules& body) {
  // However tight the crush, a figure does no more work than this for each bin.
  constexpr std::size_t most_considered = 16;
  if (world.crowd.entries.empty()) return Vec3(0);
  const Vec3 centre = centre_at(feet, up, body);
  const float touching = 2 * body.crowd_radius;
  Vec3 push(0);
  for (const std::size_t bin : Bins(world.crowd.starts.size() - 1, body).around(centre)) {
    const std::span<const Neighbour> neighbours = world.crowd[bin];
    for (const Neighbour& other : neighbours.first(std::min(neighbours.size(), most_considered))) {
      const Vec3 away = centre - other.centre;
      if (length_squared(away) >= touching * touching || other.id == self) continue;
      const Vec3 level = flattened(away, up);
      const float apart = glm::length(level);
      const Vec3 direction = apart > 0 ? level / apart : parting_direction(self, other.id, up);
      push += direction * (1 - glm::length(away) / touching);
    }
  }
  return approach(Vec3(0), push, 1) * body.crowd_push;
}

}  // namespace zombs
