#pragma once

#include "actors/bus/probe.hpp"
#include "render/ui/inspector/playback.hpp"

namespace zombs {

/// What a window shares with the simulation's thread, beyond what any observer is told.
struct Backstage {
  Probe probe;
  Playback playback;
};

}  // namespace zombs
