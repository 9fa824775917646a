#include "render/effects/dynamic_lights.hpp"

#include <algorithm>
#include <cmath>

namespace zombs::render::effects {

void DynamicLights::flash(const DynamicLight& source, float fading_rate) {
  flashes_.push_back({source, fading_rate});
}

void DynamicLights::advance(float seconds) {
  constexpr float faintest = 0.02F;
  steady_.clear();
  for (Flash& flash : flashes_) flash.source.light *= std::exp(-flash.fading_rate * seconds);
  std::erase_if(flashes_,
                [](const Flash& flash) { return glm::length(flash.source.light) < faintest; });
}

void DynamicLights::clear() {
  flashes_.clear();
  steady_.clear();
}

std::vector<DynamicLight> DynamicLights::strongest(std::size_t count, Vec3 eye,
                                                   const levels::Space& space) const {
  constexpr float hidden_share = 0.12F;
  std::vector<DynamicLight> lights = steady_;
  for (const Flash& flash : flashes_) lights.push_back(flash.source);
  for (DynamicLight& source : lights) {
    if (!space.is_in_sight(eye, source.position)) source.light *= hidden_share;
  }
  std::ranges::stable_sort(lights, {}, [&](const DynamicLight& source) {
    return -glm::length(source.light) * source.reach /
           (source.reach + glm::distance(source.position, eye));
  });
  lights.resize(std::min(lights.size(), count));
  return lights;
}

float wavering_at(float seconds) {
  return 1 + 0.1F * std::sin(17 * seconds) + 0.08F * std::sin(29 * seconds + 1);
}

}  // namespace zombs::render::effects
