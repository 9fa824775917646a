#pragma once

#include <exception>
#include <functional>
#include <mutex>
#include <optional>

#include "actors/bus/bus.hpp"
#include "actors/io/recorder/recording_writer.hpp"

namespace zombs {

/// The observer that writes a game down, from where its bus stands.
class Recorder final : public Observer {
public:
  /// Where a recording goes that has to stay small. Once a file is past `most_bytes` it ends at the
  /// next keyframe, and another begins with that.
  struct Series {
    std::function<std::filesystem::path()> next_file;
    std::size_t most_bytes = 0;
  };

  // Both throw BadInput if the file cannot be written.

  /// Of every message.
  Recorder(const Bus& bus, const std::filesystem::path& path);
  /// Of no more than it takes to simulate the game again. It never holds the game up.
  Recorder(const Bus& bus, Series series);

  Interest interest() const override { return {.journal = journal_}; }
  void observe(const News& news) override;

  /// The file that is being written. Any thread may ask.
  std::filesystem::path path() const;

  /// Call it once the audience is gone. Throws BadInput if anything could not be written.
  void finish(const Summary& summary, const Keyframe& end);

private:
  Recorder(const Bus& bus, Journal journal, Series series);

  void begin_file(const Keyframe* start);
  void write(const News& news);

  Setting setting_;
  Journal journal_;
  Series series_;
  mutable std::mutex file_mutex_;
  std::optional<RecordingWriter> file_;
  std::exception_ptr failure_;
};

}  // namespace zombs
