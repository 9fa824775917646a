#pragma once

#include <functional>
#include <optional>

#include "actors/bus/bus.hpp"
#include "actors/storage/recording.hpp"
#include "actors/storage/stored_fields.hpp"

namespace zombs {

/// Plays a recording again by simulating it from its inputs. Everything here throws BadInput.
///
/// A recording outlives the rules that made it. Where this build plays a tick differently, the
/// replay has *parted* from the recording. It warns once, goes on, and rejoins the recording at the
/// next keyframe.
class Replayer {
public:
  /// What is simulated after a parting never happened. Its messages get ids from here on, so that
  /// none is taken for a recorded one.
  static constexpr MessageId first_stand_in_id = 1'000'000'000'000;

  /// `recording` must be at its beginning, and `setting` its own.
  Replayer(Runtime& runtime, Recording& recording, Setting setting);

  /// The simulation.
  const Bus& bus() const { return *bus_; }
  Recording& recording() { return recording_; }
  const StoredFields& stored_fields() const { return stored_fields_; }

  /// Runs the next tick, if there is one.
  bool step();
  /// What the file has of the tick that was just run.
  const RecordedTick& recorded() const { return recorded_; }
  /// Whether any tick since the last keyframe lacked the hash that was recorded.
  bool has_parted() const { return parted_at_.has_value(); }

  // What is known of the tick that was just run. After a parting, a recording of every message
  // gives its own messages and the snapshot that they fold into, whatever the simulation does.
  std::span<const Envelope> log() const { return has_parted() ? log_ : bus_->log(); }
  const Shared<WorldSnapshot>& world() const { return folded_ ? folded_ : bus_->world(); }

  void go_to(const Landmark& landmark);
  /// Goes to the end of `tick` or, if it lies outside, of the recording's nearest. It calls
  /// `on_the_way` after each tick that it has to run.
  void seek(Ticks tick, const std::function<void()>& on_the_way = {});
  /// The same for the sake of the bus's state, which is then the recorded one if that tick has a
  /// keyframe. The tick's messages may be gone.
  void seek_state(Ticks tick);

  /// The last landmark before a message, which may be a stand-in.
  static Landmark landmark_before(MessageId id, Landmarks& landmarks);

private:
  void begin_at(Ticks tick, const std::optional<RecordedKeyframe>& keyframe);
  /// Gives the simulation the recorded state, if there is a keyframe at the tick just run.
  void rejoin();
  void warn_of_parting();
  void fold_recorded(const Shared<WorldSnapshot>& last);
  void number_stand_ins();

  Runtime& runtime_;
  Recording& recording_;
  StoredFields stored_fields_;
  Setting setting_;
  std::optional<Bus> bus_;
  RecordedTick recorded_;
  bool has_warned_ = false;

  // Since the last keyframe.
  Ticks keyframe_tick_ = 0;
  std::optional<MessageId> parted_at_;  ///< The first id of the first tick that differed.
  std::vector<Envelope> log_;
  Shared<WorldSnapshot> folded_;
};

}  // namespace zombs
