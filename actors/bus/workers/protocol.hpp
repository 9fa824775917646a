#pragma once

// What a game and a worker say to each other once they have exchanged keys. The worker greets, and
// is welcomed or refused. From then on the game gives orders, and the worker answers each:
//
//   order      is sent                         the answer
//   setting    for each game that is played    the order's first byte, once the levels are built
//   round      when one reaches its zombies    the faults; then, for each zombie that had a batch
//                                              and in address order, its outbox and its new state
//   quit       when no game is to follow       it disconnects

#include <string>
#include <vector>

#include "actors/bus/blob.hpp"

namespace zombs::bus {

/// A greeting is this and the build's id, as text. Any build can read that, and a refusal.
inline constexpr std::string_view worker_greeting = "zombs worker ";

/// The first byte of a blob from the game. A refusal goes on with its reason.
enum class WorkerOrder : std::uint8_t { refusal, welcome, setting, round, quit };

/// One message of one batch.
struct BatchEntry {
  Address receiver;
  std::uint32_t message = 0;  ///< An index into the round's messages.
  ZOMBS_FIELDS(receiver, message)
};

/// The state of each arrival follows it in the blob.
struct RoundOrder {
  Ticks tick = 0;
  Shared<WorldSnapshot> world;
  std::vector<Address> departures;  ///< Despawned since the worker's last round.
  std::vector<Address> arrivals;    ///< Just spawned, or left by a worker that is lost.
  std::vector<Envelope> messages;   ///< Only those for this worker, in the log's order.
  std::vector<BatchEntry> batches;
  ZOMBS_FIELDS(tick, world, departures, arrivals, messages, batches)
};

}  // namespace zombs::bus
