#include "tools/bench/crowd_stats.hpp"

#include <algorithm>

#include "levels/geometry/directions.hpp"

namespace zombs::bench {

void CrowdStats::sample(std::span<const Vec3> places, std::span<const Vec3> players) {
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto is_near = [&](Vec3 player) {
      return glm::distance(player, places[i]) <= arrival_metres;
    };
    if (std::ranges::any_of(players, is_near)) has_arrived_[i] = true;
  }

  std::vector<Vec3> by_x(places.begin(), places.end());
  std::ranges::sort(by_x, {}, [](Vec3 place) { return place.x; });
  std::vector<float> least_squared(by_x.size(), touching_ * touching_);
  for (std::size_t i = 0; i < by_x.size(); ++i) {
    for (std::size_t j = i + 1; j < by_x.size() && by_x[j].x - by_x[i].x < touching_; ++j) {
      const float squared = levels::length_squared(by_x[j] - by_x[i]);
      least_squared[i] = std::min(least_squared[i], squared);
      least_squared[j] = std::min(least_squared[j], squared);
    }
    depths_ += 1 - std::sqrt(least_squared[i]) / touching_;
  }
  samples_ += by_x.size();
}

std::uint32_t CrowdStats::arrived() const {
  return std::count(has_arrived_.begin(), has_arrived_.end(), true);
}

}  // namespace zombs::bench
