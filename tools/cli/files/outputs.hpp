#pragma once

// The one place that decides whether an output may replace a file. docs/developers/files.md is the
// reference.

#include <filesystem>
#include <span>
#include <string>

#include "tools/cli/files/file_kind.hpp"

namespace zombs::cli {

struct Output {
  std::string flag;  ///< What the command line calls it.
  std::filesystem::path path;
  FileKind kind = FileKind::recording;
};

/// Throws BadInput unless each of them can and may be written. It changes nothing. `inputs` are the
/// files that the command reads, and folders of which it may read any file.
void check_outputs(std::span<const Output> outputs, std::span<const std::filesystem::path> inputs,
                   bool force);

/// Makes sure that nothing is printed or logged into any of the outputs.
void keep_printing_out_of(std::span<const Output> outputs);

/// Whether a game's `--save` may be the very save that the game began from.
bool may_be_own_save(const std::filesystem::path& output, const std::filesystem::path& began_from);

/// For an output whose name the program chooses: `wanted`, or else that name with the first number
/// that makes it replace nothing but the same `content`.
std::filesystem::path name_for_new_file(const std::filesystem::path& wanted,
                                        std::string_view content, bool force);

}  // namespace zombs::cli
