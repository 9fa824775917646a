#pragma once

#include <optional>

#include "actors/game/game.hpp"

namespace zombs::app {

/// Gives control of the first player in a parsed keyframe to a person or, with a skill, to a bot.
/// If a bot is wanted and already has control, nothing changes. Otherwise every held key is
/// released. Returns the inputs that complete the change. Throws BadInput.
game::Script hand_over(Value& keyframe, std::optional<Skill> to_bot);

}  // namespace zombs::app
