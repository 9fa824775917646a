#include "actors/audio/acoustics.hpp"

#include <algorithm>
#include <cmath>

#include "levels/queries.hpp"

namespace zombs {
namespace {

constexpr float head_height_metres = 1.6F;
constexpr float crawler_head_height_metres = 0.45F;
/// Nearer than this, a sound gets no louder.
constexpr float full_gain_metres = 2.5F;
/// A sound this close to what is in the way comes from it: a door does not muffle its own creak.
constexpr float surface_metres = 0.3F;
constexpr float gain_through_walls = 0.55F;
constexpr float farthest_wall_metres = 20;

Buckets<Obstacle> index_door_leaves(const Level& level) {
  std::vector<Obstacle> leaves;
  leaves.reserve(level.doorways().size());
  for (const Doorway& doorway : level.doorways()) {
    leaves.push_back({doorway.box, static_cast<std::uint32_t>(leaves.size())});
  }
  return index_obstacles(level.grid(), leaves);
}

}  // namespace

Vec3 head_position(const Figure& figure) {
  const float height = figure.is_crawler() ? crawler_head_height_metres : head_height_metres;
  return figure.position + direction_of(figure.up) * height;
}

Acoustics::Acoustics(Shared<Level> level)
    : level_(std::move(level)), door_leaves_(index_door_leaves(*level_)) {}

void Acoustics::update(const WorldSnapshot& world) {
  doors_ = world.doors;
  in_arena_ = is_arena(world.contest.mode);
  if (const Figure* listener = find_figure(world, first_player)) {
    ears_ = {head_position(*listener), listener->forward, direction_of(listener->up)};
  }
}

Reception Acoustics::receive(const Emission& emission) const {
  const CueSpec& spec = spec_of(emission.cue);
  const float gain = spec.gain * emission.volume;
  if (!emission.position) return {gain, gain * spec.echo};

  const float distance = glm::distance(ears_.position, *emission.position);
  if (distance >= spec.range_metres) return {};
  const bool muffled =
      open_length({ears_.position, *emission.position}) < distance - surface_metres;
  const float share_of_range = distance / spec.range_metres;
  const float arriving =
      gain * (1 - share_of_range * share_of_range) * (muffled ? gain_through_walls : 1);
  // Echoes fade more slowly than the straight path, which is how the ear tells distance.
  const float spreading = full_gain_metres / std::max(distance, full_gain_metres);
  return {arriving * spreading, arriving * std::sqrt(spreading) * spec.echo, muffled};
}

float Acoustics::reverb_seconds() const {
  Vec3 room(surface_metres);
  for (const Axis axis : all_axes) {
    const Vec3 far = ears_.position + direction_of(axis) * farthest_wall_metres;
    room[dimension_of(axis)] += open_length({ears_.position, far});
  }
  // Sabine's formula, for a box of tile and plaster. An arena is padded: a hall of its size
  // would ring for many seconds, and hide where steps come from.
  constexpr float seconds_per_metre = 0.161F;
  const float absorption = in_arena_ ? 0.45F : 0.09F;
  const float surface = 2 * (room.x * room.y + room.y * room.z + room.z * room.x);
  return seconds_per_metre * room.x * room.y * room.z / (surface * absorption);
}

Vec3 Acoustics::ceiling_above(Vec3 point) const {
  const Vec3 up = direction_of(level_up);
  const Vec3 from = point + up * Space::tolerance;
  return point + up * open_length({from, from + up * farthest_wall_metres});
}

float Acoustics::open_length(const Line& line) const {
  const std::optional<Contact> contact = Space(level_->grid(), door_leaves_, doors_).trace(line);
  return glm::distance(line.from, line.to) * (contact ? contact->fraction : 1);
}

}  // namespace zombs
