#include "actors/bus/random.hpp"

namespace zombs::bus {

Random Random::stream_of(std::uint64_t seed, Address address) {
  return {Random{Random{seed}.next() ^ address.bits()}.next()};
}

std::uint64_t Random::next() {
  std::uint64_t bits = state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111eb;
  return bits ^ bits >> 31U;
}

std::uint32_t Random::below(std::uint32_t limit) {
  return static_cast<std::uint32_t>((next() >> 32U) * limit >> 32U);
}

float Random::between(float least, float most) {
  constexpr std::uint32_t steps = 1U << 24U;
  return least + (most - least) * (static_cast<float>(below(steps)) / steps);
}

}  // namespace zombs::bus
