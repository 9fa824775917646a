#pragma once

#include <filesystem>
#include <optional>

#include "actors/game.hpp"
#include "actors/recorder/recorder.hpp"
#include "tools/replay/recording_folder.hpp"

namespace zombs {

struct RecordOptions {
  std::filesystem::path file;  ///< For every message, unless it is empty.
  /// For the automatic recording. A game goes on without it if it cannot be written.
  std::optional<RecordingFolder> folder;
};

/// A game with its recorders. They have to outlive the game's audience, and be finished after it;
/// this keeps that order.
class RecordedGame {
public:
  /// As for `Game`. Throws BadInput.
  RecordedGame(Runtime& runtime, const Setting& setting, Script script,
               const RecordOptions& options, const Value* keyframe = nullptr);

  Game& operator*() { return *game_; }
  Game* operator->() { return game_.get(); }

  /// Empty if there is none. It may still be asked after `finish`.
  std::filesystem::path automatic_recording() const;

  /// Ends the game. Throws BadInput if the file that was asked for could not be written.
  Summary finish();

private:
  std::optional<Recorder> complete_;
  std::optional<Recorder> automatic_;
  std::unique_ptr<Game> game_;
};

}  // namespace zombs
