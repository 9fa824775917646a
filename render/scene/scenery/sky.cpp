#include "render/scene/scenery/sky.hpp"

#include <GL/glew.h>

#include "assets/loaders/fallbacks.hpp"

namespace zombs::render::scene {

Sky::Sky(const assets::AssetFolders& textures, gl::Quality quality)
    : skyline_(assets::load_texture(textures, "skyline.png"), quality),
      clouds_(assets::load_texture(textures, "clouds.png"), quality) {}

int Sky::draw(const gl::Program& program, float seconds) const {
  program.use();
  program.set("sky_seconds", seconds);
  program.set("towards_moon", towards_moon);
  skyline_.bind(gl::Sampler::albedo);
  clouds_.bind(gl::Sampler::clouds);
  glDepthFunc(GL_LEQUAL);
  const int calls = screen_.draw();
  glDepthFunc(GL_LESS);
  return calls;
}

}  // namespace zombs::render::scene
