#pragma once

#include <map>

#include "actors/io/network/packets.hpp"
#include "actors/io/network/track.hpp"

namespace zombs::network {

/// A client's copy of the world, put together from frames. It throws BadInput for invalid data.
class ReplicatedWorld {
public:
  explicit ReplicatedWorld(bus::Setting setting) : setting_(std::move(setting)) {}

  /// Returns false for a frame that is there already, or has been overtaken by a later tick's.
  bool take(const WorldFrame& frame);

  Ticks newest_tick() const { return newest_tick_; }
  const Ack& ack() const { return ack_; }

  /// The world at a tick no earlier than the last that was asked for. None if nothing of
  /// that tick or before has arrived.
  std::optional<WorldSnapshot> world_at(Ticks tick);

private:
  bool acknowledge(std::uint32_t number);
  void add_character(RowKey key, const Track::Pose& pose, WorldSnapshot& world) const;
  void add_thing(RowKey key, RowReader row, WorldSnapshot& world) const;
  const levels::Level& level_of(const WorldSnapshot& world) const {
    return *setting_.floors[world.chapter.floor];
  }

  bus::Setting setting_;
  std::map<RowKey, Track> tracks_;
  Ack ack_;
  Ticks newest_tick_ = 0;
};

}  // namespace zombs::network
