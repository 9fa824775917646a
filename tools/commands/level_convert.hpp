#pragma once

#include "tools/commands/command.hpp"

namespace zombs {

struct LevelConvertOptions {
  std::string from;
  std::filesystem::path to;
  int layer = 0;                   ///< The one that a Moving AI map is made of.
  std::vector<std::string> walls;  ///< The layers of a Tiled map that hold its walls.
};

ExitStatus run(const LevelConvertOptions& options, const Invocation& invocation);

}  // namespace zombs
