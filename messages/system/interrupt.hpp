#pragma once

#include <functional>

namespace zombs {

/// From now on Ctrl-C, SIGTERM and SIGHUP only make `was_interrupted` true, so that a game can stop
/// between two ticks and close its recording.
void catch_interrupts();

/// From now on writing to a pipe that nobody reads only fails. A game must not be lost because the
/// reader of its log has gone.
void survive_broken_pipes();

bool was_interrupted();

/// Asks again every few milliseconds, until the answer is no or there is an interrupt.
void wait_while(const std::function<bool()>& condition);

}  // namespace zombs
