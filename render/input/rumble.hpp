#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "messages/envelope.hpp"
#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::render::input {

/// How fast a gamepad's two motors turn, from 0 to 1, and for how long.
struct Rumble {
  float heavy = 0;
  float light = 0;
  std::uint32_t milliseconds = 0;
};

/// The strongest rumble that these events cause for the viewer, if any.
std::optional<Rumble> rumble_for(std::span<const Envelope> events, const WorldSnapshot& world,
                                 PlayerId viewer, const Rules& rules);

}  // namespace zombs::render::input
