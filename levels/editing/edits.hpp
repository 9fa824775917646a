#pragma once

// The tools that shape a level. Each works on `height` layers, from that of the cells given
// upwards.

#include "levels/editing/level_draft.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::editing {

struct Paint {
  levels::Fill fill = levels::Fill::ward;
  int height = 1;
};

void paint_rectangle(LevelDraft& draft, Cell corner, Cell other_corner, Paint paint);
/// The cells share sides, not just corners, so that a corridor can be walked and a wall has no
/// gaps.
void paint_line(LevelDraft& draft, Cell from, Cell to, Paint paint);
/// The rectangle is the inside. The cells round it become walls.
void paint_room(LevelDraft& draft, Cell corner, Cell other_corner, Paint paint);
/// Flood-fills the cells of `seed`'s layer that are connected to it and have its fill. Doors stop
/// the flood.
void flood(LevelDraft& draft, Cell seed, Paint paint);

/// Moves all cells and entities by `shift`, in a grid of another size. New cells are solid.
void resize(LevelDraft& draft, Cell size, Cell shift);
/// Changes the size of a cell in metres, and keeps each entity in its cell.
void rescale(LevelDraft& draft, float cell_metres);

/// A place on a floor, a wall or a ceiling.
struct Placement {
  Vec3 position{};
  Axis up = levels::level_up;
};

/// One of everything that can be placed, kind by kind. No two have the same caption.
std::vector<Entity> palette_of(const Rules& rules);

/// Adds an entity, and does what goes with that: a door cuts its doorway, an objective is about the
/// pickup, door or survivor in its cell, and a sandbox that gets an objective becomes a story. A
/// region gets an id of its own, and a trigger gets a new region to wait for.
EntityRef place(LevelDraft& draft, Entity entity, Placement where, const Rules& rules);

/// Adds a trigger that waits for a thing, and sends nothing yet.
EntityRef add_trigger(LevelDraft& draft, EntityRef watched, const Rules& rules);

/// Adjusts an entity that was placed in the middle of a cell. Furniture backs onto the wall behind
/// it, a pickup moves onto the furniture that it is in, and a wall stain moves up to eye level.
void snap_into_place(LevelDraft& draft, EntityRef ref, const Rules& rules);

/// Objectives move along with the pickups, doors and survivors that they target.
void move_entities(LevelDraft& draft, std::span<const EntityRef> refs, Vec3 offset);
/// Turns an entity to the left about its own up axis.
void turn(Entity& entity, float degrees);

/// Adds copies, `offset` from where the entities were.
std::vector<EntityRef> paste(LevelDraft& draft, std::span<const Entity> entities, Vec3 offset);

/// Of `refs`, the zombies become an objective's ambush, and the doors open when it is met.
void attach_to_objective(LevelDraft& draft, EntityRef objective, std::span<const EntityRef> refs);
/// Ends the chain of objectives at the foot of a flight of stairs.
EntityRef end_at_stairs(LevelDraft& draft, EntityRef stairs, const Rules& rules);

}  // namespace zombs::editing
