#pragma once

#include <functional>
#include <optional>

#include "actors/app/replayer.hpp"

namespace zombs {

/// Every message of a recording, a tick at a time: as the file has them or, if it has only the
/// inputs, by simulating it again. Everything here throws BadInput.
class Transcript {
public:
  /// Says by its name whether a type is worth the work. Others may be left out.
  using TypeTest = std::function<bool(std::string_view)>;

  Transcript(Recording& recording, const Rules& shipped, unsigned threads);

  Recording& recording() { return recording_; }

  std::optional<std::vector<RecordedMessage>> next_tick(const TypeTest& is_wanted = {});
  /// Whether those were simulated differently from what happened.
  bool has_parted() const { return replayer_ && replayer_->has_parted(); }
  /// Whether they were the last such, since their tick has a keyframe.
  bool will_rejoin() const { return has_parted() && replayer_->recorded().keyframe; }

  void go_to(const Landmark& landmark);
  /// Goes on to somewhere before `tick`, if that is quicker than reading up to it.
  void skip_towards(Ticks tick);

private:
  Recording& recording_;
  std::optional<Runtime> runtime_;
  std::optional<Replayer> replayer_;
};

}  // namespace zombs
