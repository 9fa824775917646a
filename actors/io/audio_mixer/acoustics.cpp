#include "actors/io/audio_mixer/acoustics.hpp"

#include <algorithm>
#include <cmath>

#include "levels/physics/queries.hpp"

namespace zombs::audio_mixer {
namespace {

/// Nearer than this, or than this share of its range, a sound gets no louder.
constexpr float full_gain_metres = 2.5F;
constexpr float full_gain_share = 1.0F / 16;
/// A sound this close to what is in the way comes from it: a door does not muffle its own creak.
constexpr float surface_metres = 0.3F;
constexpr float gain_through_walls = 0.55F;
constexpr float farthest_wall_metres = 20;
constexpr float outdoor_reverb_seconds = 0.25F;

Buckets<levels::Obstacle> index_barriers(const levels::Level& level) {
  std::vector<levels::Obstacle> barriers;
  barriers.reserve(level.doorways().size());
  for (const levels::Doorway& doorway : level.doorways()) {
    barriers.push_back({doorway.box, static_cast<std::uint32_t>(barriers.size())});
  }
  for (std::uint32_t index = 0; index < level.openings().size(); ++index)
    barriers.push_back(level.breakable_obstacle(index));
  return levels::index_obstacles(level.grid(), barriers);
}

}  // namespace

Acoustics::Acoustics(Shared<levels::Level> level, const BodyRules& body)
    : level_(std::move(level)), body_(body), barriers_(index_barriers(*level_)) {}

void Acoustics::update(const WorldSnapshot& world, PlayerId listener) {
  doors_ = world.doors;
  scenery_.breakables = world.scenery.breakables;
  in_arena_ = traits_of(world.contest.mode).theme == Theme::arena;
  listener_.player = listener;
  if (const Character* character = levels::find_character(world, listener)) {
    listener_ = {listener, head_position(*character), character->forward,
                 levels::direction_of(character->up)};
  }
}

levels::Fill Acoustics::surroundings() const {
  return level_->grid().fill(level_->grid().cell_at(listener_.position));
}

Vec3 Acoustics::head_position(const Character& character) const {
  return levels::head_of(character, body_).centre;
}

std::optional<Vec3> Acoustics::place_of(const Character& character) const {
  if (character.id == listener_.player) return std::nullopt;
  return head_position(character);
}

Reception Acoustics::receive(const Falloff& falloff, const std::optional<Vec3>& position) const {
  if (!position) return {falloff.gain, falloff.gain * falloff.echo};

  const float distance = glm::distance(listener_.position, *position);
  if (distance >= falloff.range_metres) return {};
  const bool muffled = open_length({listener_.position, *position}) < distance - surface_metres;
  const float share_of_range = distance / falloff.range_metres;
  const float arriving =
      falloff.gain * (1 - share_of_range * share_of_range) * (muffled ? gain_through_walls : 1);
  const float near = std::max(full_gain_metres, full_gain_share * falloff.range_metres);
  const float spreading = near / std::max(distance, near);
  // Echoes fade more slowly than the straight path, which is how the ear tells distance.
  return {arriving * spreading, arriving * std::sqrt(spreading) * falloff.echo, muffled};
}

float Acoustics::reverb_seconds() const {
  if (is_open_air(surroundings())) return outdoor_reverb_seconds;
  Vec3 room(surface_metres);
  for (const Axis axis : levels::all_axes) {
    const Vec3 far = listener_.position + levels::direction_of(axis) * farthest_wall_metres;
    room[levels::dimension_of(axis)] += open_length({listener_.position, far});
  }
  // Sabine's formula, for a box of tile and plaster. An arena is padded: a hall of its size
  // would ring for many seconds, and hide where steps come from.
  constexpr float seconds_per_metre = 0.161F;
  const float absorption = in_arena_ ? 0.45F : 0.09F;
  const float surface = 2 * (room.x * room.y + room.y * room.z + room.z * room.x);
  return seconds_per_metre * room.x * room.y * room.z / (surface * absorption);
}

Vec3 Acoustics::ceiling_above(Vec3 point) const {
  const Vec3 up = levels::direction_of(levels::level_up);
  const Vec3 from = point + up * levels::Space::tolerance;
  return point + up * open_length({from, from + up * farthest_wall_metres});
}

float Acoustics::open_length(const levels::Line& line) const {
  const std::optional<levels::Contact> contact =
      levels::Space(level_->grid(), barriers_, doors_).with(scenery_).trace(line);
  return glm::distance(line.from, line.to) * (contact ? contact->fraction : 1);
}

}  // namespace zombs::audio_mixer
