#pragma once

#include <span>
#include <vector>

#include "messages/values/values.hpp"

namespace zombs::bench {

/// Measures whether a crowd did its work. It reads only positions, so it treats our crowd and a
/// peer's alike.
class CrowdStats {
public:
  static constexpr float arrival_metres = 3;

  /// Bodies overlap when they are less than `touching` apart.
  CrowdStats(std::size_t members, float touching) : has_arrived_(members), touching_(touching) {}

  void sample(std::span<const Vec3> places, std::span<const Vec3> players);

  /// How many members have been near a player in any sample.
  std::uint32_t arrived() const;
  /// How far a member overlaps its nearest neighbour, from 0 to 1, as the mean of all samples.
  float overlap() const { return static_cast<float>(depths_ / samples_); }

private:
  std::vector<bool> has_arrived_;
  float touching_;
  double depths_ = 0;
  double samples_ = 0;
};

}  // namespace zombs::bench
