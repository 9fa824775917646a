#include "actors/io/network/track.hpp"

#include <algorithm>

#include "actors/io/network/server.hpp"
#include "actors/io/network/wire_row.hpp"
#include "levels/geometry/directions.hpp"

namespace zombs::network {
namespace {

CharacterRow character_in(const Track::Sample& sample, const KindNames& names) {
  return RowReader(sample.row, &names, Precision::coarse).take<CharacterRow>();
}

/// A change of gravity turns a body about its centre, which moves its feet. This is where they
/// would be with another up.
Vec3 feet_with_up(const CharacterRow& row, Axis up, const BodyRules& body) {
  return row.position() + (levels::direction_of(row.up) - levels::direction_of(up)) *
                              (body.of(row.posture).height / 2);
}

/// A respawn may be anywhere, so it is not interpolated.
bool is_one_motion(const CharacterRow& from, const CharacterRow& to, Vec3 travel, Ticks ticks) {
  constexpr float fastest_metres_a_tick = 1;
  return (from.activity != Activity::dead || to.activity == Activity::dead) &&
         glm::length(travel) < fastest_metres_a_tick * ticks;
}

bool is_thrown(const CharacterRow& row) {
  return row.is_moving && (row.activity == Activity::tumbling || row.activity == Activity::downed ||
                           row.activity == Activity::dead);
}

/// Moves a pose part of the way to the next row, which is `gap` ticks after `since`.
void interpolate(Track::Pose& pose, const CharacterRow& next, Ticks tick, Ticks since, Ticks gap,
                 const BodyRules& body) {
  CharacterRow& row = pose.row;
  const Vec3 travel = feet_with_up(next, row.up, body) - row.position();
  if (tick < since || !is_one_motion(row, next, travel, gap)) return;
  const float part = static_cast<float>(tick - since) / gap;
  pose.position += travel * part;
  pose.velocity = travel / (gap * tick_seconds);
  if (next.up != row.up) return;
  pose.forward = levels::unit_or(glm::mix(pose.forward, next.forward(), part), pose.forward);
  row.pitch = glm::mix(row.pitch, next.pitch, part);
  // A client must stop its player in the very tick in which the server expects it to see a grab.
  if (next.activity == Activity::held || row.activity == Activity::held) {
    if (next.activity_since > tick) return;
    row.activity = next.activity;
    row.activity_since = next.activity_since;
  }
}

/// When a thousand are thrown at once, their rows are too rare to show a fall. So a thrown body
/// flies on under gravity, until the level stops it. It has the mean velocity of the last `gap`.
void fly_on(Track::Pose& pose, Ticks gap, Ticks ahead, const levels::Level& level,
            const BodyRules& body) {
  constexpr Ticks most_ticks = ticks_per_second / 2;
  const Vec3 gravity = levels::direction_of(pose.row.up) * -body.gravity;
  const float seconds = std::min(ahead, most_ticks) * tick_seconds;
  pose.velocity += gravity * (std::min(gap, most_ticks) * tick_seconds / 2);
  const Vec3 travel = (pose.velocity + gravity * (seconds / 2)) * seconds;
  pose.velocity += gravity * seconds;
  const levels::Grid& grid = level.grid();
  pose.position = glm::clamp(pose.position, Vec3(0), Vec3(grid.size()) * grid.cell_metres());
  const levels::Space space = level.space_with_doors_open();
  for (int dimension = 0; dimension < 3; ++dimension) {
    // Its rounded position may be a little inside a floor, which would then not stop it.
    const levels::Box bounds = levels::Box::standing(pose.position, pose.row.up, body.radius,
                                                     body.of(pose.row.posture).height)
                                   .grown(Vec3(-1 / static_cast<float>(Precision::coarse)));
    const float free = space.free_distance(bounds, dimension, travel[dimension]);
    pose.position[dimension] += free;
    if (free != travel[dimension]) pose.velocity[dimension] = 0;
  }
}

}  // namespace

void Track::add(Sample sample) {
  if (!samples_.empty() && sample.tick <= samples_.back().tick) reject_packet("has a thing twice");
  if (samples_.size() == rows_remembered) samples_.pop_front();
  samples_.push_back(std::move(sample));
}

const WireRow* Track::row_of_tick(Ticks tick) const {
  const auto found = std::ranges::find(samples_, tick, &Sample::tick);
  return found != samples_.end() ? &found->row : nullptr;
}

const Track::Sample* Track::at(Ticks tick) const {
  const auto later = first_after(tick);
  return later == samples_.begin() || later[-1].row.empty() ? nullptr : &later[-1];
}

Track::Pose Track::pose_at(Ticks tick, const levels::Level& level, const Rules& rules) {
  const auto later = first_after(tick);
  const Sample& last = later[-1];
  const CharacterRow row = character_in(last, rules.names);
  Pose pose{row, row.position(), row.forward()};
  Ticks gap = 0;
  if (later != samples_.end() && !later->row.empty()) {
    // A character that stands still is not sent, so it began to move only just before its next row.
    const Ticks since = row.is_moving ? last.tick : later->tick - Server::frame_ticks;
    gap = later->tick - since;
    interpolate(pose, character_in(*later, rules.names), tick, since, gap, rules.body);
  } else if (row.is_moving && later - samples_.begin() > 1 && !later[-2].row.empty()) {
    const CharacterRow before = character_in(later[-2], rules.names);
    const Vec3 travel = row.position() - feet_with_up(before, row.up, rules.body);
    // Of one that was thrown since the row before, only the flight counts.
    const bool took_off = is_thrown(row) && row.activity_since > later[-2].tick &&
                          row.activity_since < last.tick && !before.is_moving;
    gap = last.tick - (took_off ? row.activity_since : later[-2].tick);
    if (is_one_motion(before, row, travel, gap)) pose.velocity = travel / (gap * tick_seconds);
    if (is_thrown(row)) {
      fly_on(pose, gap, tick - last.tick, level, rules.body);
    } else {
      pose.position += pose.velocity * (std::min(tick - last.tick, 2 * gap) * tick_seconds);
    }
  }
  // A far zombie's rows are rare, so corrections are eased to avoid a jerk.
  constexpr float easing = 0.25F;
  const float farthest_eased_metres = is_thrown(row) ? 3 : 1;
  if (gap > 2 * Server::frame_ticks && shown_ && shown_->row.up == row.up &&
      glm::distance(shown_->position, pose.position) < farthest_eased_metres) {
    pose.position =
        glm::mix(shown_->position + pose.velocity * tick_seconds, pose.position, easing);
    pose.forward = levels::unit_or(glm::mix(shown_->forward, pose.forward, easing), pose.forward);
  }
  shown_ = pose;
  return pose;
}

std::deque<Track::Sample>::const_iterator Track::first_after(Ticks tick) const {
  auto later = samples_.end();
  while (later != samples_.begin() && later[-1].tick > tick) --later;
  return later;
}

}  // namespace zombs::network
