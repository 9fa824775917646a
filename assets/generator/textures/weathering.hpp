#pragma once

#include "assets/generator/textures/spot.hpp"
#include "assets/generator/textures/texel.hpp"

// The layers of neglect that every surface shares. Each takes a seed, so that no two surfaces are
// marked alike.

namespace zombs {

inline constexpr glm::vec3 rust_tint{0.36F, 0.24F, 0.12F};
inline constexpr glm::vec3 dirt_tint{0.3F, 0.26F, 0.19F};
inline constexpr glm::vec3 mould_tint{0.1F, 0.12F, 0.075F};
inline constexpr glm::vec3 old_blood{0.05F, 0.004F, 0.003F};

/// 1 in the middle of a decal, falling raggedly to 0 before its edge.
float blot(const Spot& at, int seed);

/// Lifts the finish off the plaster wherever noise passes `threshold`: lower takes more.
void peel(Texel& texel, const Spot& at, float threshold, int seed);

void add_cracks(Texel& texel, const Spot& at, float spacing_m, int seed);

/// Patches of damp, each with the dark line where it dried.
void add_tide_marks(Texel& texel, const Spot& at, float strength, int seed);

/// Leaks that ran down from the ceiling, mould in the corners, and what trolleys and mops left.
void weather_wall(Texel& texel, const Spot& at, float strength, int seed);

/// Trodden dirt, scuffs, wet patches and spots of blood.
void weather_floor(Texel& texel, const Spot& at, float strength, int seed);

}  // namespace zombs
