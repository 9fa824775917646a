#pragma once

#include <filesystem>
#include <optional>

#include "actors/game/game.hpp"
#include "actors/io/recorder/recorder.hpp"
#include "actors/io/recorder/recording_folder.hpp"
#include "messages/system/file_lock.hpp"

namespace zombs {

struct RecordOptions {
  std::filesystem::path file;  ///< For every message, unless it is empty.
  /// For the automatic recording. A game goes on without it if it cannot be written.
  std::optional<RecordingFolder> folder;
};

/// A game with its recorders. They have to outlive the game's audience, and be finished after it;
/// this keeps that order. It locks their files, so that no other game writes or deletes them.
class RecordedGame {
public:
  /// As for `Game`. Throws BadInput.
  RecordedGame(Runtime& runtime, const Setting& setting, Script script,
               const RecordOptions& options, const Value* keyframe = nullptr);
  RecordedGame(const RecordedGame&) = delete;
  RecordedGame& operator=(const RecordedGame&) = delete;

  Game& operator*() { return *game_; }
  Game* operator->() { return game_.get(); }

  /// Empty if there is none. It may still be asked after `finish`.
  std::filesystem::path automatic_recording() const;

  /// Ends the game. Throws BadInput if the file that was asked for could not be written.
  Summary finish();

private:
  std::optional<FileLock> complete_lock_;
  std::optional<FileLock> automatic_lock_;
  std::optional<Recorder> complete_;
  std::optional<Recorder> automatic_;
  std::unique_ptr<Game> game_;
};

}  // namespace zombs
