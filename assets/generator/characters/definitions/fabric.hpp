#pragma once

#include <glm/vec2.hpp>

#include "assets/generator/characters/builder/paint.hpp"

// How cloth is painted, and what is sewn, pinned and spilt on it.

namespace zombs::generator::characters {

/// Woven cloth that is no longer fresh.
Paint cloth(const SurfacePoint& spot, glm::vec3 colour);
/// What a night among the dead does to clothes. `seed` moves the stains.
void soil(Paint& paint, const SurfacePoint& spot, int seed);
/// Cloth torn open on raw flesh, with blood below. `centre` is in the bone's space.
void wound(Paint& paint, const SurfacePoint& spot, Bone bone, glm::vec3 centre, float radius);

/// A bandage, given how far a spot is inside its under turn and its upper one.
Paint wound_gauze(const SurfacePoint& spot, glm::vec2 turns);

/// A groove between two rows of pale stitches, along the line where `offset` is 0.
void sew(Paint& paint, float offset, float mask);
/// A mask of a rectangle on the chest's front. `centre` is its height and its way to the right.
float patch(const SurfacePoint& spot, glm::vec2 centre, glm::vec2 half_size);
/// A pocket that is sewn on there.
void pocket(Paint& paint, const SurfacePoint& spot, glm::vec2 centre, glm::vec2 half_size);
/// A hospital pass, with its photograph.
void badge(Paint& paint, const SurfacePoint& spot, glm::vec2 centre);

/// Rings of folds, such as gather at an elbow or an ankle.
float bunching(glm::vec3 in_limb, int seed);
/// A mask of the arms.
float on_sleeve(const SurfacePoint& spot);

}  // namespace zombs::generator::characters
