#pragma once

#include "render/scene/scenery/architecture.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs::render::effects {

/// How bright the flickering lamps are at a moment, from 0 to 1. They share one failing circuit.
float flicker_at(float seconds);

/// The glow of the air round each lamp.
void show_haloes(const scene::Architecture& building, const scene::Visibility& visibility,
                 float flicker, scene::Sprites& sprites);

}  // namespace zombs::render::effects
