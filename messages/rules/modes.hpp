#pragma once

// The rules by which the director runs each mode.

#include "messages/values/mode.hpp"
#include "messages/values/values.hpp"

namespace zombs {

struct DirectorRules {
  float horde_distance = 0;
  Ticks build_up_ticks = 0;
  Ticks peak_ticks = 0;
  Ticks relief_ticks = 0;
  std::uint32_t peak_hunters = 0;
  float nearest_arrival = 0;
  float farthest_arrival = 0;
  std::uint32_t most_nearby = 0;
  Ticks retry_ticks = 0;
  float retry_health = 0;
  float retry_clearance = 0;
  float sighting_metres = 0;
  float sighting_degrees = 0;
  ZOMBS_FIELDS(horde_distance, build_up_ticks, peak_ticks, relief_ticks, peak_hunters,
               nearest_arrival, farthest_arrival, most_nearby, retry_ticks, retry_health,
               retry_clearance, sighting_metres, sighting_degrees)
};

struct SceneRules {
  Ticks most_ticks = 0;
  Ticks skip_after_ticks = 0;
  Ticks release_ticks = 0;
  Ticks stuck_ticks = 0;
  float turn_degrees_per_second = 0;
  ZOMBS_FIELDS(most_ticks, skip_after_ticks, release_ticks, stuck_ticks, turn_degrees_per_second)
};

struct MatchRules {
  std::int32_t score_limit = 0;
  std::int32_t team_score_limit = 0;
  std::uint32_t bots = 0;
  Ticks respawn_ticks = 0;
  Ticks pickup_ticks = 0;
  ZOMBS_FIELDS(score_limit, team_score_limit, bots, respawn_ticks, pickup_ticks)

  /// How many bots play unless the user says otherwise.
  std::uint32_t bots_in(Mode mode) const { return traits_of(mode).is_match() ? bots : 0; }
};

struct RosterRules {
  std::uint32_t most_rivals = 0;
  std::uint32_t most_allies = 0;
  std::uint32_t most_remembered = 0;
  Ticks keep_ticks = 0;
  Ticks revive_ticks = 0;
  Ticks shield_ticks = 0;
  Ticks rewind_ticks = 0;
  ZOMBS_FIELDS(most_rivals, most_allies, most_remembered, keep_ticks, revive_ticks, shield_ticks,
               rewind_ticks)

  std::uint32_t most_people_in(Mode mode) const {
    return traits_of(mode).is_cooperative() ? most_allies : most_rivals;
  }
};

struct WaveRules {
  float first_size = 0;
  float growth = 0;
  std::uint32_t most_alive = 0;
  Ticks arrival_ticks = 0;
  Ticks wave_ticks = 0;
  Ticks rest_ticks = 0;
  std::int32_t kill_score = 0;
  std::int32_t wave_score = 0;
  ZOMBS_FIELDS(first_size, growth, most_alive, arrival_ticks, wave_ticks, rest_ticks, kill_score,
               wave_score)
};

/// The factors that turn the normal rules into those of another difficulty.
struct DifficultyRules {
  float damage = 1;
  float supplies = 1;
  float numbers = 1;
  float awareness = 1;
  ZOMBS_FIELDS(damage, supplies, numbers, awareness)
};

}  // namespace zombs
