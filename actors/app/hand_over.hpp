#pragma once

#include <optional>

#include "actors/game/game.hpp"

namespace zombs {

/// Gives the first player of a parsed keyframe to a person or, with a skill, to a bot. A bot that
/// already has him goes on undisturbed; anybody else lets go of every key. Returns the inputs that
/// complete it. Throws BadInput.
Script hand_over(Value& keyframe, std::optional<Skill> to_bot);

}  // namespace zombs
