#include "actors/app/recorded_game.hpp"

#include <spdlog/spdlog.h>

namespace zombs {
namespace {

void warn_unrecorded(const BadInput& error) {
  spdlog::warn("the game could not record itself: {}", error.what());
}

}  // namespace

RecordedGame::RecordedGame(Runtime& runtime, const Setting& setting, Script script,
                           const RecordOptions& options, const Value* keyframe)
    : game_(std::make_unique<Game>(runtime, setting, std::move(script), keyframe)) {
  if (!options.file.empty()) {
    complete_lock_ = FileLock::try_file(options.file);
    if (!complete_lock_) throw BadInput(options.file.string(), "another game is writing to it");
    game_->audience().add(complete_.emplace(game_->bus(), options.file));
  }
  if (!options.folder) return;
  const LevelPlan& plan = setting.floors.front()->plan();
  const auto next_file = [this, folder = *options.folder,
                          label = plan.name.empty() ? std::string(name_of(plan.mode)) : plan.name] {
    std::filesystem::path file = folder.new_file(label);
    automatic_lock_ = FileLock::try_file(file);
    return file;
  };
  try {
    game_->audience().add(automatic_.emplace(
        game_->bus(), Recorder::Series{next_file, RecordingFolder::most_file_bytes}));
    spdlog::debug("recording to {}", printable(automatic_->path().string()));
  } catch (const BadInput& error) {
    warn_unrecorded(error);
  }
}

std::filesystem::path RecordedGame::automatic_recording() const {
  return automatic_ ? automatic_->path() : std::filesystem::path();
}

Summary RecordedGame::finish() {
  const Keyframe end = game_->bus().keyframe();
  Summary summary = end.summary();
  game_.reset();
  try {
    if (automatic_) automatic_->finish(summary, end);
  } catch (const BadInput& error) {
    warn_unrecorded(error);
  }
  if (complete_) complete_->finish(summary, end);
  return summary;
}

}  // namespace zombs
