#include <cmath>

#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

/// Sitting, and facing +X.
Prop teddy_bear() {
  Prop prop;
  prop.lathe(brown_fur, {0, 0, 0}, 7, {{0.06, 0}, {0.09, 0.06}, {0.075, 0.15}, {0.04, 0.19}});
  prop.spot(beige_plastic, {0.08, 0.09, 0}, {0.08, 0.12, 0.09});
  prop.mark(red_wool, {0, 0.18, 0}, {1, 0.03, 1});
  prop.lathe(brown_fur, {0.01, 0.17, 0}, 7, {{0.04, 0}, {0.078, 0.05}, {0.066, 0.12}, {0, 0.145}});
  for (const float z : {-0.03F, 0.03F}) prop.spot(rubber, {0.075, 0.262, z}, {0.06, 0.02, 0.02});
  prop.limb(beige_plastic, 5,
            {{0.06, 0.225, 0, 0.038}, {0.11, 0.22, 0, 0.024}, {0.12, 0.22, 0, 0}});
  prop.spot(rubber, {0.12, 0.228, 0}, glm::vec3(0.03));
  for (const float side : {-1.F, 1.F}) {
    prop.limb(brown_fur, 5,
              {{-0.005, 0.305, side * 0.06, 0},
               {0.01, 0.305, side * 0.06, 0.032},
               {0.025, 0.305, side * 0.06, 0}});
    prop.limb(brown_fur, 5,
              {{0, 0.16, side * 0.06, 0.025},
               {0.05, 0.09, side * 0.125, 0.032},
               {0.065, 0.065, side * 0.135, 0}});
    prop.limb(brown_fur, 5,
              {{0.02, 0.04, side * 0.04, 0.04},
               {0.17, 0.04, side * 0.1, 0.04},
               {0.18, 0.04, side * 0.104, 0}});
  }
  return prop;
}

Prop toy_block(const Material& paint) {
  Prop prop;
  prop.box(paint, {0, 0.04, 0}, glm::vec3(0.08));
  for (const glm::vec3 size : {glm::vec3(1, 0.045, 0.045), {0.045, 1, 0.045}, {0.045, 0.045, 1}})
    prop.spot(paper, {0, 0.04, 0}, size);
  return prop;
}

Prop toy_engine() {
  Prop prop;
  prop.box(red_plastic, {0, 0.04, 0}, {0.26, 0.03, 0.1});
  prop.box(blue_plastic, {-0.08, 0.11, 0}, {0.09, 0.11, 0.1});
  prop.mark(rubber, {-0.08, 0.125, 0}, {0.05, 0.04, 1});
  prop.limb(green_plastic, 6, {{-0.04, 0.09, 0, 0.04}, {0.11, 0.09, 0, 0.04}, {0.12, 0.09, 0, 0}});
  prop.lathe(yellow_plastic, {0.07, 0.12, 0}, 5, {{0.013, 0}, {0.024, 0.06}, {0, 0.06}});
  for (const float x : {-0.08F, 0.08F})
    prop.limb(yellow_plastic, 7,
              {{x, 0.035, -0.068, 0},
               {x, 0.035, -0.065, 0.035},
               {x, 0.035, 0.065, 0.035},
               {x, 0.035, 0.068, 0}});
  return prop;
}

}  // namespace

/// One side has been let down.
Prop cot() {
  Prop prop;
  for (const float x : {-0.62F, 0.62F}) {
    prop.tube(blue_enamel, 0.022,
              {{x, 0.1, -0.35}, {x, 1.08, -0.35}, {x, 1.08, 0.35}, {x, 0.1, 0.35}});
    prop.box(cream_enamel, {x, 0.72, 0}, {0.02, 0.56, 0.68});
    for (const float turn : {0.F, 1.F, 2.F, 3.F, 4.F, 5.F}) {
      const glm::vec3 petal(x, 0.8F + 0.1F * std::cos(turn * 1.047F),
                            0.1F * std::sin(turn * 1.047F));
      prop.spot(red_plastic, petal, glm::vec3(0.1));
    }
    prop.spot(yellow_plastic, {x, 0.8, 0}, glm::vec3(0.12));
    prop.mark(green_plastic, {x, 0.55, 0}, {1, 0.2, 0.02});
    for (const float z : {-0.35F, 0.35F}) prop.add(castor(0.036), {x, 0, z});
  }
  for (const glm::vec2 side : {glm::vec2(-0.35, 0.48), {0.355, 0.28}}) {
    for (const float y : {side.y, side.y + 0.54F})
      prop.tube(cream_enamel, 0.016, {{-0.62, y, side.x}, {0.62, y, side.x}});
    for (int bar = -4; bar <= 4; ++bar)
      prop.tube(cream_enamel, 0.01,
                {{bar * 0.125, side.y, side.x}, {bar * 0.125, side.y + 0.54, side.x}});
  }
  prop.box(linen, {0, 0.5, 0}, {1.2, 0.12, 0.64}, 0.03);
  prop.drape(yellow_wool, {.centre{0.25, 0.57, 0},
                           .top_m{0.55, 0.54},
                           .overhang_m{0.02, 0.03},
                           .rumple_m = 0.08,
                           .quads{7, 7}});
  prop.cushion(linen, {-0.42, 0.59, 0}, {0.26, 0.09, 0.4});
  return prop;
}

Prop toys() {
  Prop prop;
  prop.box(blue_wool, {0, 0.006, 0}, {0.88, 0.012, 0.88});
  for (const float side : {-1.F, 1.F}) {
    prop.mark(green_cotton, {side * 0.22, 0, side * 0.22}, {0.44, 1, 0.44});
  }
  prop.add(teddy_bear(), {-0.22, 0.012, -0.18}, {8, -25, 5});
  prop.add(toy_engine(), {0.22, 0.012, 0.2}, {0, 55, 0});
  prop.add(toy_block(red_plastic), {0.2, 0.012, -0.28}, {0, 10, 0});
  prop.add(toy_block(blue_plastic), {0.21, 0.092, -0.275}, {0, 35, 0});
  prop.add(toy_block(yellow_plastic), {0.2, 0.172, -0.28}, {0, 0, 0});
  prop.add(toy_block(green_plastic), {0.34, 0.012, -0.12}, {0, 50, 0});
  prop.add(toy_block(yellow_plastic), {0.02, 0.012, 0.05}, {0, 20, 0});
  prop.lathe(red_plastic, {-0.24, 0.012, 0.26}, 10,
             {{0, 0}, {0.07, 0.03}, {0.1, 0.1}, {0.07, 0.17}, {0, 0.2}});
  prop.mark(white_plastic, {-0.24, 0, 0.26}, {0.06, 1, 1});
  return prop;
}

}  // namespace zombs::generator::props
