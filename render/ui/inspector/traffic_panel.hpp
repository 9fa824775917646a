#pragma once

#include "actors/bus/history.hpp"

namespace zombs::render::ui {

/// The time that each kind of actor takes and the rate of each type of message, as widgets.
void show_traffic(const bus::Traffic& traffic);

}  // namespace zombs::render::ui
