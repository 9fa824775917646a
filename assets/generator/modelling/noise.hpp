#pragma once

#include <cstdint>

#include <glm/vec3.hpp>

namespace zombs::generator {

/// A random number in [0, 1) that depends only on the cell and the seed.
float cell_noise(glm::ivec3 cell, std::uint32_t seed = 0);

/// Smooth noise in [0, 1) with features about one unit across.
float value_noise(glm::vec3 point, std::uint32_t seed = 0);

/// Octaves of value noise, each twice as fine and half as strong. Mostly within 0.25 to 0.75.
float fractal_noise(glm::vec3 point, std::uint32_t seed = 0, int octaves = 4);

}  // namespace zombs::generator
