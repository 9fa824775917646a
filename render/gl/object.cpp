#include "render/gl/object.hpp"

#include <GL/glew.h>

namespace zombs::render::gl {

GlObject::GlObject(GlKind kind) : kind_(kind) {
  switch (kind) {
    case GlKind::buffer: glGenBuffers(1, &name_); break;
    case GlKind::vertex_array: glGenVertexArrays(1, &name_); break;
    case GlKind::texture: glGenTextures(1, &name_); break;
    case GlKind::framebuffer: glGenFramebuffers(1, &name_); break;
    case GlKind::renderbuffer: glGenRenderbuffers(1, &name_); break;
    case GlKind::query: glGenQueries(1, &name_); break;
    case GlKind::vertex_shader: name_ = glCreateShader(GL_VERTEX_SHADER); break;
    case GlKind::fragment_shader: name_ = glCreateShader(GL_FRAGMENT_SHADER); break;
    case GlKind::program: name_ = glCreateProgram(); break;
  }
}

GlObject::~GlObject() {
  if (name_ == 0) return;
  switch (kind_) {
    case GlKind::buffer: glDeleteBuffers(1, &name_); break;
    case GlKind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case GlKind::texture: glDeleteTextures(1, &name_); break;
    case GlKind::framebuffer: glDeleteFramebuffers(1, &name_); break;
    case GlKind::renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case GlKind::query: glDeleteQueries(1, &name_); break;
    case GlKind::vertex_shader:
    case GlKind::fragment_shader: glDeleteShader(name_); break;
    case GlKind::program: glDeleteProgram(name_); break;
  }
}

}  // namespace zombs::render::gl
