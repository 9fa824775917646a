#pragma once

#include "tools/cli/commands/command.hpp"
#include "tools/cli/outputs/file_kind.hpp"

namespace zombs {

struct LevelConvertOptions {
  std::string from;
  std::filesystem::path to;
  int layer = 0;                   ///< The one that a Moving AI map is made of.
  std::vector<std::string> walls;  ///< The layers of a Tiled map that hold its walls.
};

/// What is written to a file of that name. Throws BadInput if nothing can be.
FileKind kind_of_conversion(const std::filesystem::path& to);

ExitStatus run(const LevelConvertOptions& options, const Invocation& invocation);

}  // namespace zombs
