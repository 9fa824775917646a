#pragma once

#include <glm/vec3.hpp>

namespace zombs {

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

struct Finish {
  glm::vec3 colour;  ///< Linear.
  Ageing ageing;
};

/// A point of a prop, as the weather finds it.
struct Exposure {
  glm::vec3 position;
  glm::vec3 part_position;  ///< Before its part was put in place, so that grain follows the part.
  glm::vec3 normal;
  float to_edge_m;
};

struct Bloodstain {
  glm::vec3 centre;
  float radius_m;
};

glm::vec3 aged_colour(const Finish& finish, const Exposure& at);
glm::vec3 bloodied(glm::vec3 colour, const Bloodstain& stain, glm::vec3 position);

namespace finishes {

inline constexpr Finish cream_enamel{{0.5F, 0.49F, 0.4F}, Ageing::chips};
inline constexpr Finish green_enamel{{0.13F, 0.22F, 0.19F}, Ageing::chips};
inline constexpr Finish grey_enamel{{0.17F, 0.19F, 0.2F}, Ageing::chips};
inline constexpr Finish red_enamel{{0.2F, 0.022F, 0.018F}, Ageing::chips};
inline constexpr Finish frosted_blue{{0.02F, 0.18F, 0.6F}, Ageing::frosts};
inline constexpr Finish frosted_steel{{0.25F, 0.27F, 0.29F}, Ageing::frosts};
inline constexpr Finish steel{{0.3F, 0.32F, 0.33F}, Ageing::tarnishes};
inline constexpr Finish cold_steel{{0.15F, 0.19F, 0.22F}, Ageing::tarnishes};
inline constexpr Finish dark_steel{{0.09F, 0.095F, 0.1F}, Ageing::tarnishes};
inline constexpr Finish brass{{0.6F, 0.45F, 0.16F}, Ageing::tarnishes};
inline constexpr Finish porcelain{{0.6F, 0.62F, 0.58F}, Ageing::tarnishes};
inline constexpr Finish linen{{0.48F, 0.48F, 0.44F}, Ageing::stains};
inline constexpr Finish blue_wool{{0.1F, 0.16F, 0.2F}, Ageing::stains};
inline constexpr Finish green_cotton{{0.2F, 0.35F, 0.3F}, Ageing::stains};
inline constexpr Finish tarpaulin{{0.045F, 0.052F, 0.06F}, Ageing::stains};
inline constexpr Finish dead_skin{{0.33F, 0.33F, 0.28F}, Ageing::stains};
inline constexpr Finish cardboard{{0.28F, 0.18F, 0.09F}, Ageing::scuffs};
inline constexpr Finish paper{{0.62F, 0.6F, 0.52F}, Ageing::scuffs};
inline constexpr Finish rubber{{0.018F, 0.018F, 0.02F}, Ageing::scuffs};
inline constexpr Finish blue_vinyl{{0.035F, 0.075F, 0.14F}, Ageing::scuffs};
inline constexpr Finish beige_plastic{{0.4F, 0.37F, 0.28F}, Ageing::scuffs};
inline constexpr Finish grey_plastic{{0.46F, 0.48F, 0.46F}, Ageing::scuffs};
inline constexpr Finish white_plastic{{0.75F, 0.75F, 0.72F}, Ageing::scuffs};
inline constexpr Finish orange_plastic{{0.3F, 0.11F, 0.03F}, Ageing::scuffs};
inline constexpr Finish red_plastic{{0.45F, 0.025F, 0.02F}, Ageing::scuffs};
inline constexpr Finish green_plastic{{0.02F, 0.3F, 0.1F}, Ageing::scuffs};
inline constexpr Finish beech{{0.36F, 0.25F, 0.12F}, Ageing::shows_grain};
inline constexpr Finish veneer{{0.2F, 0.14F, 0.072F}, Ageing::peels};
inline constexpr Finish walnut{{0.13F, 0.065F, 0.03F}, Ageing::shows_grain};
inline constexpr Finish dark_glass{{0.012F, 0.02F, 0.022F}, Ageing::clouds};
inline constexpr Finish pale_glass{{0.2F, 0.28F, 0.28F}, Ageing::clouds};
inline constexpr Finish yellow_lacquer{{0.6F, 0.4F, 0.02F}, Ageing::fades};
inline constexpr Finish red_lacquer{{0.36F, 0.02F, 0.015F}, Ageing::fades};
inline constexpr Finish cockpit_glass{{0.02F, 0.045F, 0.07F}, Ageing::shines};
inline constexpr Finish amber_glass{{0.14F, 0.05F, 0.008F}, Ageing::clouds};
inline constexpr Finish yellow_enamel{{0.55F, 0.36F, 0.03F}, Ageing::chips};
inline constexpr Finish blue_enamel{{0.12F, 0.25F, 0.42F}, Ageing::chips};
inline constexpr Finish copper{{0.36F, 0.14F, 0.06F}, Ageing::tarnishes};
inline constexpr Finish pale_gown{{0.27F, 0.37F, 0.42F}, Ageing::stains};
inline constexpr Finish yellow_wool{{0.5F, 0.38F, 0.12F}, Ageing::stains};
inline constexpr Finish red_wool{{0.36F, 0.04F, 0.06F}, Ageing::stains};
inline constexpr Finish brown_fur{{0.24F, 0.12F, 0.04F}, Ageing::crumbles};
inline constexpr Finish yellow_plastic{{0.7F, 0.48F, 0.02F}, Ageing::scuffs};
inline constexpr Finish blue_plastic{{0.03F, 0.14F, 0.5F}, Ageing::scuffs};
inline constexpr Finish charcoal{{0.035F, 0.03F, 0.027F}, Ageing::crumbles};
inline constexpr Finish concrete{{0.25F, 0.24F, 0.22F}, Ageing::crumbles};
inline constexpr Finish ash{{0.1F, 0.095F, 0.09F}, Ageing::crumbles};
inline constexpr Finish brick{{0.22F, 0.085F, 0.05F}, Ageing::crumbles};
inline constexpr Finish bright_steel{{0.55F, 0.58F, 0.6F}, Ageing::shines};
inline constexpr Finish green_light{{0.1F, 0.8F, 0.2F}, Ageing::glows};
inline constexpr Finish red_light{{0.9F, 0.05F, 0.02F}, Ageing::glows};
inline constexpr Finish flame{{1.F, 0.5F, 0.05F}, Ageing::glows};
inline constexpr Finish white_lacquer{{0.85F, 0.84F, 0.78F}, Ageing::fades};

}  // namespace finishes
}  // namespace zombs
