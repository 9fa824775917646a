#pragma once

#include "render/scene/scenery/surfaces.hpp"

namespace zombs::render::scene {

namespace finishes {
inline constexpr Finish steel{{0.33F, 0.35F, 0.36F}, 0.8F};
inline constexpr Finish dark_paint{{0.035F, 0.06F, 0.06F}, 0.5F};
inline constexpr Finish frame_paint{{0.11F, 0.16F, 0.16F}, 0.55F};
inline constexpr Finish enamel{{0.52F, 0.52F, 0.46F}, 0.55F};
inline constexpr Finish red_paint{{0.36F, 0.018F, 0.012F}, 0.8F};
inline constexpr Finish sign_blue{{0.02F, 0.07F, 0.18F}, 0.5F};
inline constexpr Finish varnish{{0.26F, 0.125F, 0.04F}, 0.7F};
inline constexpr Finish rubber{{0.015F, 0.015F, 0.016F}, 0.4F};
inline constexpr Finish hole{Vec3(0), 0};
inline constexpr Finish blood{Vec3(0.7F), 0.75F};
inline constexpr Finish paper{Vec3(0.8F), 0.05F};
inline constexpr Finish rust{{0.2F, 0.08F, 0.035F}, 0.45F};
inline constexpr Finish galvanised{{0.22F, 0.24F, 0.25F}, 0.5F};
inline constexpr Finish concrete{{0.24F, 0.235F, 0.215F}, 0.25F};
inline constexpr Finish stone{{0.36F, 0.33F, 0.26F}, 0.35F};
inline constexpr Finish hazard_paint{{0.45F, 0.3F, 0.035F}, 0.4F};
inline constexpr Finish charcoal{{0.03F, 0.028F, 0.027F}, 0.3F};
inline constexpr Finish cinder{{0.11F, 0.105F, 0.1F}, 0.05F};
inline constexpr Finish embers{Vec3(1), 0, 2.6F, 0.5F};
inline constexpr std::array<Finish, 4> toy_paints{{{{0.45F, 0.07F, 0.06F}, 0.4F},
                                                   {{0.55F, 0.42F, 0.07F}, 0.4F},
                                                   {{0.1F, 0.32F, 0.14F}, 0.4F},
                                                   {{0.08F, 0.18F, 0.45F}, 0.4F}}};
}  // namespace finishes

/// The height of a wall's texture, and so of each storey of a tall wall.
inline constexpr float storey_metres = 3;

/// What a kind of cell is built of.
struct Style {
  Material wall;
  Material upper_wall;  ///< From the second storey up.
  Material floor;
  Material ceiling;
  Finish trim;  ///< Of ledges, corners, and the bands between storeys.
  Finish ceiling_finish;

  bool is_outdoors() const { return wall == Material::roof_wall; }
  bool is_burnt() const { return wall == Material::burnt_wall; }
  bool has_bare_ceiling() const { return ceiling == Material::service_floor; }
};

/// An arena's cells have panels of their own, and a style only for the wall over a door.
constexpr Style style_of(levels::Fill fill) {
  using enum Material;
  constexpr Finish slab{.gloss = 0.2F};
  switch (fill) {
    case levels::Fill::solid:
    case levels::Fill::ward: break;
    case levels::Fill::arena:
    case levels::Fill::tiled:
      return {tiled_wall, tiled_wall, tiled_floor, ceiling, finishes::steel, {}};
    case levels::Fill::service:
      return {service_wall,  service_upper_wall, service_floor,
              service_floor, finishes::concrete, slab};
    case levels::Fill::office:
      return {office_wall, office_upper_wall, office_floor, ceiling, finishes::stone, {}};
    case levels::Fill::nursery:
      return {nursery_wall, ward_upper_wall,  nursery_floor,
              ceiling,      finishes::enamel, {{0.8F, 0.95F, 1.1F}}};
    case levels::Fill::morgue:
      return {morgue_wall,   service_upper_wall, morgue_floor,
              service_floor, finishes::steel,    {{0.85F, 1.05F, 1.2F}, 0.5F}};
    case levels::Fill::burnt:
      return {burnt_wall, burnt_wall, burnt_floor, burnt_ceiling, finishes::charcoal, {}};
    case levels::Fill::roof:
    case levels::Fill::sky:
      return {roof_wall, roof_wall, roof_floor, service_floor, finishes::concrete, slab};
  }
  return {ward_wall, ward_upper_wall, ward_floor, ceiling, finishes::frame_paint, {}};
}

}  // namespace zombs::render::scene
