#include "render/scene/scenery/sky.hpp"

#include <GL/glew.h>

namespace zombs {

Sky::Sky(const AssetFolders& textures, Quality quality)
    : skyline_(load_image(textures.find("skyline.png")), quality),
      clouds_(load_image(textures.find("clouds.png")), quality) {}

int Sky::draw(const Program& program, float seconds) const {
  program.use();
  program.set("sky_seconds", seconds);
  program.set("towards_moon", towards_moon);
  skyline_.bind(Sampler::albedo);
  clouds_.bind(Sampler::clouds);
  glDepthFunc(GL_LEQUAL);
  const int calls = screen_.draw();
  glDepthFunc(GL_LESS);
  return calls;
}

}  // namespace zombs
