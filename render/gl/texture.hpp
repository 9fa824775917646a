#pragma once

#include <glm/ext/vector_int2.hpp>
#include <glm/ext/vector_int3.hpp>

#include "assets/loaders/image.hpp"
#include "render/gl/object.hpp"
#include "render/gl/quality.hpp"

namespace zombs::render::gl {

/// The texture units. A shader's sampler reads from the one whose name it has.
ZOMBS_ENUM(Sampler, albedo, normal_map, lamp_light, lamp_direction, torch_depth, mirror, keyframes,
           scene, haze, clouds, scene_depth, noise)

enum class TexelFormat {
  colour,    ///< Four bytes.
  radiance,  ///< Four half floats, for light brighter than white.
  data,      ///< Four floats, never filtered.
  coverage,  ///< One byte, read as the alpha of white.
  depth,     ///< As the depth buffer has it, never filtered.
  shadow     ///< A depth that is read by comparison.
};

/// OpenGL's name for a format.
unsigned storage_of(TexelFormat format);

class MipmapSource;

class Texture {
public:
  /// Flat, filtered and clamped at its edges. `texels` may be null.
  Texture(glm::ivec2 size, TexelFormat format, const void* texels = nullptr);
  /// Of colours, with so many mipmaps, to be filled by `copy`.
  Texture(glm::ivec2 size, int mipmaps);
  /// A volume of four bytes a texel, all zero.
  explicit Texture(glm::ivec3 size);
  /// A picture that repeats, with mipmaps.
  Texture(const assets::Image& image, Quality quality);

  void write(glm::ivec2 corner, glm::ivec2 size, const void* texels);
  void write(glm::ivec3 corner, glm::ivec3 size, const void* texels);
  /// Into the mipmap of the source's own level.
  void copy(const MipmapSource& source, glm::ivec2 from, glm::ivec2 to, glm::ivec2 size);
  void make_mipmaps(int levels);

  void bind(Sampler sampler) const;
  unsigned name() const { return object_.name(); }

private:
  Texture(unsigned target, TexelFormat format);
  void bind_for_editing() const;

  GlObject object_{GlKind::texture};
  unsigned target_;
  TexelFormat format_;
};

/// One mipmap of a texture, to copy from.
class MipmapSource {
public:
  MipmapSource(const Texture& texture, int level);

private:
  friend Texture;

  GlObject framebuffer_{GlKind::framebuffer};
  int level_;
};

}  // namespace zombs::render::gl
