#pragma once

namespace zombs {

/// From now on Ctrl-C and SIGTERM only make `was_interrupted` true, so that a game can stop between
/// two ticks and close its recording.
void catch_interrupts();

bool was_interrupted();

}  // namespace zombs
