#pragma once

#include <utility>

namespace zombs::render::gl {

enum class GlKind {
  buffer,
  vertex_array,
  texture,
  framebuffer,
  renderbuffer,
  query,
  vertex_shader,
  fragment_shader,
  program
};

/// Owns one OpenGL name. It must not outlive the window's context.
class GlObject {
public:
  explicit GlObject(GlKind kind);
  GlObject(GlObject&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~GlObject();

  unsigned name() const { return name_; }

private:
  GlKind kind_;
  unsigned name_ = 0;
};

}  // namespace zombs::render::gl
