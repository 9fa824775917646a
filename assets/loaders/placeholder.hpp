#pragma once

// What is drawn in place of a model that cannot be loaded. It is meant to be noticed.

#include <glm/vec3.hpp>

#include "assets/loaders/image.hpp"
#include "assets/loaders/model.hpp"

namespace zombs::assets {

/// A box between two corners, whose clip `death` flattens it. It has one part, with no skin's file.
Model placeholder_model(glm::vec3 min, glm::vec3 max);

/// Magenta and black squares. On the placeholder model the magenta glows.
Image placeholder_skin();

}  // namespace zombs::assets
