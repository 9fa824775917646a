#pragma once

#include <span>
#include <vector>

#include "messages/values/values.hpp"

namespace zombs {

/// Whether a crowd did its work, judged by its members' places alone, so alike for ours and a
/// peer's.
class Census {
public:
  static constexpr float arrival_metres = 3;

  /// Bodies overlap when they are less than `touching` apart.
  Census(std::size_t members, float touching) : has_arrived_(members), touching_(touching) {}

  void take(std::span<const Vec3> places, std::span<const Vec3> players);

  /// How many have been near a player at some count.
  std::uint32_t arrived() const;
  /// How deep a member is in its nearest neighbour, from 0 to 1: the mean of all counts.
  float overlap() const { return static_cast<float>(depths_ / samples_); }

private:
  std::vector<bool> has_arrived_;
  float touching_;
  double depths_ = 0;
  double samples_ = 0;
};

}  // namespace zombs
