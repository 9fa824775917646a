#pragma once

#include "tools/cli/commands/command.hpp"

namespace zombs {

ZOMBS_ENUM(Benchmark, bus, horde, memory, paced, path, record, render, workers)

struct BenchOptions {
  Benchmark benchmark{};
  std::filesystem::path grids = "../shared/data/grids";
};

ExitStatus run(const BenchOptions& options, const Invocation& invocation);

}  // namespace zombs
