#include "levels/physics/crowd.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "levels/geometry/buckets.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::levels {
namespace {

// Four neighbours are processed at once. Each lane rounds as a float would and the sums have a
// fixed order, so the result is the same with any instruction set.
constexpr std::uint32_t lane_count = 4;
using Lanes = float __attribute__((vector_size(lane_count * sizeof(float))));
using LaneBits = std::int32_t __attribute__((vector_size(sizeof(Lanes))));

Lanes roots_of(Lanes squares) {
  return Lanes{std::sqrt(squares[0]), std::sqrt(squares[1]), std::sqrt(squares[2]),
               std::sqrt(squares[3])};
}

float sum_of(Lanes lanes) {
  return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

bool is_any(LaneBits truths) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(truths);
  return (halves[0] | halves[1]) != 0;
}

/// Four neighbours that lie side by side, with a lane for each.
struct FourNeighbours {
  Lanes x, y, z;
  LaneBits ids;

  explicit FourNeighbours(const Neighbour* first) {
    static_assert(sizeof(Neighbour) == sizeof(Lanes));
    const auto load = [&](int index) { return std::bit_cast<Lanes>(first[index]); };
    const Lanes xy_of_first = __builtin_shufflevector(load(0), load(1), 0, 4, 1, 5);
    const Lanes xy_of_last = __builtin_shufflevector(load(2), load(3), 0, 4, 1, 5);
    const Lanes rest_of_first = __builtin_shufflevector(load(0), load(1), 2, 6, 3, 7);
    const Lanes rest_of_last = __builtin_shufflevector(load(2), load(3), 2, 6, 3, 7);
    x = __builtin_shufflevector(xy_of_first, xy_of_last, 0, 1, 4, 5);
    y = __builtin_shufflevector(xy_of_first, xy_of_last, 2, 3, 6, 7);
    z = __builtin_shufflevector(rest_of_first, rest_of_last, 0, 1, 4, 5);
    ids = std::bit_cast<LaneBits>(__builtin_shufflevector(rest_of_first, rest_of_last, 2, 3, 6, 7));
  }
};

/// Bins are columns through every layer, as wide as two bodies can be apart and touch. So all of a
/// body's neighbours lie in three runs of three bins. The rows wrap round, so that the table is
/// sized by the crowd and not by the level.
class Bins {
public:
  Bins(const CharacterIndex& index, const BodyRules& body)
      : columns_(index.crowd_columns), rows_(index.crowd_rows), per_metre_(per_metre(body)) {}

  static float per_metre(const BodyRules& body) {
    constexpr float narrowest_metres = 0.25F;
    return 1 / std::max(2 * body.crowd_radius, narrowest_metres);
  }

  /// Never in the first or last column, so there is a bin on either side.
  std::size_t at(Vec3 point, int rows_on = 0) const {
    const auto slice = [&](float metres, float last) {
      return static_cast<int>(std::clamp(metres * per_metre_, 0.0F, last));
    };
    const int row = (slice(point.z, Grid::max_side_metres * per_metre_) + rows_on) & (rows_ - 1);
    return row * columns_ + slice(point.x, static_cast<float>(columns_ - 3)) + 1;
  }

private:
  int columns_;
  int rows_;
  float per_metre_;
};

/// A way for two bodies in the very same place to part, each opposite to the other's.
Vec3 parting_direction(CharacterId self, CharacterId other, Axis up) {
  constexpr std::uint32_t degrees_in_turn = 360;
  const auto degrees = static_cast<float>((self.bits() + other.bits()) * 137 % degrees_in_turn);
  return turned(level_direction(Vec3(0), up), up, radians(degrees)) * (self < other ? 1.0F : -1.0F);
}

}  // namespace

