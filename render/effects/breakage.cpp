#include "render/effects/breakage.hpp"

#include <algorithm>

namespace zombs::render::effects {
namespace {

constexpr Emitter lamp_sparks{.count = 70,
                              .burst_seconds = 0.35F,
                              .source_radius = 0.1F,
                              .speed = {0.5F, 3.5F},
                              .scatter = 1.6F,
                              .life_seconds = {0.5F, 1.3F},
                              .radius = {0.008F, 0.016F},
                              .gravity = {7, 9},
                              .landing = Landing::bounces,
                              .streak_seconds = 0.016F,
                              .look = {.tint = {8, 4, 1.2F, 0}}};
// Large pieces are nearly clear, and it is the splinters that glint.
constexpr Emitter glass_shards{
    .count = 3,
    .source_radius = 0.25F,
    .speed = {0.3F, 2},
    .scatter = 0.7F,
    .life_seconds = {0.7F, 1.1F},
    .radius = {0.025F, 0.07F},
    .gravity = {9, 11},
    .landing = Landing::bounces,
    .streak_seconds = 0.015F,
    .look = {.tint = {0.01F, 0.016F, 0.018F, 0.12F}, .hardness = 6, .squareness = 1, .litness = 1},
    .other_tint = glm::vec4(0.05F, 0.08F, 0.085F, 0.2F)};
constexpr Emitter glass_splinters{
    .count = 14,
    .source_radius = 0.25F,
    .speed = {0.5F, 4.5F},
    .scatter = 0.9F,
    .life_seconds = {0.6F, 1.5F},
    .radius = {0.004F, 0.011F},
    .gravity = {8, 11},
    .landing = Landing::bounces,
    .streak_seconds = 0.009F,
    .look = {.tint = {0.05F, 0.08F, 0.09F, 0.2F}, .hardness = 1, .litness = 1},
    .other_tint = glm::vec4(0.9F, 1.25F, 1.4F, 0.3F)};
constexpr Emitter wall_chips{
    .count = 6,
    .source_radius = 0.08F,
    .speed = {1, 7},
    .scatter = 0.7F,
    .life_seconds = {1, 1.8F},
    .radius = {0.02F, 0.08F},
    .gravity = {10, 13},
    .landing = Landing::bounces,
    .look = {.tint = {0.02F, 0.02F, 0.018F, 1}, .hardness = 2, .squareness = 1, .litness = 1},
    .other_tint = glm::vec4(0.12F, 0.11F, 0.1F, 1)};
constexpr Emitter wall_dust{.count = 1,
                            .speed = {0.4F, 2.4F},
                            .scatter = 0.7F,
                            .life_seconds = {1.4F, 3.2F},
                            .radius = {0.4F, 0.65F},
                            .growth = 0.2F,
                            .gravity = {0.1F, 0.7F},
                            .drag = 2,
                            .landing = Landing::spreads,
                            .look = {.tint = {0.09F, 0.085F, 0.07F, 0.6F},
                                     .hardness = 0.1F,
                                     .litness = 1,
                                     .cloud = {.raggedness = 0.6F}}};

}  // namespace

void show_blown_lamp(LampId lamp, const SceneryStatus& scenery, EffectPools& pools) {
  const std::vector<scene::Lamp>& hung = pools.building.lamps();
  for (const LampStatus& status : scenery.lamps) {
    if (status.id != lamp || status.index >= hung.size()) continue;
    const Vec3 source = hung[status.index].source();
    pools.particles.burst(lamp_sparks, {source, -levels::direction_of(levels::level_up)});
    pools.lights.flash({source, {3.5F, 3, 2.2F}, 8}, 9);
  }
}

void show_breaking(const Broken& event, EffectPools& pools) {
  constexpr float spots_per_square_metre = 5;
  constexpr float most_spots = 100;
  const levels::Level& level = pools.building.level();
  const std::optional<std::uint32_t> index =
      level.whole_breakable_in(level.grid().cell_at(event.position), level.initial_scenery());
  if (!index) return;
  const levels::Opening& opening = level.openings()[*index];
  const Vec3 through = levels::direction_of(opening.through);
  const Vec3 half = opening.box.half_size();
  const Vec3 half_face = half * (1.0F - through);
  const float area = 4 * half.y * (half_face.x + half_face.z);
  const auto spots = static_cast<int>(std::clamp(area * spots_per_square_metre, 2.0F, most_spots));
  for (int spot = 0; spot < spots; ++spot) {
    // They start just off its two faces, since it may be drawn whole for one more frame.
    const Vec3 out = spot % 2 == 0 ? through : -through;
    const Launch launch{
        opening.box.centre() + out * (half + 0.15F) + pools.chance.in_cube(0.9F) * half_face, out};
    if (event.kind == BreakableKind::glass) {
      pools.particles.burst(glass_shards, launch);
      pools.particles.burst(glass_splinters, launch);
    } else {
      pools.particles.burst(wall_chips, launch);
      pools.particles.burst(wall_dust, launch);
    }
  }
  if (event.kind == BreakableKind::wall && pools.tremor.strength < 0.7F)
    pools.tremor = {{event.position, 18}, 0.8F};
}

}  // namespace zombs::render::effects
