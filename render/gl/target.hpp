#pragma once

#include <optional>
#include <vector>

#include <glm/ext/vector_float4.hpp>

#include "render/gl/texture.hpp"

namespace zombs::render::gl {

/// Somewhere to draw: a target's framebuffer, or 0 for the window's.
struct Viewport {
  unsigned framebuffer = 0;
  glm::ivec2 size{};

  void bind() const;
  /// Stretches the colours over all of `other`.
  void copy_to(const Viewport& other) const;
  /// Copies the colours, as they are, to the top left of `other`, and blacks out the rest.
  void copy_to_corner_of(const Viewport& other) const;
  /// `other` has the same size.
  void copy_depth_to(const Viewport& other) const;
  assets::Image read() const;
  float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

/// Clears the viewport that is bound, and sets OpenGL to draw what is opaque.
void begin_opaque(glm::vec4 background);

enum class Depth { none, tested, multisampled };

/// A texture that can be drawn into.
class Target {
public:
  /// Throws BadInput if the driver cannot make it.
  Target(glm::ivec2 size, TexelFormat format, Depth depth = Depth::none);

  /// Where to draw.
  Viewport viewport() const;
  /// What was drawn.
  Texture& resolve();

private:
  void attach_buffer(unsigned attachment, unsigned storage, int samples);

  glm::ivec2 size_;
  Texture texture_;
  GlObject framebuffer_{GlKind::framebuffer};
  std::optional<GlObject> multisampled_;
  std::vector<GlObject> buffers_;
};

}  // namespace zombs::render::gl
