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

/// A hook moves the feet to another side of the body, and a respawn anywhere, so neither is
/// interpolated.
bool is_one_motion(const CharacterRow& from, const CharacterRow& to, Ticks ticks) {
  constexpr float fastest_metres_a_tick = 1;
  return from.up == to.up && (from.activity != Activity::dead || to.activity == Activity::dead) &&
         glm::distance(from.position(), to.position()) < fastest_metres_a_tick * ticks;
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

Track::Pose Track::pose_at(Ticks tick, const KindNames& names) {
  const auto later = first_after(tick);
  const Sample& last = later[-1];
  const CharacterRow row = character_in(last, names);
  Pose pose{row, row.position(), row.forward()};
  Ticks gap = 0;
  if (later != samples_.end() && !later->row.empty()) {
    // A character that stands still is not sent, so it began to move only just before its next row.
    const Ticks since = row.is_moving ? last.tick : later->tick - Server::frame_ticks;
    const CharacterRow next = character_in(*later, names);
    gap = later->tick - since;
    if (tick >= since && is_one_motion(row, next, gap)) {
      const float part = static_cast<float>(tick - since) / gap;
      pose.position = glm::mix(pose.position, next.position(), part);
      pose.forward = levels::unit_or(glm::mix(pose.forward, next.forward(), part), pose.forward);
      pose.row.pitch = glm::mix(row.pitch, next.pitch, part);
      pose.velocity = (next.position() - row.position()) / (gap * tick_seconds);
    }
  } else if (row.is_moving && later - samples_.begin() > 1 && !later[-2].row.empty()) {
    const CharacterRow before = character_in(later[-2], names);
    gap = last.tick - later[-2].tick;
    if (is_one_motion(before, row, gap))
      pose.velocity = (row.position() - before.position()) / (gap * tick_seconds);
    pose.position += pose.velocity * (std::min(tick - last.tick, 2 * gap) * tick_seconds);
  }
  // A far zombie's rows are rare, so corrections are eased to avoid a jerk.
  constexpr float easing = 0.25F;
  if (gap > 2 * Server::frame_ticks && shown_ && shown_->row.up == row.up &&
      glm::distance(shown_->position, pose.position) < 1) {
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
