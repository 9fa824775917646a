#pragma once

#include <functional>
#include <optional>

#include "actors/bus/bus.hpp"
#include "actors/recorder/recording.hpp"

namespace zombs {

/// Simulates a recording again from its inputs. Everything here throws BadInput.
class Replayer {
public:
  /// `recording` must be at its beginning. There is a warning if other rules code made it.
  Replayer(Runtime& runtime, Recording& recording);

  const Bus& bus() const { return *bus_; }
  Recording& recording() { return recording_; }

  /// Runs the next tick, if there is one.
  bool step();
  /// What the file has of the tick that was just run.
  const RecordedTick& recorded() const { return recorded_; }
  /// Whether that tick's messages have the hash that was recorded.
  bool is_faithful() const;
  /// Throws unless they have.
  void insist_on_faith() const;

  void go_to(const Landmark& landmark);
  /// Goes to the end of `tick` or, if it lies outside, of the recording's nearest. It calls
  /// `on_the_way` after each tick that it has to run.
  void seek(Ticks tick, const std::function<void()>& on_the_way = {});

private:
  void begin_at(const std::optional<RecordedKeyframe>& keyframe);

  Runtime& runtime_;
  Recording& recording_;
  Setting setting_;
  std::optional<Bus> bus_;
  RecordedTick recorded_;
};

}  // namespace zombs
