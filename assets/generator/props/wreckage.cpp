#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

#include "assets/generator/modelling/noise.hpp"
#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

/// Along Z, with a nail in each end.
Prop plank(const Material& wood, float length_m) {
  Prop board;
  board.box(wood, {0, 0, 0}, {0.03, length_m, 0.16});
  for (const float end : {-1.F, 1.F})
    board.spot(rubber, {0, end * (length_m / 2 - 0.08F), 0}, {1, 0.025, 0.025});
  Prop prop;
  prop.add(board, {0, 0, 0}, {90, 0, 0});
  return prop;
}

}  // namespace

/// Lockers and a mattress, boarded over from +X.
Prop barricade() {
  Prop prop;
  prop.box(green_enamel, {-0.05, 0.3, 0}, {0.68, 0.6, 1.5}, 0.015);
  prop.stripes(rubber, {0, 0.3, -0.37}, {1, 0.54, 0.014}, {0, 0, 0.37}, 3);
  prop.stripes(steel, {0, 0.42, -0.55}, {1, 0.025, 0.13}, {0, 0, 0.37}, 4);
  prop.box(grey_enamel, {-0.1, 1.2, -0.45}, {0.55, 1.2, 0.52}, 0.015);
  prop.stripes(rubber, {0, 0.9, -0.45}, {1, 0.014, 0.48}, {0, 0.3, 0}, 3);
  prop.stripes(paper, {0, 0.8, -0.45}, {1, 0.04, 0.12}, {0, 0.3, 0}, 4);
  Prop mattress;
  mattress.box(linen, {0, 0, 0}, {0.17, 1.3, 0.86}, 0.06);
  mattress.stripes(blue_wool, {0, 0, -0.33}, {1, 2, 0.03}, {0, 0, 0.11}, 7);
  prop.add(mattress, {-0.2, 1.24, 0.28}, {4, 0, 8});
  prop.add(carton({0.36, 0.42, 0.6}), {0.08, 0.6, 0.25}, {0, 4, 0});
  prop.add(carton({0.32, 0.37, 0.46}), {0.08, 1.02, 0.3}, {0, -8, 0});
  for (const float z : {-0.66F, 0.66F}) prop.box(walnut, {0.31, 0.93, z}, {0.06, 1.86, 0.09});
  prop.add(plank(beech, 1.5), {0.355, 0.75, 0}, {5, 0, 0});
  prop.add(plank(walnut, 1.5), {0.355, 1.68, 0}, {-6, 0, 0});
  prop.add(plank(beech, 1.7), {0.385, 1.15, 0}, {-33, 0, 0});
  prop.add(plank(beech, 1.5), {0.355, 1.28, 0}, {9, 0, 0});
  prop.bleed({0.37, 1.25, 0.3}, 0.17);
  prop.bleed({-0.3, 1.2, 0.2}, 0.25);
  return prop;
}

/// A fallen ceiling: slabs, bricks, burnt joists and reinforcing bars.
Prop rubble() {
  Prop prop;
  prop.lathe(ash, {0, 0, 0}, 9, {{0.7, 0}, {0.5, 0.25}, {0.33, 0.65}, {0, 0.92}});
  constexpr int pieces = 64;
  constexpr float golden_angle = 2.39996F;
  for (int index = 0; index < pieces; ++index) {
    const auto chance = [&](int draw) { return cell_noise({index, draw, 0}); };
    const float rise = std::pow(static_cast<float>(index) / pieces, 1.4F);
    const glm::vec2 outward(std::cos(index * golden_angle), std::sin(index * golden_angle));
    // The lowest are pushed out to the corners, which are solid too.
    const float corner = 1 / std::max(std::abs(outward.x), std::abs(outward.y));
    const glm::vec2 place = outward * glm::mix(corner, 1.F, rise) * 0.485F * std::sqrt(1 - rise);
    const bool is_brick = index % 4 == 1;
    Prop piece;
    piece.chunk(is_brick         ? brick
                : index % 5 == 0 ? charcoal
                                 : concrete,
                {0, 0, 0},
                is_brick ? glm::vec3(0.26, 0.11, 0.14)
                         : glm::vec3(0.3 + 0.16 * chance(0), 0.2 + 0.1 * chance(1), 0.34),
                index);
    prop.add(piece, {place.x, 0.14F + 0.85F * rise, place.y},
             glm::vec3(chance(2) - 0.5F, 8 * chance(3), chance(4) - 0.5F) * (30 + 40 * rise));
  }
  Prop slab;
  slab.chunk(concrete, {0, 0, 0}, {1.1, 0.18, 0.9}, 50);
  for (const float z : {-0.2F, 0.F, 0.2F})
    slab.tube(copper, 0.011, {{0.3, 0, z}, {0.6, 0, z}, {0.72, 0.1 - z / 2, z * 1.4}});
  prop.add(slab, {-0.1, 0.72, 0.21}, {0, 60, 38});
  Prop joist;
  joist.chunk(charcoal, {0, 0, 0}, {1.7, 0.17, 0.15}, 51);
  prop.add(joist, {0.2, 0.72, -0.2}, {0, 170, 42});
  return prop;
}

}  // namespace zombs::generator::props
