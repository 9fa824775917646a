#pragma once

#include <exception>
#include <functional>
#include <optional>

#include "actors/bus/bus.hpp"
#include "actors/storage/recording_writer.hpp"

namespace zombs::recorder {

/// A game's recording, in as many files as it takes. Once a file is past `most_bytes` it ends at
/// the next keyframe, and another begins with that.
class RecordingSeries {
public:
  using NextFile = std::function<std::filesystem::path()>;

  /// Begins at the bus's current tick. Throws BadInput if the first file cannot be written.
  RecordingSeries(const bus::Bus& bus, bus::Journal journal, NextFile next_file,
                  std::size_t most_bytes);

  /// The news may hold more than the journal needs. A failure ends the recording, and is reported
  /// by `finish`.
  void add(const bus::News& news);
  /// Throws BadInput if anything could not be written.
  void finish(const Summary& summary, const bus::Keyframe& end);

  /// The file that is being written.
  const std::filesystem::path& path() const { return file_.value().path(); }

private:
  void begin_file(const bus::Keyframe* start);
  void write(const bus::News& news);
  void write_tick(const bus::JournalEntry& entry, std::span<const Envelope> messages);

  bus::Setting setting_;
  bus::Journal journal_;
  NextFile next_file_;
  std::size_t most_bytes_;
  std::optional<storage::RecordingWriter> file_;
  std::exception_ptr failure_;
};

}  // namespace zombs::recorder
