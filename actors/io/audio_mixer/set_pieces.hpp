#pragma once

// The sounds that a level's objectives can name.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "actors/io/audio_mixer/cues.hpp"
#include "levels/geometry/plan.hpp"

namespace zombs {

std::optional<Cue> set_piece_cue(std::string_view name);

/// A warning for each objective whose `sound` is not one of them.
std::vector<std::string> unknown_sounds(const LevelPlan& plan);

}  // namespace zombs
