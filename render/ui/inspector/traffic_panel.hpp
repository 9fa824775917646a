#pragma once

#include "actors/bus/history.hpp"

namespace zombs {

/// The time that each kind of actor takes and the rate of each type of message, as widgets.
void show_traffic(const Traffic& traffic);

}  // namespace zombs
