#pragma once

#include <optional>
#include <string>

#include "actors/game/triggers/things.hpp"

namespace zombs::game::triggers {

/// What all triggers together have sent in one tick.
struct Traffic {
  /// More than the mixer has voices for, and few enough to send to every client.
  static constexpr std::uint32_t most_sounds = 64;

  Ticks tick = 0;
  std::uint32_t sent = 0;
  std::uint32_t sounds = 0;
  ZOMBS_FIELDS(tick, sent, sounds)
};

/// Tells a trigger that has run away from one that is only busy. Each check returns the reason to
/// stop it, if there is one.
struct RunawayGuard {
  /// Ticks in a row in which a trigger may match what its own sends have just caused.
  static constexpr std::uint32_t most_looping_ticks = 5;
  /// Firings in a tick on messages that triggers have caused.
  static constexpr std::uint32_t most_chained = 1000;
  /// Messages in a tick from all triggers. Beyond it, any that is over its `fair_share` is stopped.
  static constexpr std::uint32_t most_sent = 50'000;
  static constexpr std::uint32_t fair_share = 100;
  /// Of all triggers together.
  static constexpr std::size_t most_waiting = 20'000;
  /// Characters and pickups, beyond which a trigger that repeats may add none.
  static constexpr std::size_t most_things = 20'000;

  Ticks tick = 0;
  std::uint32_t chained = 0;  ///< In that tick.
  std::uint32_t sent = 0;     ///< In that tick.
  Ticks looped_at = 0;
  std::uint32_t looping_ticks = 0;
  ZOMBS_FIELDS(tick, chained, sent, looped_at, looping_ticks)

  std::optional<std::string> note_firing(const levels::Trigger& trigger, const Envelope& match,
                                         const Things& things, const bus::Context& context);
  std::optional<std::string> note_send(const Body& body, std::size_t receivers, bool is_repeat,
                                       Traffic& all, const bus::Context& context);

private:
  void move_to(Ticks now);
};

}  // namespace zombs::game::triggers
