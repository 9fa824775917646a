#include "render/gl/driver.hpp"

#include <string_view>

#include <GL/glew.h>

namespace zombs {

bool draws_in_software() {
  const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  for (const char* known : {"llvmpipe", "softpipe", "SwiftShader", "Software"}) {
    if (name.find(known) != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace zombs
