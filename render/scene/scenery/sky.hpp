#pragma once

#include "assets/loaders/asset_folders.hpp"
#include "messages/values/values.hpp"
#include "render/gl/program.hpp"
#include "render/gl/texture.hpp"
#include "render/scene/sprites/sprites.hpp"

namespace zombs::render::scene {

/// A unit vector: low, so that the moon is often in the picture and its shadows are long.
inline constexpr Vec3 towards_moon{0.6F, 0.42F, -0.6809F};

/// The night over a burning city, which shows wherever nothing else is drawn.
class Sky {
public:
  Sky(const assets::AssetFolders& textures, gl::Quality quality);

  /// `program` is made of sky.vert and sky.frag. Call it after all that is opaque.
  int draw(const gl::Program& program, float seconds) const;

private:
  gl::Texture skyline_;
  gl::Texture clouds_;
  gl::GpuMesh screen_ = make_unit_quad();
};

}  // namespace zombs::render::scene
