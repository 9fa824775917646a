#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "messages/codec/fields.hpp"
#include "messages/system/files.hpp"

namespace zombs::storage {

/// The groups of games' recordings. Scripts run games by the hundred, and those must not cost a
/// person the recordings of the games that they played.
ZOMBS_ENUM(GameGroup, play, autopilot, sim, serve)

/// Where the program keeps recordings that nobody named. A folder can hold several groups of them,
/// each of which stays within bounds by deleting its own oldest. No file is deleted that is still
/// being written, or whose name is not exactly the one that it was given here.
class RecordingFolder {
public:
  struct Bounds {
    std::size_t files = 0;
    std::size_t bytes = 0;
  };

  static constexpr Bounds usual_bounds{50, 256 * system::mebibyte};
  /// An automatic recording that has grown past this goes on in a new file.
  static constexpr std::size_t most_file_bytes = 32 * system::mebibyte;

  /// `path` is empty for a user with no home. With no bounds nothing is ever deleted.
  RecordingFolder(std::filesystem::path path, std::optional<Bounds> bounds,
                  std::string group = "play");

  /// The user's own: of games, of scenarios that failed, and of bug reports, which are kept.
  static RecordingFolder of_games(GameGroup group);
  static RecordingFolder of_failures();
  static RecordingFolder of_reports();

  /// Makes room, and then an empty file that is named for the time and `label`. Throws BadInput.
  std::filesystem::path new_file(std::string_view label) const;
  /// Of any group.
  std::optional<std::filesystem::path> newest() const;

private:
  std::string name_from(std::string_view stem) const;
  void make_room(const Bounds& bounds) const;

  std::filesystem::path path_;
  std::optional<Bounds> bounds_;
  std::string group_;
};

/// The file that a user means: `last`, unless a file has that name, is the newest game's, and `-`
/// is standard input. Throws BadInput.
std::filesystem::path find_recording(const std::filesystem::path& typed);

}  // namespace zombs::storage
