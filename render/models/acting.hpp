#pragma once

// Which clip shows what a zombie or a survivor is doing, and how far it has got.

#include "messages/rules.hpp"
#include "messages/snapshot.hpp"
#include "render/models/playhead.hpp"
#include "render/models/repertoire.hpp"

namespace zombs {

/// One frame of a figure's life. Lengths are in the model's own metres, so that the feet of one
/// that is drawn larger stay planted too.
struct Beat {
  float seconds = 0;           ///< Since the last frame.
  float activity_seconds = 0;  ///< Since it began what it is doing.
  float metres = 0;            ///< Forwards, since the last frame.
  float speed = 0;             ///< Smoothed, along the floor.
};

void act_zombie(Playhead& body, const Repertoire& clips, const Figure& zombie,
                const ZombieRules& rules, const Beat& beat);
void act_survivor(Playhead& body, const Repertoire& clips, const Figure& survivor,
                  const Beat& beat);

}  // namespace zombs
