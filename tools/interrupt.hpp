#pragma once

#include <functional>

namespace zombs {

/// From now on Ctrl-C and SIGTERM only make `was_interrupted` true, so that a game can stop between
/// two ticks and close its recording.
void catch_interrupts();

bool was_interrupted();

/// Asks again every few milliseconds, until the answer is no or there is an interrupt.
void wait_while(const std::function<bool()>& condition);

}  // namespace zombs
