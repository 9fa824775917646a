#pragma once

#include <algorithm>
#include <cstdlib>

#include <doctest/doctest.h>
#include <glm/ext/vector_float4.hpp>

#include "assets/loaders/image.hpp"
#include "render/scene/view/camera_view.hpp"

namespace zombs::testing {

/// In any channel, by more than rounding would.
inline int pixels_changed(const assets::Image& first, const assets::Image& second) {
  constexpr int rounding = 4;
  REQUIRE(first.rgba.size() == second.rgba.size());
  int changed = 0;
  for (std::size_t red = 0; red < first.rgba.size(); red += 4) {
    int most = 0;
    for (std::size_t at = red; at < red + 4; ++at)
      most = std::max(most, std::abs(first.rgba[at] - second.rgba[at]));
    changed += most > rounding ? 1 : 0;
  }
  return changed;
}

/// From 0 to 255.
inline int mean_of(const assets::Image& image, std::size_t channel) {
  int sum = 0;
  for (std::size_t at = channel; at < image.rgba.size(); at += 4) sum += image.rgba[at];
  return sum / (image.width * image.height);
}

/// The mean of the nine pixels round where `view` shows `point`, each channel from 0 to 255.
inline Vec3 colour_at(const assets::Image& image, const render::scene::CameraView& view,
                      Vec3 point) {
  const glm::vec4 clip = view.projection() * glm::vec4(point, 1);
  const auto column = static_cast<int>((0.5F + 0.5F * clip.x / clip.w) * image.width);
  const auto row = static_cast<int>((0.5F - 0.5F * clip.y / clip.w) * image.height);
  Vec3 sum{};
  for (int pixel = 0; pixel < 9; ++pixel) {
    const int red = 4 * ((row + pixel / 3 - 1) * image.width + column + pixel % 3 - 1);
    sum += Vec3(image.rgba.at(red), image.rgba.at(red + 1), image.rgba.at(red + 2));
  }
  return sum / 9.0F;
}

}  // namespace zombs::testing
