#pragma once

#include "render/effects/debug_lines.hpp"
#include "render/effects/dynamic_lights.hpp"
#include "render/scene/models/impostors.hpp"
#include "render/scene/scenery/scenery.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/world/frame_uniforms.hpp"

namespace zombs::render::world {

/// The colour grading of the picture, which shows the player's wounds and the end of a game.
struct ColourGrade {
  float brightness = 1;
  float hurt = 0;      ///< Red round the edges.
  float pallor = 0;    ///< Colour drained away.
  float exposure = 1;  ///< Of the light before it is graded, as the viewer has set it.

  ColourGrade dimmed(float darkness) const {
    return {brightness * (1 - darkness) * (1 - darkness), hurt, pallor, exposure};
  }
};

/// The viewer's power-ups. Each goes from 0 to 1 as it begins to work, and back as it wears off.
struct PowerUps {
  static constexpr float xray_range_metres = 24;

  float adrenaline = 0;
  float xray = 0;

  /// X-ray spreads out from the eye.
  float xray_metres() const { return xray * xray_range_metres; }
};

/// Everything that the passes need to draw one frame of the world.
struct FramePacket {
  const scene::Architecture& building;
  const scene::Scenery& scenery;
  const scene::ModelBatches& models;
  const scene::SurfaceMesh& decals;
  scene::Sprites& sprites;
  const effects::DebugLines& lines;
  scene::CameraView view;
  scene::CameraView torch;
  float torch_strength = 1;
  const scene::Impostors* impostors = nullptr;
  std::vector<effects::DynamicLight> lights;  ///< No more than the uniforms hold.
  float flicker = 1;
  float bearer_opacity = 1;  ///< Of the player who holds the torch.
  float bearer_metres = 0;   ///< From the camera to him.
  ColourGrade colour_grade;
  PowerUps power_ups;
  bool is_cel_shaded = false;
  bool has_gore = true;

  /// All but those that depend on where a pass draws.
  FrameUniforms uniforms() const;
};

}  // namespace zombs::render::world
