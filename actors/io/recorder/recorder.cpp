#include "actors/io/recorder/recorder.hpp"

#include <limits>

#include <spdlog/spdlog.h>

namespace zombs::recorder {
namespace {

void warn_unrecorded(const BadInput& error) {
  spdlog::warn("the game could not record itself: {}", error.what());
}

}  // namespace

Recorder::Recorder(const bus::Bus& bus, const RecordOptions& options, ReportWriter write_report)
    : write_report_(std::move(write_report)),
      report_launch_(options.is_in_step ? std::launch::deferred : std::launch::async),
      report_(options.pending_report) {
  if (!options.file.empty()) {
    complete_lock_ = system::FileLock::try_file(options.file);
    if (!complete_lock_) throw BadInput(options.file.string(), "another game is writing to it");
    complete_.emplace(
        bus, bus::Journal::everything, [file = options.file] { return file; },
        std::numeric_limits<std::size_t>::max());
  }
  if (!options.folder) return;
  const levels::LevelPlan& plan = bus.setting().floors.front()->plan();
  const auto next_file = [this, folder = *options.folder,
                          label = plan.name.empty() ? std::string(name_of(plan.mode)) : plan.name] {
    std::filesystem::path file = folder.new_file(label);
    automatic_lock_ = system::FileLock::try_file(file);
    return file;
  };
  try {
    automatic_.emplace(bus, bus::Journal::inputs, next_file,
                       storage::RecordingFolder::most_file_bytes);
    spdlog::debug("recording to {}", printable(automatic_file().string()));
  } catch (const BadInput& error) {
    warn_unrecorded(error);
  }
}

void Recorder::finish(const Summary& summary, const bus::Keyframe& end) {
  try {
    if (automatic_) automatic_->finish(summary, end);
  } catch (const BadInput& error) {
    warn_unrecorded(error);
  }
  if (complete_) complete_->finish(summary, end);
}

std::filesystem::path Recorder::automatic_file() const {
  return automatic_ ? automatic_->path() : std::filesystem::path();
}

std::optional<bus::Interest> Recorder::interest() const {
  if (!complete_ && !automatic_) return std::nullopt;
  return bus::Interest{.journal = complete_ ? bus::Journal::everything : bus::Journal::inputs};
}

void Recorder::observe(const bus::News& news, bus::Outbox& /*out*/) {
  if (complete_) complete_->add(news);
  if (automatic_) automatic_->add(news);
}

void Recorder::handle(const SaveBugReport& /*command*/, bus::Outbox& out) {
  if (report_->valid()) return;  // The one that is being written will do.
  report_request_ = out.message().id;
  *report_ = std::async(report_launch_, [write = write_report_, from = automatic_file()] {
    try {
      std::filesystem::path file = write(from);
      spdlog::info("saved a bug report: {}", printable(file.string()));
      return file;
    } catch (const BadInput& error) {
      spdlog::error("{}", error.what());
      throw;
    }
  });
  wake(out);
}

void Recorder::wake(bus::Outbox& out) try {
  if (!report_->valid()) return;
  if (report_->wait_for(std::chrono::seconds(0)) == std::future_status::timeout)
    return out.wake_after(std::chrono::milliseconds(50));
  out.set_cause(report_request_);
  out.emit(BugReportSaved{attach(report_->get().string())});
} catch (const BadInput& error) {
  out.emit(BugReportFailed{error.what()});
}

}  // namespace zombs::recorder
