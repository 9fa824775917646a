#pragma once

// Which clip shows what a zombie or a survivor is doing, and how far it has got.

#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/models/playhead.hpp"
#include "render/scene/models/repertoire.hpp"

namespace zombs {

/// One frame of a character's life. Lengths are in the model's own metres, so that the feet of one
/// that is drawn larger stay planted too.
struct Beat {
  float seconds = 0;           ///< Since the last frame.
  float activity_seconds = 0;  ///< Since it began what it is doing.
  float metres = 0;            ///< Forwards, since the last frame.
  float speed = 0;             ///< Smoothed, along the floor.
};

void act_zombie(Playhead& body, const Repertoire& clips, const Character& zombie,
                const ZombieRules& rules, const Beat& beat);
void act_survivor(Playhead& body, const Repertoire& clips, const Character& survivor,
                  const Beat& beat);

}  // namespace zombs
