#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <vector>

#include "actors/bus/chronicle.hpp"
#include "messages/codec/value.hpp"

namespace zombs {

class Bus;

/// What one second of game time held.
struct Traffic {
  std::array<std::uint32_t, AllMessages::size> messages{};  ///< Of each type.
  std::array<float, kind_count> seconds{};                  ///< That each kind of actor ran for.
};

/// A window's view of the inside of a game that runs on another thread. It changes nothing.
class Probe {
public:
  // For the simulation's thread.

  /// After each tick, with its messages.
  void follow(const Bus& bus, std::span<const Envelope> log);
  /// In a pause: reads the state of the actor that is watched.
  void look_in(const Bus& bus);
  /// The next tick will not follow on from the last.
  void forget();

  // For any thread.

  void watch(Address actor);
  /// Null until it has been read, and if the actor is gone.
  Shared<Value> watched_state() const;
  /// Of the last whole second.
  Traffic traffic() const;

  /// Returns what `question` makes of the chronicle. The game waits for it, so it should be quick.
  template <class Question>
  auto ask(Question&& question) const {
    const std::lock_guard lock(mutex_);
    return question(chronicle_);
  }

private:
  Traffic counting_;
  Ticks ticks_counted_ = 0;

  mutable std::mutex mutex_;
  Chronicle chronicle_;
  Traffic traffic_;
  Address watched_;
  Shared<Value> state_;
  std::optional<Ticks> state_read_at_;
};

}  // namespace zombs
