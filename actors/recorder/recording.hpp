#pragma once

#include <filesystem>
#include <fstream>
#include <optional>

#include "actors/recorder/format.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/summary.hpp"

namespace zombs {

using RecordedMessage = LogLine<Value>;

/// Reads a recording a tick at a time. It knows types only by the names that the file gives them,
/// so it opens what any earlier build wrote. Everything here throws BadInput.
class Recording {
public:
  /// A place between two ticks to come back to.
  struct Bookmark {
    std::size_t offset = 0;
    Ticks ticks_read = 0;
  };

  explicit Recording(const std::filesystem::path& path);

  const Value& header() const { return header_; }
  const std::vector<RecordedType>& types() const { return types_; }

  /// The next tick's messages. There are none after the last whole tick.
  std::optional<std::vector<RecordedMessage>> next_tick();

  /// Once the ticks have run out: how the game ended, unless the file is cut off.
  const std::optional<Summary>& summary() const { return summary_; }

  Bookmark bookmark() const { return {stream_.offset(), ticks_read_}; }
  void go_to(Bookmark bookmark);

private:
  std::optional<Value> next_object();
  RecordedMessage read_message(Value& entry) const;

  std::string name_;
  std::ifstream file_;
  MsgpackStream stream_;
  Value header_;
  std::vector<RecordedType> types_;
  Ticks ticks_read_ = 0;
  std::optional<Summary> summary_;
};

}  // namespace zombs
