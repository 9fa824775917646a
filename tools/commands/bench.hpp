#pragma once

#include "tools/commands/command.hpp"

namespace zombs {

ZOMBS_ENUM(Benchmark, bus, horde, paced, record, render, workers)

struct BenchOptions {
  Benchmark benchmark{};
};

ExitStatus run(const BenchOptions& options, const Invocation& invocation);

}  // namespace zombs
