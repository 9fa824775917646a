#include "render/gl/texture.hpp"

#include <GL/glew.h>

#include "render/gl/driver.hpp"

namespace zombs::render::gl {
namespace {

struct TexelLayout {
  GLenum storage;
  GLenum channels;
  GLenum type;
};

TexelLayout layout_of(TexelFormat format) {
  switch (format) {
    case TexelFormat::colour: break;
    case TexelFormat::radiance: return {GL_RGBA16F, GL_RGBA, GL_FLOAT};
    case TexelFormat::data: return {GL_RGBA32F, GL_RGBA, GL_FLOAT};
    case TexelFormat::coverage: return {GL_R8, GL_RED, GL_UNSIGNED_BYTE};
    case TexelFormat::depth:
    case TexelFormat::shadow: return {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT};
  }
  return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
}

}  // namespace

unsigned storage_of(TexelFormat format) {
  return layout_of(format).storage;
}

Texture::Texture(unsigned target, TexelFormat format) : target_(target), format_(format) {
  bind_for_editing();
  const bool is_exact = format == TexelFormat::data || format == TexelFormat::depth;
  const GLint filter = is_exact ? GL_NEAREST : GL_LINEAR;
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
    glTexParameteri(target, axis, GL_CLAMP_TO_EDGE);
  }
  if (format == TexelFormat::shadow) {
    glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  }
  if (format == TexelFormat::coverage) {
    constexpr std::array<GLint, 4> white{GL_ONE, GL_ONE, GL_ONE, GL_RED};
    glTexParameteriv(target, GL_TEXTURE_SWIZZLE_RGBA, white.data());
  }
}

Texture::Texture(glm::ivec2 size, TexelFormat format, const void* texels)
    : Texture(GL_TEXTURE_2D, format) {
  const TexelLayout layout = layout_of(format);
  glTexImage2D(target_, 0, layout.storage, size.x, size.y, 0, layout.channels, layout.type, texels);
}

Texture::Texture(glm::ivec2 size, int mipmaps) : Texture(GL_TEXTURE_2D, TexelFormat::colour) {
  glTexParameteri(target_, GL_TEXTURE_MAX_LEVEL, mipmaps);
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  for (int level = 0; level <= mipmaps; ++level) {
    glTexImage2D(target_, level, GL_RGBA8, size.x >> level, size.y >> level, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
  }
}

Texture::Texture(glm::ivec3 size) : Texture(GL_TEXTURE_3D, TexelFormat::colour) {
  const std::vector<std::uint32_t> zeros(size.x * size.y * size.z);
  glTexImage3D(target_, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               zeros.data());
}

Texture::Texture(const assets::Image& image, Quality quality)
    : Texture({image.width, image.height}, TexelFormat::colour, image.rgba.data()) {
  constexpr int every_level = 16;
  make_mipmaps(every_level);
  glTexParameteri(target_, GL_TEXTURE_WRAP_S, GL_REPEAT);
  glTexParameteri(target_, GL_TEXTURE_WRAP_T, GL_REPEAT);
  if (quality == Quality::low) {
    glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  } else if (is_software(renderer_name())) {
    // Its anisotropic filter can take seconds over a surface that is seen edge on.
    glTexParameterf(target_, GL_TEXTURE_LOD_BIAS, -1);
  } else if (GLEW_EXT_texture_filter_anisotropic) {
    glTexParameterf(target_, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
  }
}

void Texture::write(glm::ivec2 corner, glm::ivec2 size, const void* texels) {
  const TexelLayout layout = layout_of(format_);
  bind_for_editing();
  glTexSubImage2D(target_, 0, corner.x, corner.y, size.x, size.y, layout.channels, layout.type,
                  texels);
}

void Texture::write(glm::ivec3 corner, glm::ivec3 size, const void* texels) {
  bind_for_editing();
  glTexSubImage3D(target_, 0, corner.x, corner.y, corner.z, size.x, size.y, size.z, GL_RGBA,
                  GL_UNSIGNED_BYTE, texels);
}

void Texture::copy(const MipmapSource& source, glm::ivec2 from, glm::ivec2 to, glm::ivec2 size) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer_.name());
  bind_for_editing();
  glCopyTexSubImage2D(target_, source.level_, to.x, to.y, from.x, from.y, size.x, size.y);
}

void Texture::make_mipmaps(int levels) {
  bind_for_editing();
  glTexParameteri(target_, GL_TEXTURE_MAX_LEVEL, levels);
  glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glGenerateMipmap(target_);
}

void Texture::bind(Sampler sampler) const {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(sampler));
  glBindTexture(target_, name());
}

// The unit after the last sampler's, so that editing a texture never disturbs a pass.
void Texture::bind_for_editing() const {
  bind(static_cast<Sampler>(names_of(Sampler{}).size()));
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

MipmapSource::MipmapSource(const Texture& texture, int level) : level_(level) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture.name(), level);
}

}  // namespace zombs::render::gl
