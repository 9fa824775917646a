#pragma once

// Builds scenario tables that try to reproduce a recording, and writes them as TOML. The tables
// have no expectations yet.

#include <span>
#include <string>

#include "actors/app/mods/mod.hpp"
#include "actors/app/replayer.hpp"
#include "messages/codec/value.hpp"
#include "messages/types/input.hpp"

namespace zombs::shrink {

/// Makes one `[[send]]` table.
Value send_table(Ticks tick, Address to, const Body& body, const KindNames& names);

/// A scenario with only the floors. They are written out in full, so that they can be shrunk too.
Value scenario_of_floors(const levels::Floors& floors, const KindNames& names);

/// The whole game up to a tick, with its setting and all its inputs. If the recording begins in the
/// middle of a game, the scenario starts from it, and refers to it as `recording_path`.
Value scenario_of_game(app::Replayer& replayer, Ticks last_tick, const Rules& usual_rules,
                       const std::string& recording_path);

/// Adds to such a scenario what scripts sent to services, which only the second lane has.
void add_sends_to_services(Value& scenario, app::Replayer& replayer, Ticks last_tick);

/// The scene at `tick`, rebuilt in a sandbox, with what the players did from then up to `last_tick`
/// as sends. This is much smaller than the whole game, but has only what a snapshot shows. It
/// numbers the zombies by their distance from the first player.
Value scenario_of_scene(app::Replayer& replayer, Ticks tick, Ticks last_tick,
                        const Rules& usual_rules);

/// Has a scenario that was made under these mods name them, so that it runs without `--mod`.
void name_mods(Value& scenario, std::span<const app::Mod> mods);

/// Writes a scenario's table as the TOML that a person would write. Empty values are left out.
std::string scenario_text(const Value& scenario);

}  // namespace zombs::shrink
