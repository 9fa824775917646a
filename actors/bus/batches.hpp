#pragma once

#include <span>
#include <vector>

#include "actors/bus/actor_table.hpp"

namespace zombs::bus {

/// Sorts a round's messages into one batch for each receiver. It keeps its memory from round to
/// round, outboxes too, so that a steady round allocates nothing.
class Batches {
public:
  void add(Address receiver, std::uint32_t log_index) {
    keys_.push_back(std::uint64_t{receiver.bits()} << 32U | log_index);
  }

  /// The calls for all that was added, in address order, each with its batch in the log's order.
  /// They last until the next `take`. Every receiver must be alive.
  std::span<Call> take(ActorTable& actors);

private:
  std::vector<std::uint64_t> keys_;
  std::vector<std::uint32_t> entries_;
  std::vector<Call> calls_;
};

}  // namespace zombs::bus
