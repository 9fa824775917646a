#pragma once

// What the bus is measured against: rounds of plain CAF actors, with `send` and reply.

#include <cstdint>
#include <memory>

#include "actors/bus/runtime.hpp"
#include "messages/values/values.hpp"

namespace zombs::bus {

/// The work of one actor in `bench bus`, which is the same for us and for each peer. It is trivial,
/// so that only delivery is measured.
struct Echo {
  Vec3 position{};
  ZOMBS_FIELDS(position)

  Vec3 answer() { return position += Vec3(1, 0, 0); }
};

/// So many echoing actors, in an actor system of their own.
class PlainCafEchoes {
public:
  PlainCafEchoes(std::uint32_t actors, Scheduler scheduler, unsigned threads);
  ~PlainCafEchoes();

  /// Sends each actor one message and waits for all the answers. Returns how many answers there
  /// have been in all rounds together.
  std::uint64_t run_round();

private:
  struct System;

  std::unique_ptr<System> system_;
};

}  // namespace zombs::bus
