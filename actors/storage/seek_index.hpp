#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "messages/codec/msgpack.hpp"
#include "messages/values/values.hpp"

namespace zombs::storage {

/// A place from which a recording can be read: its beginning, or the end of a tick with a keyframe.
struct SeekPoint {
  Ticks tick = 0;
  MessageId last_id = 0;
  MessageId last_second_lane_id = 0;  ///< The highest that the file has up to here, if any.
  std::size_t offset = 0;  ///< Of that tick in the file or, for the beginning, of the first tick.
};

/// Finds a recording's seek points by skimming it, no further than it has to. So the file needs no
/// index at its end, which a crash would have left out. Skimming stops at a cut or at damage.
class SeekIndex {
public:
  SeekIndex(const std::string& path, const SeekPoint& beginning);

  // Each returns the last point that is certain to be earlier, or else the beginning.
  SeekPoint before_tick(Ticks tick);
  SeekPoint before_message(MessageId id);

  const SeekPoint& beginning() const { return found_.front(); }
  const std::vector<SeekPoint>& all();
  Ticks last_tick();

private:
  template <class IsEarlier>
  SeekPoint last_that(IsEarlier is_earlier);
  bool skim();

  std::ifstream file_;
  MsgpackStream stream_;
  std::vector<SeekPoint> found_;
  Ticks skimmed_tick_;
  bool has_ended_ = false;
};

}  // namespace zombs::storage
