#pragma once

#include <optional>

#include "render/quality.hpp"
#include "tools/commands/command.hpp"

namespace zombs {

/// Those of every command that shows a game. They are all that `zombs` with no command has.
struct WindowOptions {
  int width = 1280;
  int height = 720;
  std::optional<Quality> quality;
  bool cel_shading = false;
  bool volumes = false;
};

}  // namespace zombs
