#include "render/gl/driver.hpp"

#include <GL/glew.h>

namespace zombs::render::gl {

std::string_view renderer_name() {
  return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

void finish_drawing() {
  glFinish();
}

}  // namespace zombs::render::gl
