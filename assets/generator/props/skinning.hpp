#pragma once

#include "assets/generator/props/prop.hpp"
#include "assets/loaders/image.hpp"
#include "assets/loaders/md2.hpp"

namespace zombs::generator::props {

struct SkinnedProp {
  assets::KeyframeMesh mesh;
  assets::Image skin;
};

/// Lays a prop's panels out on a square skin, and bakes their colour, wear, blood and shade into
/// it.
SkinnedProp skin_prop(const Prop& prop, int skin_side);

}  // namespace zombs::generator::props
