#pragma once

#include "actors/game/director/tallies.hpp"

namespace zombs::game::director {

/// The rules of Horde: a rest, a wave, a rest, a larger wave, until the first player is dead. A
/// wave ends when it is killed off or when its time is up, so a horde grows faster than it is
/// thinned.
struct Waves {
  std::uint32_t wave = 0;
  float next_size = 0;
  bool resting = false;
  Ticks phase_ends_at = 0;
  Ticks all_in_at = 0;
  ZOMBS_FIELDS(wave, next_size, resting, phase_ends_at, all_in_at)

  void begin(const bus::Context& context);
  /// `waiting` zombies have had no room to arrive yet, and count as alive.
  void tick(Tallies& tallies, std::uint32_t waiting, const bus::Context& context);

private:
  void rest(const bus::Context& context);
  void send_wave(std::uint32_t waiting, const bus::Context& context);
};

}  // namespace zombs::game::director
