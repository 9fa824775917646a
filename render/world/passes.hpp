#pragma once

#include <optional>

#include "render/gl/target.hpp"
#include "render/world/frame_packet.hpp"

namespace zombs::render::world {

/// Draws the world: the torch's shadows, the floor's reflection, what is opaque, what is
/// transparent, then haze and grading. At low quality the scene grades itself as it is drawn. A
/// bright level has no shadows and no reflection.
class Passes {
public:
  Passes(const std::filesystem::path& shaders, gl::Quality quality);

  gl::Quality quality() const { return quality_; }

  /// Returns the draw calls that it made. Throws BadInput for a bad shader.
  int draw(const FramePacket& packet, const gl::Viewport& output);

private:
  /// How a pass lights what it draws.
  struct Shading {
    std::string_view fragment_file;
    std::string switches;
  };

  struct Targets {
    Targets(glm::ivec2 size, gl::Quality quality);

    gl::Target scene;
    gl::Target depth;  ///< A copy of the scene's, to read while drawing into the scene.
    std::optional<gl::Target> haze;
    std::optional<gl::Target> mirror;
  };

  Targets& fit_targets(glm::ivec2 output);
  Shading shading_of(const FramePacket& packet, bool reflects) const;
  void aim(FrameUniforms frame, const glm::mat4& projection, const gl::Viewport& viewport);

  void draw_shadows(const FramePacket& packet, const FrameUniforms& frame);
  void draw_mirror(const FramePacket& packet, FrameUniforms frame, gl::Target& mirror);
  void draw_lit(const FramePacket& packet, const Shading& shading, float model_metres,
                const scene::Impostors* impostors);
  void draw_ink();
  void draw_xray(const FramePacket& packet);
  void redraw_bearer(const FramePacket& packet, const Shading& shading);
  void draw_transparent(const FramePacket& packet, const Shading& shading);
  void draw_faded_bearer(const FramePacket& packet, const Shading& shading);
  void draw_debug_lines(const effects::DebugLines& lines);
  void draw_graded(const FramePacket& packet, const FrameUniforms& frame, gl::Target& scene,
                   gl::Target& haze, const gl::Viewport& output);

  gl::Quality quality_;
  gl::ProgramCache programs_;
  gl::Target torch_depth_;
  std::optional<Targets> targets_;
  gl::GlObject uniforms_{gl::GlKind::buffer};
  gl::GpuMesh screen_ = scene::make_unit_quad();
  int calls_ = 0;  ///< Draw calls in this frame so far.
};

}  // namespace zombs::render::world
