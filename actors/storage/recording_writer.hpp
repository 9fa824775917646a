#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <string>
#include <vector>

#include "actors/bus/keyframe.hpp"
#include "actors/bus/service.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/snapshot/summary.hpp"

namespace zombs::storage {

/// Writes one recording. The constructor, `flush` and `finish` throw BadInput if the file cannot be
/// written.
class RecordingWriter {
public:
  /// A window draws this many frames in a pause of 18 minutes. Of a second lane that grows any
  /// longer between two ticks, only the beginning and the end are kept.
  static constexpr std::size_t most_between_ticks = 65536;

  /// `start` is null for a game that is recorded from its beginning.
  RecordingWriter(std::filesystem::path path, const bus::Setting& setting, bus::Journal journal,
                  const bus::Keyframe* start);

  void add_tick(const bus::JournalEntry& entry, std::span<const Envelope> messages);
  /// The message follows the last tick that was added. It is written as a part of the next tick, or
  /// of the summary, so that a reader which knows only those two kinds of object can skip it.
  void add_to_second_lane(const Envelope& message);
  /// Hands whole ticks to the system, so that they outlast a crash of the game.
  void flush();
  void finish(const Summary& summary, const bus::Keyframe& end);

  const std::filesystem::path& path() const { return path_; }
  std::size_t bytes_flushed() const { return bytes_flushed_; }

private:
  void begin_object(std::size_t other_keys);
  void write_second_lane();
  void write_keyframe(const bus::Keyframe& keyframe);

  std::filesystem::path path_;
  std::ofstream file_;
  /// The writers point to these, so a move must leave them where they are.
  Shared<KindNames> names_;
  MsgpackWriter out_{Writer::Depth::shallow, names_.get()};
  std::size_t bytes_flushed_ = 0;
  /// It is packed at once, so that it does not keep its attachments alive.
  std::vector<std::string> second_lane_;
  MessageId last_second_lane_id_ = 0;
};

}  // namespace zombs::storage
