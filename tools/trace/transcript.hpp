#pragma once

#include <functional>
#include <optional>

#include "tools/replay/replayer.hpp"

namespace zombs {

/// Every message of a recording, a tick at a time: as the file has them or, if it has only the
/// inputs, by simulating it again. Everything here throws BadInput.
class Transcript {
public:
  /// Says by its name whether a type is worth the work. Others may be left out.
  using TypeTest = std::function<bool(std::string_view)>;

  Transcript(Recording& recording, unsigned threads);

  Recording& recording() { return recording_; }

  std::optional<std::vector<RecordedMessage>> next_tick(const TypeTest& is_wanted = {});

  void go_to(const Landmark& landmark);
  /// Goes on to somewhere before `tick`, if that is quicker than reading up to it.
  void skip_towards(Ticks tick);

private:
  Recording& recording_;
  std::optional<Runtime> runtime_;
  std::optional<Replayer> replayer_;
};

}  // namespace zombs
