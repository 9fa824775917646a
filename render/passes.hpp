#pragma once

#include <optional>

#include "render/effects/effects.hpp"
#include "render/frame_uniforms.hpp"
#include "render/gl/target.hpp"
#include "render/models/model_batches.hpp"
#include "render/scenery/scenery.hpp"

namespace zombs {

/// How the picture is tinged by what has befallen the player.
struct Mood {
  float brightness = 1;
  float hurt = 0;    ///< Red round the edges.
  float pallor = 0;  ///< Colour drained away.
};

/// All that one picture of the world is drawn from.
struct Shot {
  const Architecture& building;
  const Scenery& scenery;
  const ModelBatches& models;
  const Effects& effects;
  Sprites& sprites;
  Lens lens;
  Lens torch;
  float flicker;
  Mood mood;
};

/// Draws the world: the torch's shadows, the floor's reflection, the lit scene, its haze, and the
/// grading. At low quality only the first and the third, which then grades itself. A bright
/// level has no shadows and no reflection.
class Passes {
public:
  Passes(const std::filesystem::path& shaders, Quality quality, const Atmosphere& air);

  void draw(const Shot& shot, const Viewport& output);

private:
  struct LitPrograms {
    LitPrograms(const std::filesystem::path& shaders, std::string_view fragment_file,
                const std::string& switches);

    Program models;
    Program surfaces;
    Program decals;
    Program arena_panels;
    Program sky;
  };

  struct FinePrograms {
    LitPrograms mirrored;
    Program haze;
    Program composite;
  };

  struct FineTargets {
    Target mirror;
    Target haze;
  };

  Target& fit_targets(glm::ivec2 output);
  void aim(FrameUniforms frame, const glm::mat4& projection, const Viewport& viewport);
  void draw_shadows(const Shot& shot, const FrameUniforms& frame);
  void draw_mirror(const Shot& shot, FrameUniforms frame, const LitPrograms& programs,
                   Target& mirror);
  void draw_lit(const Shot& shot, const LitPrograms& programs, float model_metres) const;

  Quality quality_;
  std::string switches_;  ///< For all that is lit.
  Program surface_depth_;
  Program model_depth_;
  LitPrograms lit_;
  Program sprites_;
  std::optional<FinePrograms> fine_;
  Target torch_depth_;
  std::optional<Target> scene_;
  std::optional<FineTargets> fine_targets_;
  GlObject uniforms_{GlKind::buffer};
  GpuMesh screen_ = make_unit_quad();
};

}  // namespace zombs
