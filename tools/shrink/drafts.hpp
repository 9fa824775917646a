#pragma once

// Scenario tables that may do what a recording does. They have no expectations yet.

#include "actors/app/replayer.hpp"
#include "actors/bus/input.hpp"

namespace zombs {

/// One `[[send]]`.
Value send_table(Ticks tick, Address to, const Body& body);

/// Only the floors, spelt out, so that they can be shrunk too.
Value draft_of_floors(const Floors& floors);

/// The game itself, up to a tick: its setting and all its inputs. It begins from the recording,
/// which it calls `recording_path`, if that begins in the middle of a game.
Value draft_of_whole(Replayer& replayer, Ticks last_tick, const Rules& usual_rules,
                     const std::string& recording_path);

/// The scene at a tick set up anew in a sandbox, with what the players did from then up to
/// `last_tick` as sends. It is much smaller, but knows only what a snapshot shows, and numbers the
/// zombies by their distance from the first player.
Value draft_restaged(Replayer& replayer, Ticks tick, Ticks last_tick, const Rules& usual_rules);

}  // namespace zombs
