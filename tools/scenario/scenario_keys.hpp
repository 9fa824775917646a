#pragma once

// The keys of a scenario's tables, with the required ones first. tools/schemas/scenario_schema.cpp
// says what values they take.

#include "messages/codec/fields.hpp"

namespace zombs::scenario {

inline constexpr auto scenario_keys = split_names<19>(
    "ticks, level, later_floors, start, name, seed, seeds, mode, game, mods, rules, tolerance, "
    "ordered, invariants, include, send, fault, expect, check");
inline constexpr auto send_keys = split_names<4>("tick, to, type, body");
inline constexpr auto fault_keys = split_names<6>("type, from, to, ticks, count, delay");
inline constexpr auto expect_keys =
    split_names<11>("type, ticks, from, to, body, where, count, tolerance, name, after, within");
inline constexpr auto state_check_keys = split_names<5>("actor, tick, state, exists, tolerance");
inline constexpr auto start_keys = split_names<2>("recording, tick");
inline constexpr auto seed_range_keys = split_names<2>("min, max");
inline constexpr auto game_keys =
    split_names<7>("people, bots, zombies, skill, teams, score_limit, is_open");

}  // namespace zombs::scenario
