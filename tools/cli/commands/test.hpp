#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "render/window_options.hpp"

namespace zombs {

struct TestOptions {
  std::vector<std::filesystem::path> paths;
  std::filesystem::path junit;
  std::filesystem::path record;
  std::optional<std::uint64_t> seed;  ///< In place of each scenario's own.
  bool every_type = false;            ///< It fails unless each message type is expected.
  bool watch = false;
  WindowOptions window;
};

ExitStatus run(const TestOptions& options, const Invocation& invocation);

}  // namespace zombs
