#pragma once

#include <functional>
#include <optional>

#include "actors/app/replayer.hpp"

namespace zombs {

/// Reads every message of a recording, a tick at a time. If the file holds only the inputs, it
/// simulates the game again. Every function may throw BadInput.
class LogReader {
public:
  /// Says whether a type of message is wanted, given its name. The others may be skipped.
  using TypeTest = std::function<bool(std::string_view)>;

  LogReader(Recording& recording, const Rules& shipped, unsigned threads);

  Recording& recording() { return recording_; }

  std::optional<std::vector<RecordedMessage>> next_tick(const TypeTest& is_wanted = {});
  /// Whether the last tick was simulated differently from what was recorded.
  bool has_parted() const { return replayer_ && replayer_->has_parted(); }
  /// Whether the last tick had diverged but has a keyframe, from which the next will be right
  /// again.
  bool will_rejoin() const { return has_parted() && replayer_->recorded().keyframe; }

  void go_to(const Landmark& landmark);
  /// Jumps to a point before `tick`, if that is quicker than reading up to it.
  void skip_towards(Ticks tick);

private:
  Recording& recording_;
  std::optional<Runtime> runtime_;
  std::optional<Replayer> replayer_;
};

}  // namespace zombs