[[gnu::flatten]] void index_crowd(const Grid& grid, WorldSnapshot& world, const BodyRules& body) {
  constexpr std::size_t fewest_rows = 4;
  CharacterIndex& index = world.index;
  const float width = static_cast<float>(grid.size().x) * grid.cell_metres();
  index.crowd_columns = static_cast<int>(width * Bins::per_metre(body)) + 3;
  index.crowd_rows = static_cast<int>(
      std::bit_ceil(std::max(fewest_rows, 2 * world.characters.size() / index.crowd_columns)));
  const Bins bins(index, body);
  const std::size_t bin_count = std::size_t{1} * index.crowd_columns * index.crowd_rows;
  sort_into(index.crowd, bin_count + 1, [&](auto&& put) {
    for (const Character& character : world.characters) {
      const Vec3 centre = centre_of(character, body);
      // A survivor gives way to all, and so can block nobody.
      if (character.is_alive() && !character.is_survivor())
        put(bins.at(centre), Neighbour{centre, character.id});
    }
    // So that four can be read from anywhere.
    for (std::uint32_t i = 1; i < lane_count; ++i) put(bin_count, Neighbour{});
  });
}

[[gnu::flatten]] CrowdContact crowd_contact(CharacterId self, const Motion& motion,
                                            const WorldSnapshot& world, const BodyRules& body) {
  // However dense the crowd, a character does no more work than this for each run of bins.
  constexpr std::uint32_t most_considered = 8 * lane_count;
  constexpr LaneBits lane_numbers = {0, 1, 2, 3};
  constexpr Lanes none = {};
  const Buckets<Neighbour>& crowd = world.index.crowd;
  if (crowd.entries.empty()) return {};
  const Bins bins(world.index, body);
  const Vec3 centre = centre_at(motion.position, motion.up, body);
  const Vec3 level = flattened(Vec3(1), motion.up);
  const float per_touching = 1 / (2 * body.crowd_radius);
  const Vec3 back = -motion.forward;

  // All three are found before any is read, so that they come from memory together.
  std::array<std::pair<std::uint32_t, std::uint32_t>, 3> runs;
  for (int row = 0; row < 3; ++row) {
    const std::size_t middle = bins.at(centre, row - 1);
    const std::uint32_t first = crowd.starts[middle - 1];
    runs[row] = {first, std::min(crowd.starts[middle + 2], first + most_considered)};
    __builtin_prefetch(&crowd.entries[first]);
    __builtin_prefetch(&crowd.entries[runs[row].second]);
  }

  Lanes push_x = none;
  Lanes push_y = none;
  Lanes push_z = none;
  Lanes ahead = none;
  Vec3 parting(0);
  for (const auto& [first, end] : runs) {
    for (std::uint32_t at = first; at < end; at += lane_count) {
      const FourNeighbours others(&crowd.entries[at]);
      Lanes x = centre.x - others.x;
      Lanes y = centre.y - others.y;
      Lanes z = centre.z - others.z;
      const Lanes depth = 1 - roots_of(x * x + y * y + z * z) * per_touching;
      const LaneBits touches = (depth > 0) & (lane_numbers < static_cast<std::int32_t>(end - at)) &
                               (others.ids != static_cast<std::int32_t>(self.bits()));
      x *= level.x;
      y *= level.y;
      z *= level.z;
      const Lanes apart = roots_of(x * x + y * y + z * z);
      const Lanes weight = (touches & (apart > 0)) ? depth / (apart > 0 ? apart : none + 1) : none;
      push_x += x * weight;
      push_y += y * weight;
      push_z += z * weight;
      const Lanes in_front = (x * back.x + y * back.y + z * back.z) * weight;
      ahead += in_front > 0 ? in_front : none;

      const LaneBits coincides = touches & (apart == 0);
      if (!is_any(coincides)) continue;
      for (std::uint32_t lane = 0; lane < lane_count; ++lane) {
        if (coincides[lane] == 0) continue;
        parting += parting_direction(self, crowd.entries[at + lane].id, motion.up) * depth[lane];
      }
    }
  }
  const Vec3 push = Vec3(sum_of(push_x), sum_of(push_y), sum_of(push_z)) + parting;
  return {approach(Vec3(0), push, 1) * body.crowd_push, sum_of(ahead)};
}

}  // namespace zombs::levels
