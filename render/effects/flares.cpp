#include "render/effects/flares.hpp"

#include <algorithm>
#include <cmath>

namespace zombs {

void Flares::flash(const Flare& flare, float fading_rate) {
  flashes_.push_back({flare, fading_rate});
}

void Flares::advance(float seconds) {
  constexpr float faintest = 0.02F;
  steady_.clear();
  for (Flash& flash : flashes_) flash.flare.light *= std::exp(-flash.fading_rate * seconds);
  std::erase_if(flashes_,
                [](const Flash& flash) { return glm::length(flash.flare.light) < faintest; });
}

void Flares::clear() {
  flashes_.clear();
  steady_.clear();
}

std::vector<Flare> Flares::strongest(std::size_t count, Vec3 eye, const Space& space) const {
  constexpr float hidden_share = 0.12F;
  std::vector<Flare> flares = steady_;
  for (const Flash& flash : flashes_) flares.push_back(flash.flare);
  for (Flare& flare : flares) {
    if (!space.is_clear(eye, flare.position)) flare.light *= hidden_share;
  }
  std::ranges::stable_sort(flares, {}, [&](const Flare& flare) {
    return -glm::length(flare.light) * flare.reach /
           (flare.reach + glm::distance(flare.position, eye));
  });
  flares.resize(std::min(flares.size(), count));
  return flares;
}

float wavering_at(float seconds) {
  return 1 + 0.1F * std::sin(17 * seconds) + 0.08F * std::sin(29 * seconds + 1);
}

}  // namespace zombs
