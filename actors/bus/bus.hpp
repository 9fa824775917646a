#pragma once

#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "actors/bus/actor_table.hpp"
#include "actors/bus/batches.hpp"
#include "actors/bus/dispatcher.hpp"
#include "actors/bus/keyframe.hpp"
#include "messages/envelope.hpp"
#include "messages/reference.hpp"

namespace zombs::bus {

/// Logical time: ticks made of rounds. It alone numbers and orders messages, and it does so on one
/// thread between rounds, which is why no result depends on the threads within them.
class Bus {
public:
  /// What is sent in a tick's last round waits for the next tick.
  static constexpr int max_rounds = 16;
  /// Of a keyframe. It is half a year of play, and leaves as long again before the ticks run out.
  static constexpr Ticks latest_start = std::numeric_limits<Ticks>::max() / 2;

  Bus(Runtime& runtime, const Roles& roles, Setting setting,
      std::optional<std::uint64_t> shuffle_seed = {});
  ~Bus();

  /// From the next tick on some actors run in other processes. Nothing in the log shows it.
  void employ(std::unique_ptr<RemoteDispatcher> workers) { workers_ = std::move(workers); }

  /// Runs one tick. Inputs from `setup` go first and run their course, so that what they spawn is
  /// there for the other inputs.
  void step(std::span<const Input> inputs);

  Ticks tick() const { return round_.tick; }
  /// The last tick's messages, in order.
  std::span<const Envelope> log() const { return round_.log; }
  const Shared<WorldSnapshot>& world() const { return round_.world; }
  std::uint64_t message_count() const { return last_id_; }
  std::size_t actor_count() const { return actors_.living_count(); }
  const Setting& setting() const { return round_.setting; }
  const KindNames& names() const { return setting().rules->names; }
  /// None if there is no such actor now.
  std::optional<Value> state_of(Address actor) const;
  /// In the last tick, by the wall clock and summed over the threads.
  float seconds_spent_by(Kind kind) const { return dispatcher_.seconds_spent_by(kind); }

  Keyframe keyframe() const;
  /// Carries on from a keyframe. The bus must not have run yet. Throws BadInput.
  void load(const Value& keyframe);

private:
  void post(Envelope&& envelope);
  void post_input(const Input& input);
  void post_unless_tampered_with(Envelope&& envelope);
  void open_tick(std::span<const Input> inputs);
  void run_rounds();
  void obey_orders();
  void obey(const Envelope& order);
  void address_messages();
  /// For each type of message, the senders from which the triggers get a copy. Empty in a game
  /// without triggers.
  std::span<const KindSet> watched_senders() const;
  void deliver_batches();
  void note_restart(const ActorFault& fault);
  void close(MessageId cause);
  void run_closing_round(Envelope&& command);

  Roles roles_;
  std::span<const MessageInfo> reference_ = message_reference();
  Dispatcher dispatcher_;
  ActorTable actors_;
  Round round_;
  Batches batches_;
  std::unique_ptr<RemoteDispatcher> workers_;  ///< Null without workers.
  MessageId last_id_ = 0;
  std::map<Ticks, std::vector<Envelope>> timers_;
  std::vector<Tamper> tamperings_;

  // Within a tick.
  std::size_t addressed_ = 0;           ///< How much of the log has been put into batches.
  std::vector<Address> newcomers_;      ///< Reserved, and seated before the next round.
  std::vector<std::uint32_t> orders_;   ///< Messages to the bus, obeyed before the next round.
  std::vector<std::uint32_t> changes_;  ///< Events that the world state gets when the tick ends.
  SnapshotDraft draft_;                 ///< On its way from the world state to the spatial index.
  bool out_of_rounds_ = false;
};

}  // namespace zombs::bus
