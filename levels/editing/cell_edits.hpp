#pragma once

// The tools that shape a level. Each works on `height` layers, from that of the cells given
// upwards.

#include "levels/editing/draft.hpp"

namespace zombs {

struct Paint {
  Fill fill = Fill::ward;
  int height = 1;
};

void paint_rectangle(Draft& draft, Cell corner, Cell other_corner, Paint paint);
/// Its cells meet side to side, so that a corridor can be walked and a wall has no chinks.
void paint_line(Draft& draft, Cell from, Cell to, Paint paint);
/// The rectangle is the inside. The cells round it become walls.
void paint_room(Draft& draft, Cell corner, Cell other_corner, Paint paint);
/// All of one fill that joins `seed` in its layer, as far as the doors.
void flood(Draft& draft, Cell seed, Paint paint);

/// Moves all cells and things by `shift`, in a grid of another size. New cells are solid.
void resize(Draft& draft, Cell size, Cell shift);
/// Gives the cells another side, and keeps each thing in its cell.
void rescale(Draft& draft, float cell_metres);

}  // namespace zombs
