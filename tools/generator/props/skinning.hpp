#pragma once

#include "assets/image.hpp"
#include "assets/md2.hpp"
#include "tools/generator/props/prop.hpp"

namespace zombs {

struct SkinnedProp {
  KeyframeMesh mesh;
  Image skin;
};

/// Lays a prop's panels out on a square skin, and bakes their colour, wear, blood and shade into
/// it.
SkinnedProp skin_prop(const Prop& prop, int skin_side);

}  // namespace zombs
