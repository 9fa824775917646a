#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "messages/codec/msgpack.hpp"

namespace zombs {

/// A place to read a recording on from: its beginning, or the end of a tick with a keyframe.
struct Landmark {
  Ticks tick = 0;
  MessageId last_id = 0;
  std::size_t offset = 0;  ///< Of that tick in the file or, for the beginning, of the first.
};

/// Finds a recording's landmarks by skimming it, no further than it is asked to. The file needs no
/// index at its end, which a crash would have left out. It ends where the file is cut or damaged.
class Landmarks {
public:
  Landmarks(const std::string& path, const Landmark& beginning);

  // Each gives the last that is earlier, or else the beginning.
  Landmark before_tick(Ticks tick);
  Landmark before_message(MessageId id);

  const Landmark& beginning() const { return found_.front(); }
  const std::vector<Landmark>& all();
  Ticks last_tick();

private:
  template <class IsEarlier>
  Landmark last_that(IsEarlier is_earlier);
  bool skim();

  std::ifstream file_;
  MsgpackStream stream_;
  std::vector<Landmark> found_;
  Ticks skimmed_tick_;
  bool has_ended_ = false;
};

}  // namespace zombs
