#pragma once

#include "assets/generator/characters/builder/character.hpp"

namespace zombs::generator::characters {

/// A zombie whose head and limbs can come off. One that goes upright also gets the clips in which
/// it drags itself, and a flinch for each side.
Character woundable(Character zombie);

}  // namespace zombs::generator::characters
