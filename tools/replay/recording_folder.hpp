#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "messages/codec/files.hpp"

namespace zombs {

/// Where the program keeps recordings that nobody named. It stays within bounds by deleting the
/// oldest, and touches no file that it did not name itself.
class RecordingFolder {
public:
  struct Bounds {
    std::size_t files = 0;
    std::size_t bytes = 0;
  };

  static constexpr Bounds usual_bounds{50, 256 * mebibyte};
  /// An automatic recording that has grown past this goes on in a new file.
  static constexpr std::size_t most_file_bytes = 32 * mebibyte;

  /// `path` is empty for a user with no home. With no bounds nothing is ever deleted.
  RecordingFolder(std::filesystem::path path, std::optional<Bounds> bounds);

  /// The user's own: of every game, of scenarios that failed, and of bug reports, which are kept.
  static RecordingFolder of_games();
  static RecordingFolder of_failures();
  static RecordingFolder of_reports();

  /// Makes room, and then an empty file that is named for the time and `label`. Throws BadInput.
  std::filesystem::path new_file(std::string_view label) const;
  std::optional<std::filesystem::path> newest() const;

private:
  std::filesystem::path path_;
  std::optional<Bounds> bounds_;
};

/// The file that a user means: `last`, unless a file has that name, is the newest game's, and `-`
/// is standard input. Throws BadInput.
std::filesystem::path find_recording(const std::filesystem::path& typed);

}  // namespace zombs
