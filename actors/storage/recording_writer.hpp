#pragma once

#include <filesystem>
#include <fstream>
#include <span>

#include "actors/bus/keyframe.hpp"
#include "actors/bus/service.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/snapshot/summary.hpp"

namespace zombs {

/// Writes one recording. All of it but `add_tick` throws BadInput if the file cannot be written.
class RecordingWriter {
public:
  /// `start` is null for a game that is recorded from its beginning.
  RecordingWriter(std::filesystem::path path, const Setting& setting, Journal journal,
                  const Keyframe* start);

  void add_tick(const JournalEntry& entry, std::span<const Envelope> messages);
  /// Hands whole ticks to the system, so that they outlast a crash of the game.
  void flush();
  void finish(const Summary& summary, const Keyframe& end);

  const std::filesystem::path& path() const { return path_; }
  std::size_t bytes_flushed() const { return bytes_flushed_; }

private:
  std::filesystem::path path_;
  std::ofstream file_;
  MsgpackWriter out_{Writer::Depth::shallow};
  std::size_t bytes_flushed_ = 0;
};

}  // namespace zombs
