#pragma once

#include <cstdint>

#include "messages/values/address.hpp"

namespace zombs::bus {

/// An actor's own stream of chance: SplitMix64. The standard distributions differ between
/// libraries, so it has its own.
struct Random {
  std::uint64_t state = 0;
  ZOMBS_FIELDS(state)

  static Random stream_of(std::uint64_t seed, Address address);

  std::uint64_t next();
  /// From 0 up to, but not including, `limit`.
  std::uint32_t below(std::uint32_t limit);
  float between(float least, float most);
};

}  // namespace zombs::bus
