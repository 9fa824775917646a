#pragma once

#include <functional>
#include <optional>

#include "actors/app/replayer.hpp"

namespace zombs::trace {

/// Reads every message of a recording, a tick at a time. If the file holds only the inputs, it
/// simulates the game again. Every function may throw BadInput.
class LogReader {
public:
  /// Says whether a type of message is wanted, given its name. The others may be skipped.
  using TypeTest = std::function<bool(std::string_view)>;

  LogReader(storage::Recording& recording, const Rules& shipped, unsigned threads);

  storage::Recording& recording() { return recording_; }

  /// Returns its first lane. The recording then has the second lane that came before it.
  std::optional<std::vector<storage::RecordedMessage>> next_tick(const TypeTest& is_wanted = {});
  /// Whether the last tick was simulated differently from what was recorded.
  bool has_diverged() const { return replayer_ && replayer_->has_diverged(); }
  /// Whether the last tick had diverged but has a keyframe, from which the next will be right
  /// again.
  bool will_resync() const { return has_diverged() && replayer_->recorded().keyframe; }

  /// Saves time where only the second lane is wanted from here on. The first may then lack all but
  /// the inputs.
  void stop_simulating() { replayer_.reset(); }

  void go_to(const storage::SeekPoint& point);
  /// Jumps to a point before `tick`, if that is quicker than reading up to it.
  void skip_towards(Ticks tick);

private:
  storage::Recording& recording_;
  std::optional<bus::Runtime> runtime_;
  std::optional<app::Replayer> replayer_;
};

}  // namespace zombs::trace
