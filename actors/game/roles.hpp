#pragma once

#include <vector>

#include "actors/bus/behaviour.hpp"
#include "messages/envelope.hpp"
#include "messages/schema.hpp"

namespace zombs::game {

/// The game's own actors. This is the one place that knows every kind.
bus::Roles all_roles();

/// Of the struct that plays a kind in the rounds.
Schema state_schema(Kind kind);

/// The first tick's inputs from `setup`, which start the services and then the game.
std::vector<Input> setup_inputs(const StartGame& start);

}  // namespace zombs::game
