#pragma once

#include "messages/rules/rules.hpp"
#include "render/effects/debug_lines.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs::render::effects {

/// Outlines the volumes that the rules collide with, as the newest snapshot has them.
void outline_volumes(const levels::Level& level, const WorldSnapshot& world, const Rules& rules,
                     const scene::Visibility& visibility, DebugLines& lines);

}  // namespace zombs::render::effects
