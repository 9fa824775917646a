#include "render/gl/target.hpp"

#include <algorithm>
#include <array>

#include <GL/glew.h>
#include <fmt/core.h>

#include "messages/text/bad_input.hpp"

namespace zombs::render::gl {
namespace {

void blit(const Viewport& from, const Viewport& to, GLbitfield buffers) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
  glBlitFramebuffer(0, 0, from.size.x, from.size.y, 0, 0, to.size.x, to.size.y, buffers,
                    from.size == to.size ? GL_NEAREST : GL_LINEAR);
}

}  // namespace

void Viewport::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, size.x, size.y);
}

void Viewport::copy_to(const Viewport& other) const {
  blit(*this, other, GL_COLOR_BUFFER_BIT);
}

void Viewport::copy_to_corner_of(const Viewport& other) const {
  constexpr std::array<float, 4> black{0, 0, 0, 1};
  other.bind();
  glClearBufferfv(GL_COLOR, 0, black.data());
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  glBlitFramebuffer(0, 0, size.x, size.y, 0, other.size.y - size.y, size.x, other.size.y,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void Viewport::copy_depth_to(const Viewport& other) const {
  blit(*this, other, GL_DEPTH_BUFFER_BIT);
}

assets::Image Viewport::read() const {
  const std::ptrdiff_t row_bytes = size.x * 4;
  assets::Image image{size.x, size.y, std::vector<std::uint8_t>(row_bytes * size.y)};
  bind();
  glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  for (int row = 0; row < size.y / 2; ++row) {
    const auto upper = image.rgba.begin() + row * row_bytes;
    std::swap_ranges(upper, upper + row_bytes, image.rgba.end() - (row + 1) * row_bytes);
  }
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = 255;
  return image;
}

void begin_opaque(glm::vec4 background) {
  glDisable(GL_BLEND);
  glEnable(GL_CULL_FACE);
  glEnable(GL_DEPTH_TEST);
  glDepthMask(GL_TRUE);
  glClearColor(background.r, background.g, background.b, background.a);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

Target::Target(glm::ivec2 size, TexelFormat format, Depth depth)
    : size_(size), texture_(size, format) {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  if (format == TexelFormat::depth || format == TexelFormat::shadow) {
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture_.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  } else {
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture_.name(), 0);
  }
  const int samples = depth == Depth::multisampled ? 4 : 0;
  if (samples > 0) {
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.emplace(GlKind::framebuffer).name());
    attach_buffer(GL_COLOR_ATTACHMENT0, storage_of(format), samples);
  }
  if (depth != Depth::none) {
    attach_buffer(GL_DEPTH_ATTACHMENT, storage_of(TexelFormat::depth), samples);
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw BadInput("OpenGL", fmt::format("cannot draw a picture of {} x {}", size.x, size.y));
  }
}

Viewport Target::viewport() const {
  return {multisampled_ ? multisampled_->name() : framebuffer_.name(), size_};
}

Texture& Target::resolve() {
  if (multisampled_) viewport().copy_to({framebuffer_.name(), size_});
  return texture_;
}

void Target::attach_buffer(unsigned attachment, unsigned storage, int samples) {
  const GLuint buffer = buffers_.emplace_back(GlKind::renderbuffer).name();
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, storage, size_.x, size_.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

}  // namespace zombs::render::gl
