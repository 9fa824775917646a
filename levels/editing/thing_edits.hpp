#pragma once

#include "levels/editing/draft.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

/// A place on a floor, a wall or a ceiling.
struct Foothold {
  Vec3 position{};
  Axis up = level_up;
};

/// One of everything that can be placed, kind by kind. No two have the same caption.
std::vector<Thing> palette_of(const Rules& rules);

/// Adds a thing, and does what goes with that: a door cuts its doorway, an objective is about the
/// pickup, door or survivor in its cell, and a sandbox that gets an objective becomes a story.
ThingRef place(Draft& draft, Thing thing, Foothold where, const Rules& rules);

/// Puts right what the middle of a cell gets wrong: furniture backs onto a wall that is behind it,
/// a pickup lies on the furniture that it is in, and a stain for a wall goes up to eye level.
void settle_in(Draft& draft, ThingRef ref, const Rules& rules);

/// Objectives keep up with the pickups, doors and survivors that they are about.
void move_things(Draft& draft, std::span<const ThingRef> refs, Vec3 offset);
/// To the left, about its own up.
void turn(Thing& thing, float degrees);

/// Adds copies, `offset` from where the things were.
std::vector<ThingRef> paste(Draft& draft, std::span<const Thing> things, Vec3 offset);

/// Of `refs`, the zombies become an objective's ambush, and the doors open when it is met.
void attach_to_objective(Draft& draft, ThingRef objective, std::span<const ThingRef> refs);
/// Ends the chain of objectives at the foot of a flight of stairs.
ThingRef end_at_stairs(Draft& draft, ThingRef stairs, const Rules& rules);

}  // namespace zombs
