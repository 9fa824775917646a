#pragma once

#include <glm/vec3.hpp>

namespace zombs::generator::props {

/// How a surface grows old. Those from `frosts` on gather no dirt.
enum class Ageing {
  chips,
  tarnishes,
  stains,
  scuffs,
  shows_grain,
  peels,
  clouds,
  crumbles,
  frosts,
  fades,
  shines,
  glows
};

struct Material {
  glm::vec3 colour;  ///< Linear.
  Ageing ageing;
};

/// A point on a prop's surface, with all that decides how it ages.
struct SurfacePoint {
  glm::vec3 position;
  glm::vec3 part_position;  ///< Before its part was put in place, so that grain follows the part.
  glm::vec3 normal;
  float to_edge_m;
};

struct Bloodstain {
  glm::vec3 centre;
  float radius_m;
};

glm::vec3 aged_colour(const Material& material, const SurfacePoint& at);
glm::vec3 bloodied(glm::vec3 colour, const Bloodstain& stain, glm::vec3 position);

namespace materials {

inline constexpr Material cream_enamel{{0.5F, 0.49F, 0.4F}, Ageing::chips};
inline constexpr Material green_enamel{{0.13F, 0.22F, 0.19F}, Ageing::chips};
inline constexpr Material grey_enamel{{0.17F, 0.19F, 0.2F}, Ageing::chips};
inline constexpr Material red_enamel{{0.2F, 0.022F, 0.018F}, Ageing::chips};
inline constexpr Material frosted_blue{{0.02F, 0.18F, 0.6F}, Ageing::frosts};
inline constexpr Material frosted_steel{{0.25F, 0.27F, 0.29F}, Ageing::frosts};
inline constexpr Material steel{{0.3F, 0.32F, 0.33F}, Ageing::tarnishes};
inline constexpr Material cold_steel{{0.15F, 0.19F, 0.22F}, Ageing::tarnishes};
inline constexpr Material dark_steel{{0.09F, 0.095F, 0.1F}, Ageing::tarnishes};
inline constexpr Material brass{{0.6F, 0.45F, 0.16F}, Ageing::tarnishes};
inline constexpr Material porcelain{{0.6F, 0.62F, 0.58F}, Ageing::tarnishes};
inline constexpr Material linen{{0.48F, 0.48F, 0.44F}, Ageing::stains};
inline constexpr Material blue_wool{{0.1F, 0.16F, 0.2F}, Ageing::stains};
inline constexpr Material green_cotton{{0.2F, 0.35F, 0.3F}, Ageing::stains};
inline constexpr Material tarpaulin{{0.045F, 0.052F, 0.06F}, Ageing::stains};
inline constexpr Material dead_skin{{0.33F, 0.33F, 0.28F}, Ageing::stains};
inline constexpr Material cardboard{{0.28F, 0.18F, 0.09F}, Ageing::scuffs};
inline constexpr Material paper{{0.62F, 0.6F, 0.52F}, Ageing::scuffs};
inline constexpr Material rubber{{0.018F, 0.018F, 0.02F}, Ageing::scuffs};
inline constexpr Material blue_vinyl{{0.035F, 0.075F, 0.14F}, Ageing::scuffs};
inline constexpr Material beige_plastic{{0.4F, 0.37F, 0.28F}, Ageing::scuffs};
inline constexpr Material grey_plastic{{0.46F, 0.48F, 0.46F}, Ageing::scuffs};
inline constexpr Material white_plastic{{0.75F, 0.75F, 0.72F}, Ageing::scuffs};
inline constexpr Material orange_plastic{{0.3F, 0.11F, 0.03F}, Ageing::scuffs};
inline constexpr Material red_plastic{{0.45F, 0.025F, 0.02F}, Ageing::scuffs};
inline constexpr Material green_plastic{{0.02F, 0.3F, 0.1F}, Ageing::scuffs};
inline constexpr Material beech{{0.36F, 0.25F, 0.12F}, Ageing::shows_grain};
inline constexpr Material veneer{{0.2F, 0.14F, 0.072F}, Ageing::peels};
inline constexpr Material walnut{{0.13F, 0.065F, 0.03F}, Ageing::shows_grain};
inline constexpr Material dark_glass{{0.012F, 0.02F, 0.022F}, Ageing::clouds};
inline constexpr Material pale_glass{{0.2F, 0.28F, 0.28F}, Ageing::clouds};
inline constexpr Material yellow_lacquer{{0.6F, 0.4F, 0.02F}, Ageing::fades};
inline constexpr Material red_lacquer{{0.36F, 0.02F, 0.015F}, Ageing::fades};
inline constexpr Material cockpit_glass{{0.02F, 0.045F, 0.07F}, Ageing::shines};
inline constexpr Material amber_glass{{0.14F, 0.05F, 0.008F}, Ageing::clouds};
inline constexpr Material yellow_enamel{{0.55F, 0.36F, 0.03F}, Ageing::chips};
inline constexpr Material blue_enamel{{0.12F, 0.25F, 0.42F}, Ageing::chips};
inline constexpr Material copper{{0.36F, 0.14F, 0.06F}, Ageing::tarnishes};
inline constexpr Material pale_gown{{0.27F, 0.37F, 0.42F}, Ageing::stains};
inline constexpr Material yellow_wool{{0.5F, 0.38F, 0.12F}, Ageing::stains};
inline constexpr Material red_wool{{0.36F, 0.04F, 0.06F}, Ageing::stains};
inline constexpr Material brown_fur{{0.24F, 0.12F, 0.04F}, Ageing::crumbles};
inline constexpr Material yellow_plastic{{0.7F, 0.48F, 0.02F}, Ageing::scuffs};
inline constexpr Material blue_plastic{{0.03F, 0.14F, 0.5F}, Ageing::scuffs};
inline constexpr Material charcoal{{0.035F, 0.03F, 0.027F}, Ageing::crumbles};
inline constexpr Material concrete{{0.25F, 0.24F, 0.22F}, Ageing::crumbles};
inline constexpr Material ash{{0.1F, 0.095F, 0.09F}, Ageing::crumbles};
inline constexpr Material brick{{0.22F, 0.085F, 0.05F}, Ageing::crumbles};
inline constexpr Material bright_steel{{0.55F, 0.58F, 0.6F}, Ageing::shines};
inline constexpr Material green_light{{0.1F, 0.8F, 0.2F}, Ageing::glows};
inline constexpr Material red_light{{0.9F, 0.05F, 0.02F}, Ageing::glows};
inline constexpr Material violet_light{{0.45F, 0.2F, 1.F}, Ageing::glows};
inline constexpr Material flame{{1.F, 0.5F, 0.05F}, Ageing::glows};
inline constexpr Material white_lacquer{{0.85F, 0.84F, 0.78F}, Ageing::fades};

}  // namespace materials
}  // namespace zombs::generator::props
