#pragma once

#include <future>
#include <memory>
#include <optional>

#include "actors/io/recorder/recording_series.hpp"
#include "actors/storage/recording_folder.hpp"
#include "messages/system/file_lock.hpp"

namespace zombs::recorder {

/// A bug report that is being written. That takes seconds of simulating, while the recording goes
/// on.
using PendingReport = std::future<std::filesystem::path>;

struct RecordOptions {
  std::filesystem::path file;  ///< For every message, unless it is empty.
  /// For the automatic recording. A game goes on without it if it cannot be written.
  std::optional<storage::RecordingFolder> folder;
  std::optional<storage::RecordingFolder>
      reports;  ///< For bug reports, in place of the user's own.
  /// The recorder runs between ticks, and the game waits for a bug report, as a scenario needs.
  bool is_in_step = false;
  /// Games that follow one another in a window share this, so that none waits for it at its end.
  std::shared_ptr<PendingReport> pending_report = std::make_shared<PendingReport>();
};

/// The actor `recorder`. It records both lanes of a game from its current tick, and locks the files
/// so that no other game writes or deletes them. Only a recording of every message can make the
/// game wait. A restart keeps the files open, so the recordings have no gap.
class Recorder final : public bus::ServiceOf<Kind::recorder, Recorder> {
public:
  /// Makes a bug report from an automatic recording, and returns its file. Throws BadInput.
  using ReportWriter = std::function<std::filesystem::path(const std::filesystem::path&)>;

  /// Throws BadInput if `options.file` cannot be written.
  Recorder(const bus::Bus& bus, const RecordOptions& options, ReportWriter write_report);

  // Once the services have ended.
  /// Throws BadInput if anything of `options.file` could not be written.
  void finish(const Summary& summary, const bus::Keyframe& end);
  /// Empty if there is none.
  std::filesystem::path automatic_file() const;

  std::optional<bus::Interest> interest() const override;
  void observe(const bus::News& news, bus::Outbox& out) override;
  void start(bus::Outbox& out) override { wake(out); }
  void wake(bus::Outbox& out) override;
  void handle(const SaveBugReport& command, bus::Outbox& out);

private:
  ReportWriter write_report_;
  std::launch report_launch_;
  std::optional<system::FileLock> complete_lock_;
  std::optional<system::FileLock> automatic_lock_;
  std::optional<RecordingSeries> complete_;
  std::optional<RecordingSeries> automatic_;
  std::shared_ptr<PendingReport> report_;
  MessageId report_request_ = no_cause;
};

}  // namespace zombs::recorder
