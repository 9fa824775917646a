#pragma once

#include <filesystem>
#include <optional>

#include "actors/game.hpp"
#include "actors/recorder/recorder.hpp"

namespace zombs {

/// A game, with a recorder if a file is named. The recorder has to outlive the game's audience, and
/// be finished after it; this keeps that order.
class RecordedGame {
public:
  RecordedGame(Runtime& runtime, const Setting& setting, Script script,
               const std::filesystem::path& recording)
      : game_(std::make_unique<Game>(runtime, setting, std::move(script))) {
    if (!recording.empty()) game_->audience().add(recorder_.emplace(recording, setting));
  }

  Game& operator*() { return *game_; }
  Game* operator->() { return game_.get(); }

  /// Ends the game. Throws BadInput if the recording could not be written.
  Summary finish() {
    Summary summary = game_->summary();
    game_.reset();
    if (recorder_) recorder_->finish(summary);
    return summary;
  }

private:
  std::optional<Recorder> recorder_;
  std::unique_ptr<Game> game_;
};

}  // namespace zombs
