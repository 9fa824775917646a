#pragma once

#include <optional>

#include "tools/cli/commands/command.hpp"

namespace zombs {

struct ModelViewOptions {
  std::filesystem::path file;
  int width = 1280;
  int height = 720;
  std::optional<std::string> clip;
  std::optional<int> frame;  ///< Of the clip if one is named, else of the whole model.
  std::filesystem::path screenshot;
};

ExitStatus run(const ModelViewOptions& options, const Invocation& invocation);

}  // namespace zombs
