#pragma once

#include "render/effects/flares.hpp"
#include "render/effects/wires.hpp"
#include "render/scene/models/impostors.hpp"
#include "render/scene/scenery/scenery.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/world/frame_uniforms.hpp"

namespace zombs {

/// How the picture is tinged by what has befallen the player.
struct Mood {
  float brightness = 1;
  float hurt = 0;      ///< Red round the edges.
  float pallor = 0;    ///< Colour drained away.
  float exposure = 1;  ///< Of the light before it is graded, as the viewer has set it.

  Mood dimmed(float darkness) const {
    return {brightness * (1 - darkness) * (1 - darkness), hurt, pallor, exposure};
  }
};

/// What the player has taken. Each goes from 0 to 1 as it begins to work, and back as it wears off.
struct Doses {
  static constexpr float xray_range_metres = 24;

  float adrenaline = 0;
  float xray = 0;

  /// X-ray spreads out from the eye.
  float xray_metres() const { return xray * xray_range_metres; }
};

/// All that one picture of the world is drawn from.
struct Shot {
  const Architecture& building;
  const Scenery& scenery;
  const ModelBatches& models;
  const SurfaceMesh& marks;
  Sprites& sprites;
  const Wires& wires;
  Lens lens;
  Lens torch;
  const Impostors* impostors = nullptr;
  std::vector<Flare> flares;  ///< No more than the uniforms hold.
  float flicker = 1;
  float bearer_opacity = 1;  ///< Of the player who holds the torch.
  float bearer_metres = 0;   ///< From the lens to him.
  Mood mood;
  Doses doses;
  bool is_cel_shaded = false;

  /// All but those that depend on where a pass draws.
  FrameUniforms uniforms() const;
};

}  // namespace zombs
