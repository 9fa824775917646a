#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "actors/bus/bus.hpp"
#include "actors/storage/recording.hpp"

namespace zombs::app {

/// The fields that a recording's build knew of each of today's types of message. A replay compares
/// only those, so that a message which has gained a field does not count as played differently.
class StoredFields {
public:
  explicit StoredFields(std::span<const storage::RecordedType> types);

  /// The hash that the recording's build would have given these messages.
  std::uint32_t hash_of(std::span<const Envelope> log, const KindNames& kinds) const;

private:
  /// By `MessageType`. None where they are today's, or the recording lacks the type.
  std::vector<std::optional<std::vector<std::string>>> names_;
};

/// Plays a recording again by simulating it from its inputs. The second lane is not simulated: it
/// is read from the recording. Everything here throws BadInput.
///
/// A recording outlives the rules that made it. Where this build plays a tick differently, the
/// replay has diverged. It warns once, goes on, and loads the recorded state at the next keyframe.
class Replayer {
public:
  /// What is simulated after a divergence never happened. Its messages get ids from here on, so
  /// that none is mistaken for a recorded one.
  static constexpr MessageId first_diverged_id = 1'000'000'000'000;

  /// `recording` must be at its beginning, and `setting` its own.
  Replayer(bus::Runtime& runtime, storage::Recording& recording, bus::Setting setting);

  /// The simulation.
  const bus::Bus& bus() const { return *bus_; }
  storage::Recording& recording() { return recording_; }
  const StoredFields& stored_fields() const { return stored_fields_; }

  /// Runs the next tick, if there is one.
  bool step();
  /// What the file has of the tick that was just run.
  const storage::RecordedTick& recorded() const { return recorded_; }
  /// Whether any tick since the last keyframe lacked the hash that was recorded.
  bool has_diverged() const { return diverged_at_.has_value(); }

  // What is known of the tick that was just run. After a divergence, a recording of every message
  // gives its own messages and the snapshot that they fold into, whatever the simulation does.
  std::span<const Envelope> log() const { return has_diverged() ? log_ : bus_->log(); }
  const Shared<WorldSnapshot>& world() const { return folded_ ? folded_ : bus_->world(); }

  void go_to(const storage::SeekPoint& point);
  /// Goes to the end of `tick` or, if it lies outside, of the recording's nearest. It calls
  /// `on_the_way` after each tick that it has to run.
  void seek(Ticks tick, const std::function<void()>& on_the_way = {});
  /// Like `seek`, but if the tick has a keyframe then the bus gets the recorded state. The tick's
  /// messages may then be gone.
  void seek_state(Ticks tick);

  /// A point before a message of either lane, or one that was simulated after a divergence.
  static storage::SeekPoint seek_point_before(MessageId id, storage::SeekIndex& index);

private:
  void begin_at(Ticks tick, const std::optional<storage::RecordedKeyframe>& keyframe);
  /// Gives the simulation the recorded state, if there is a keyframe at the tick just run.
  void resync();
  void warn_of_divergence();
  void fold_recorded(const Shared<WorldSnapshot>& last);
  void renumber_diverged();

  bus::Runtime& runtime_;
  storage::Recording& recording_;
  StoredFields stored_fields_;
  bus::Setting setting_;
  std::optional<bus::Bus> bus_;
  storage::RecordedTick recorded_;
  bool has_warned_ = false;

  // Since the last keyframe.
  Ticks keyframe_tick_ = 0;
  std::optional<MessageId> diverged_at_;  ///< The first id of the first tick that differed.
  std::vector<Envelope> log_;
  Shared<WorldSnapshot> folded_;
};

}  // namespace zombs::app
