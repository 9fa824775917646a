#pragma once

#include <cstdint>

#include "tools/bench/benchmarks.hpp"

namespace zombs {

/// The work of one actor in `bench bus`, which is the same for us and for each peer. It is trivial,
/// so that only delivery is measured.
struct Echo {
  Vec3 position{};
  ZOMBS_FIELDS(position)

  Vec3 answer() { return position += Vec3(1, 0, 0); }
};

struct EchoRuns {
  std::uint32_t actors = 0;
  int warm_ups = 0;
  int rounds = 0;

  /// Throws unless the answers that came back are those of every actor in every round.
  void check(std::uint64_t answers) const {
    if (answers != std::uint64_t{actors} * (warm_ups + rounds)) {
      throw std::logic_error("the benchmark lost answers");
    }
  }
};

/// The median round of plain CAF `send` and reply, with whichever scheduler is the faster.
float time_raw_caf(const EchoRuns& runs, unsigned threads);

}  // namespace zombs
