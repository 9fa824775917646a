#include "render/effects/haloes.hpp"

#include <array>

#include "render/scene/style/chance.hpp"

namespace zombs::render::effects {
namespace {

struct HaloLayer {
  float size;
  float share;
};

/// Grading lifts the faint rim of a single glow, which then shows as a flat disc.
constexpr std::array<HaloLayer, 3> halo_layers{{{0.22F, 1}, {0.55F, 0.3F}, {1.3F, 0.09F}}};

}  // namespace

// Mostly on, with fits of stuttering. It changes at most six times a second, since quicker
// flashes can make people ill.
float flicker_at(float seconds) {
  const bool has_fit = scene::Chance(static_cast<std::uint32_t>(seconds / 1.1F) + 1).happens(0.4F);
  scene::Chance moment(static_cast<std::uint32_t>(seconds * 6));
  return has_fit && moment.happens(0.5F) ? moment.between(0.03F, 0.3F) : moment.between(0.88F, 1);
}

void show_haloes(const scene::Architecture& building, const scene::Visibility& visibility,
                 float flicker, scene::Sprites& sprites) {
  constexpr float radius = 0.9F;
  for (const scene::Lamp& lamp : building.lamps()) {
    const LampState state = building.light_of(lamp);
    if (state == LampState::off ||
        !visibility.is_visible(levels::Box::around(lamp.source(), Vec3(0.1F))))
      continue;
    // From close by it would be cut by the ceiling, and cover much of the picture.
    const float strength = glm::smoothstep(2.5F, 7.0F, visibility.distance_to(lamp.source())) *
                           (state == LampState::flickering ? flicker : 1);
    const bool is_red = lamp.kind == levels::LampKind::red;
    if (strength == 0) continue;
    const Vec3 light = scene::colour_of(lamp.kind) * (is_red ? 0.5F : 0.2F) * strength;
    for (const HaloLayer& layer : halo_layers) {
      sprites.add_glow(lamp.source(), (is_red ? 2 * radius : radius) * layer.size,
                       light * layer.share);
    }
  }
}

}  // namespace zombs::render::effects
