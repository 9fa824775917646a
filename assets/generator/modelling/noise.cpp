#include "assets/generator/modelling/noise.hpp"

#include <glm/common.hpp>

namespace zombs::generator {
namespace {

/// Several times as quick as `std::floor`, which baseline x86-64 has no instruction for.
int rounded_down(float value) {
  const int truncated = static_cast<int>(value);
  return truncated - (value < static_cast<float>(truncated) ? 1 : 0);
}

}  // namespace

float cell_noise(glm::ivec3 cell, std::uint32_t seed) {
  const glm::uvec3 bits(cell);
  std::uint32_t hash =
      bits.x * 0x8DA6B343U + bits.y * 0xD8163841U + bits.z * 0xCB1AB31FU + (seed + 1) * 0x9E3779B9U;
  hash = (hash ^ (hash >> 16U)) * 0x7FEB352DU;
  hash = (hash ^ (hash >> 15U)) * 0x846CA68BU;
  return static_cast<float>(hash >> 8U) / (1U << 24U);
}

float value_noise(glm::vec3 point, std::uint32_t seed) {
  const glm::ivec3 cell(rounded_down(point.x), rounded_down(point.y), rounded_down(point.z));
  const glm::vec3 within = point - glm::vec3(cell);
  const glm::vec3 eased = within * within * (3.0F - 2.0F * within);
  const auto along_x = [&](int y, int z) {
    return glm::mix(cell_noise(cell + glm::ivec3(0, y, z), seed),
                    cell_noise(cell + glm::ivec3(1, y, z), seed), eased.x);
  };
  return glm::mix(glm::mix(along_x(0, 0), along_x(1, 0), eased.y),
                  glm::mix(along_x(0, 1), along_x(1, 1), eased.y), eased.z);
}

float fractal_noise(glm::vec3 point, std::uint32_t seed, int octaves) {
  float sum = 0;
  float total_strength = 0;
  float strength = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += strength * value_noise(point, seed + octave);
    total_strength += strength;
    strength /= 2;
    // Slightly off double, so that the octaves' lattices never line up.
    point = point * 2.07F + 5.3F;
  }
  return sum / total_strength;
}

}  // namespace zombs::generator
