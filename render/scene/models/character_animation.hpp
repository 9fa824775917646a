#pragma once

// Which clip shows what a zombie or a survivor is doing, and how far it has got.

#include <optional>

#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/models/clip_set.hpp"
#include "render/scene/models/pile_map.hpp"
#include "render/scene/models/playhead.hpp"

namespace zombs::render::scene {

/// How a character has moved in one frame. Lengths are in the model's own metres, so that the feet
/// of one that is drawn larger stay planted too.
struct AnimationStep {
  float seconds = 0;           ///< Since the last frame.
  float activity_seconds = 0;  ///< Since it began what it is doing.
  float metres = 0;            ///< Forwards, since the last frame.
  float speed = 0;             ///< Smoothed, along the floor.
  // A zombie's.
  PilePlace pile;
  bool is_in_flight = false;
  std::optional<float> lying_seconds;    ///< Since it landed from a flight, while it is down.
  std::optional<float> stunned_seconds;  ///< Since it ran into a wall, while it is down.
  float quirk = 0.5F;                    ///< From 0 to 1: its own way, where there is a choice.
};

void animate_zombie(Playhead& body, const ClipSet& clips, const Character& zombie,
                    const Rules& rules, const AnimationStep& step);
void animate_survivor(Playhead& body, const ClipSet& clips, const Character& survivor,
                      const AnimationStep& step);

}  // namespace zombs::render::scene
