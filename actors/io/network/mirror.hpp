#pragma once

#include <map>

#include "actors/io/network/packets.hpp"
#include "actors/io/network/track.hpp"

namespace zombs {

/// A client's copy of the world, put together from frames. It throws BadInput at nonsense.
class Mirror {
public:
  explicit Mirror(Setting setting) : setting_(std::move(setting)) {}

  /// Returns false for a frame that is there already, or has been overtaken by a later tick's.
  bool take(const WorldFrame& frame);

  Ticks newest_tick() const { return newest_tick_; }
  const Receipt& receipt() const { return receipt_; }

  /// The world at a tick no earlier than the last that was asked for. None if nothing of
  /// that tick or before has arrived.
  std::optional<WorldSnapshot> world_at(Ticks tick);

private:
  bool sign_for(std::uint32_t number);
  void add_character(RowKey key, const Track::Pose& pose, WorldSnapshot& world) const;
  void add_thing(RowKey key, RowReader row, WorldSnapshot& world) const;
  const Level& level_of(const WorldSnapshot& world) const {
    return *setting_.floors[world.chapter.floor];
  }

  Setting setting_;
  std::map<RowKey, Track> tracks_;
  Receipt receipt_;
  Ticks newest_tick_ = 0;
};

}  // namespace zombs
