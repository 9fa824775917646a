#pragma once

#include <filesystem>

#include "actors/io/remote/message_filter.hpp"
#include "tools/cli/commands/command.hpp"

namespace zombs {

inline constexpr int usual_shrink_tries = 3000;

struct ShrinkOptions {
  std::filesystem::path recording;
  FilterOptions message;    ///< The condition, unless it is a broken invariant.
  bool invariants = false;  ///< It is that.
  bool forbid = false;      ///< The scenario is to fail for as long as the message occurs.
  std::filesystem::path out;
  int tries = usual_shrink_tries;
};

ExitStatus run(const ShrinkOptions& options, const Invocation& invocation);

}  // namespace zombs
