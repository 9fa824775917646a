#pragma once

#include <vector>

#include "actors/audio/acoustics.hpp"
#include "messages/envelope.hpp"

namespace zombs {

/// The topics of the events that have a sound.
std::vector<Topic> audible_topics();

/// Appends the cues that answer one event.
void add_event_cues(const Envelope& event, const WorldSnapshot& world, std::vector<Emission>& cues);

}  // namespace zombs
