#pragma once

#include "render/ui/inspector/scene.hpp"

namespace zombs::render::ui {

/// Draws over the picture, and through its walls, where an actor is, the way that it means to go,
/// and how far a zombie sees and smells. Every noise in the air shows its range.
void draw_overlay(const InspectedScene& scene, Address actor, const Value* state);

/// What the overlay's colours mean, as a line of widgets.
void show_overlay_key();

}  // namespace zombs::render::ui
