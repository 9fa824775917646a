#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "actors/bus/runtime.hpp"
#include "actors/bus/seat.hpp"

namespace zombs::bus {

/// A handler has thrown, and its actor has been restarted.
struct ActorFault {
  Address actor;
  std::uint32_t guilty = 0;  ///< An index into the round's log.
  std::string reason;        ///< The exception's text.
  ZOMBS_FIELDS(actor, guilty, reason)
};

/// The CAF side of the rounds: the supervisor, the routers and a host for each seat. It decides
/// nothing that a log could show. Each call returns when its work is done.
class Dispatcher {
public:
  /// With a `shuffle_seed`, every round is shared out in a random order.
  Dispatcher(Runtime& runtime, std::optional<std::uint64_t> shuffle_seed);
  Dispatcher(const Dispatcher&) = delete;
  Dispatcher& operator=(const Dispatcher&) = delete;
  ~Dispatcher();

  /// Has the supervisor start and monitor a host for each seat. A host ends with its seat.
  void start(std::span<Seat* const> seats);

  /// For a call whose handler has thrown, which has undone its batch. The supervisor replaces the
  /// host, and the new one gets the batch without the guilty message. It may throw in its turn.
  ActorFault restart(const Round& round, Seat& seat, Call& call);

  void deliver(const Round& round, std::span<Call> calls);

  /// In deliveries to actors of one kind.
  float seconds_spent_by(Kind kind) const;
  void forget_time_spent();

private:
  struct Crew;

  std::unique_ptr<Crew> crew_;
};

/// Runs some of a game's actors in other processes.
class RemoteDispatcher {
public:
  virtual ~RemoteDispatcher() = default;

  /// Delivers a round: its own actors' calls elsewhere, and meanwhile the rest `here`. Returns the
  /// restarts that were made elsewhere, in address order. They last until the next round.
  virtual std::span<const ActorFault> deliver(const Round& round, std::span<Call> calls,
                                              Dispatcher& here) = 0;

  /// It is told of every actor that despawns.
  virtual void forget(Address actor) = 0;
};

}  // namespace zombs::bus
