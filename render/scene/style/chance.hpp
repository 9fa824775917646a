#pragma once

#include <cstdint>

#include <glm/common.hpp>

#include "messages/values/values.hpp"

namespace zombs::render::scene {

/// Random numbers for cosmetic choices. They are seeded by their subject, so a wall or a zombie
/// looks the same whenever it is drawn, and they never touch the game's own streams.
class Chance {
public:
  explicit Chance(std::uint32_t subject) : state_(subject) {}
  /// `topic` gives one place several independent streams.
  Chance(Vec3 place, std::uint32_t topic) : state_(topic) {
    const glm::ivec3 spot(glm::round(place * 16.0F));
    for (const int coordinate : {spot.x, spot.y, spot.z}) state_ = next() + coordinate;
  }

  float between(float least, float most) {
    return glm::mix(least, most, static_cast<float>(next() >> 8U) / (1U << 24U));
  }
  float around(float spread) { return between(-spread, spread); }
  bool happens(float odds) { return between(0, 1) < odds; }
  int below(int limit) { return static_cast<int>(next() % limit); }
  Vec3 in_cube(float half_side) {
    return {around(half_side), around(half_side), around(half_side)};
  }

private:
  std::uint32_t next() {
    std::uint32_t bits = state_ += 0x9E3779B9U;
    bits = (bits ^ bits >> 16U) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13U) * 0xC2B2AE35U;
    return bits ^ bits >> 16U;
  }

  std::uint32_t state_;
};

}  // namespace zombs::render::scene
