#pragma once

#include "assets/generator/characters/character.hpp"

// What zombies' heads are made of. The mouth hangs open by `gape_degrees`.

namespace zombs::characters {

/// The skull, with sunken eyes and cheeks and what is left of a nose.
Piece dead_face(float gape_degrees, Painter paint);

/// Gives `paint` dark sockets, a furrowed brow, a bloody mouth and a black throat.
Paint dead_face_paint(const Spot& spot, Paint paint, float gape_degrees);

Piece clouded_eyes();
Piece burning_eyes(glm::vec3 colour);

/// `stretch` multiplies their length.
Piece broken_teeth(float gape_degrees, float stretch);

Form dead_head(std::vector<Piece> pieces);

}  // namespace zombs::characters
