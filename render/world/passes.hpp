#pragma once

#include <optional>

#include "render/gl/target.hpp"
#include "render/world/frame_packet.hpp"

namespace zombs {

/// Draws the world: the torch's shadows, the floor's reflection, what is opaque, what is
/// transparent, then haze and grading. At low quality the scene grades itself as it is drawn. A
/// bright level has no shadows and no reflection.
class Passes {
public:
  Passes(const std::filesystem::path& shaders, Quality quality);

  Quality quality() const { return quality_; }

  /// Returns the draw calls that it made. Throws BadInput for a bad shader.
  int draw(const FramePacket& packet, const Viewport& output);

private:
  /// How a pass lights what it draws.
  struct Shading {
    std::string_view fragment_file;
    std::string switches;
  };

  struct Targets {
    Targets(glm::ivec2 size, Quality quality);

    Target scene;
    Target depth;  ///< A copy of the scene's, to read while drawing into the scene.
    std::optional<Target> haze;
    std::optional<Target> mirror;
  };

  Targets& fit_targets(glm::ivec2 output);
  Shading shading_of(const FramePacket& packet, bool reflects) const;
  void aim(FrameUniforms frame, const glm::mat4& projection, const Viewport& viewport);

  void draw_shadows(const FramePacket& packet, const FrameUniforms& frame);
  void draw_mirror(const FramePacket& packet, FrameUniforms frame, Target& mirror);
  void draw_lit(const FramePacket& packet, const Shading& shading, float model_metres,
                const Impostors* impostors);
  void draw_ink();
  void draw_xray(const FramePacket& packet);
  void redraw_bearer(const FramePacket& packet, const Shading& shading);
  void draw_transparent(const FramePacket& packet, const Shading& shading);
  void draw_faded_bearer(const FramePacket& packet, const Shading& shading);
  void draw_debug_lines(const DebugLines& lines);
  void draw_graded(const FramePacket& packet, const FrameUniforms& frame, Target& scene,
                   Target& haze, const Viewport& output);

  Quality quality_;
  ProgramCache programs_;
  Target torch_depth_;
  std::optional<Targets> targets_;
  GlObject uniforms_{GlKind::buffer};
  GpuMesh screen_ = make_unit_quad();
  int calls_ = 0;  ///< Draw calls in this frame so far.
};

}  // namespace zombs
