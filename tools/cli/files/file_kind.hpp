#pragma once

#include <filesystem>
#include <string_view>

namespace zombs::cli {

/// What a command can write.
enum class FileKind {
  recording,
  save,
  screenshot,
  junit_report,
  moving_ai_map,
  level,
  scenario,
  socket,
  folder,  ///< One that files are put into.
};

/// Whether a regular file is of that kind, as this program generates it. That is told by its
/// content and never by its name. It is false for levels, maps and scenarios, which people edit.
bool is_generated(const std::filesystem::path& file, FileKind kind);

}  // namespace zombs::cli
