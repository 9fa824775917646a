#include <cmath>

#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

/// Lying flat, about the Y axis.
Prop roll(const Material& material, float core_m, float radius_m, float width_m) {
  Prop prop;
  prop.lathe(material, {0, 0, 0}, 14,
             {{core_m, 0}, {radius_m, 0}, {radius_m, width_m}, {core_m, width_m}});
  prop.lathe(cardboard, {0, 0, 0}, 14, {{core_m, width_m}, {core_m, 0}});
  return prop;
}

}  // namespace

Prop aerosol() {
  Prop prop;
  prop.lathe(blue_plastic, {0, 0, 0}, 10,
             {{0, 0}, {0.035, 0}, {0.035, 0.17}, {0.027, 0.19}, {0.012, 0.2}, {0, 0.2}});
  prop.stripes(bright_steel, {0, -0.012, 0}, {1, 0.04, 1}, {0, 0.2, 0}, 2);
  prop.mark(white_plastic, {0, 0.085, 0}, {1, 0.06, 1});
  prop.spot(red_plastic, {0, 0.085, 0}, {0.03, 0.044, 9});
  prop.lathe(white_plastic, {0, 0.2, 0}, 6, {{0.01, 0}, {0.01, 0.02}, {0, 0.022}});
  prop.spot(red_plastic, {0.01, 0.211, 0}, glm::vec3(0.01));
  return prop;
}

/// Alight, with its lid thrown back.
Prop lighter() {
  Prop prop;
  prop.box(brass, {0, 0.024, 0}, {0.04, 0.048, 0.016}, 0.003);
  prop.box(bright_steel, {0.006, 0.057, 0}, {0.02, 0.018, 0.012});
  prop.stripes(rubber, {0, 0.058, 0}, {0.003, 0.008, 1}, {0.006, 0, 0}, 3);
  prop.box(rubber, {-0.01, 0.058, 0}, {0.01, 0.01, 0.008});
  Prop lid;
  lid.box(brass, {0.02, 0.012, 0}, {0.04, 0.024, 0.016}, 0.003);
  prop.add(lid, {-0.02, 0.048, 0}, {0, 0, 125});
  prop.lathe(flame, {0.006, 0.066, 0}, 5, {{0.002, 0}, {0.007, 0.009}, {0, 0.034}});
  return prop;
}

Prop alcohol() {
  Prop prop;
  prop.lathe(amber_glass, {0, 0, 0}, 10,
             {{0, 0}, {0.055, 0}, {0.055, 0.15}, {0.04, 0.18}, {0.02, 0.195}, {0.02, 0.21}});
  prop.mark(white_plastic, {0, 0.08, 0}, {1, 0.095, 1});
  prop.mark(red_plastic, {0, 0.112, 0}, {1, 0.014, 1});
  prop.mark(red_plastic, {0, 0.068, 0}, {0.044, 0.014, 1});
  prop.mark(red_plastic, {0, 0.068, 0}, {0.014, 0.044, 1});
  prop.lathe(white_plastic, {0, 0.205, 0}, 8, {{0.025, 0}, {0.025, 0.028}, {0, 0.028}});
  return prop;
}

/// A bandage, partly unrolled.
Prop gauze() {
  Prop prop;
  prop.add(roll(white_plastic, 0.008, 0.04, 0.1), {-0.05, 0.04, -0.05}, {90, 0, 0});
  prop.box(white_plastic, {0.03, 0.002, 0}, {0.16, 0.004, 0.1});
  prop.stripes(linen, {-0.04, 0, 0}, {0.003, 1, 1}, {0.012, 0, 0}, 13);
  prop.stripes(blue_plastic, {0, 0, -0.04}, {1, 1, 0.004}, {0, 0, 0.08}, 2);
  return prop;
}

/// Three, fanned out.
Prop scalpels() {
  Prop scalpel;
  scalpel.hull(green_plastic, 4, 0.5F,
               {{0, 0.004, 0.004, 0},
                {0.004, 0, 0.008, 0.014},
                {0.11, 0, 0.008, 0.012},
                {0.125, 0.002, 0.006, 0.007}});
  scalpel.stripes(rubber, {0.08, 0, 0}, {0.003, 1, 1}, {0.008, 0, 0}, 4);
  scalpel.hull(bright_steel, 4, 1,
               {{0.12, 0.002, 0.006, 0.007},
                {0.15, 0.002, 0.006, 0.02},
                {0.17, 0.002, 0.006, 0.015},
                {0.195, 0.004, 0.004, 0}});
  Prop prop;
  for (const float place : {-1.F, 0.F, 1.F})
    prop.add(scalpel, {-0.095, 0, place * 0.014}, {0, place * -14, 0});
  return prop;
}

Prop tape() {
  Prop prop = roll(steel, 0.042, 0.065, 0.05);
  prop.box(steel, {0.05, 0.025, 0.064}, {0.1, 0.048, 0.003});
  return prop;
}

Prop oxygen() {
  Prop prop;
  prop.lathe(green_plastic, {0, 0, 0}, 12,
             {{0, 0}, {0.055, 0}, {0.055, 0.3}, {0.042, 0.34}, {0.016, 0.36}});
  prop.mark(white_plastic, {0, 0.33, 0}, {1, 0.1, 1});
  prop.spot(white_plastic, {0, 0.17, 0}, {0.06, 0.08, 9});
  prop.spot(green_plastic, {0, 0.17, 0}, {0.034, 0.052, 9});
  prop.lathe(brass, {0, 0.355, 0}, 6, {{0.015, 0}, {0.015, 0.055}, {0.005, 0.06}, {0.005, 0.075}});
  prop.add(handwheel(0.028), {0, 0.43, 0});
  prop.add(dial(0.024), {0.015, 0.39, 0});
  return prop;
}

/// A coil, with a connector on each end.
Prop tubing() {
  constexpr int steps = 36;
  std::vector<glm::vec4> coil;
  for (int step = 0; step <= steps; ++step) {
    const float radius = 0.085F + 0.008F * std::sin(step * 0.37F);
    coil.emplace_back(radius * std::cos(step * 0.52F), 0.008F + step * 0.0013F,
                      radius * std::sin(step * 0.52F), 0.008F);
  }
  coil.insert(coil.begin(), {0.11, 0.008, -0.08, 0.008});
  coil.emplace_back(0.12, 0.05, 0.07, 0.008);
  Prop prop;
  prop.limb(pale_gown, 4, coil);
  prop.limb(
      blue_plastic, 6,
      {{0.108, 0.008, -0.075, 0.013}, {0.118, 0.008, -0.11, 0.013}, {0.125, 0.008, -0.135, 0}});
  prop.limb(red_plastic, 6,
            {{0.118, 0.05, 0.065, 0.013}, {0.13, 0.05, 0.1, 0.013}, {0.14, 0.05, 0.125, 0}});
  return prop;
}

/// A vacuum flask.
Prop nitrogen() {
  Prop prop;
  prop.lathe(frosted_steel, {0, 0, 0}, 12,
             {{0, 0}, {0.1, 0}, {0.105, 0.15}, {0.085, 0.2}, {0.035, 0.23}, {0.032, 0.28}});
  prop.mark(blue_plastic, {0, 0.12, 0}, {1, 0.06, 1});
  prop.stripes(white_plastic, {-0.018, 0.12, 0}, {0.008, 0.042, 1}, {0.036, 0, 0}, 2);
  prop.stripes(white_plastic, {-0.012, 0.134, 0}, {0.009, 0.014, 1}, {0.008, -0.009, 0}, 4);
  prop.lathe(blue_plastic, {0, 0.275, 0}, 8, {{0.042, 0}, {0.042, 0.03}, {0, 0.035}});
  for (const float side : {-1.F, 1.F})
    prop.tube(steel, 0.008,
              {{side * 0.095, 0.17, 0}, {side * 0.115, 0.26, 0}, {side * 0.03, 0.26, 0}});
  return prop;
}

/// A defibrillator's pair, on one cable.
Prop paddles() {
  Prop paddle;
  paddle.box(bright_steel, {0, 0.005, 0}, {0.125, 0.01, 0.085});
  paddle.box(white_plastic, {0, 0.022, 0}, {0.13, 0.026, 0.09}, 0.01);
  paddle.tube(rubber, 0.013,
              {{-0.045, 0.03, 0}, {-0.045, 0.08, 0}, {0.045, 0.08, 0}, {0.045, 0.03, 0}});
  paddle.spot(red_light, {0.035, 0.09, 0}, glm::vec3(0.034));
  Prop prop;
  for (const float side : {-1.F, 1.F})
    prop.add(paddle, {0.04, 0, side * 0.065}, {0, side * -14, 0});
  prop.tube(yellow_plastic, 0.007,
            {{-0.02, 0.03, -0.05},
             {-0.1, 0.02, -0.08},
             {-0.15, 0.01, 0},
             {-0.1, 0.02, 0.08},
             {-0.02, 0.03, 0.05}});
  return prop;
}

Prop battery() {
  Prop prop;
  prop.box(grey_enamel, {0, 0.06, 0}, {0.19, 0.12, 0.1}, 0.008);
  prop.mark(rubber, {0, 0.115, 0}, {1, 0.03, 1});
  prop.mark(yellow_plastic, {0, 0.052, 0}, {0.15, 0.07, 1});
  prop.stripes(rubber, {-0.042, 0.052, 0}, {0.04, 0.01, 1}, {0.084, 0, 0}, 2);
  prop.mark(rubber, {0.042, 0.052, 0}, {0.01, 0.04, 1});
  for (const float side : {-1.F, 1.F}) {
    prop.lathe(side > 0 ? red_plastic : blue_plastic, {side * 0.06, 0.12, 0}, 6,
               {{0.02, 0}, {0.02, 0.012}, {0.01, 0.013}, {0.01, 0.035}, {0, 0.035}});
    prop.mark(copper, {0, 0.15, 0}, {1, 0.03, 1});
  }
  return prop;
}

/// An infusion pump, on its back.
Prop pump() {
  Prop prop;
  prop.box(white_plastic, {0, 0.04, 0}, {0.21, 0.08, 0.16}, 0.014);
  prop.mark(blue_plastic, {0, 0.08, 0.015}, {0.18, 0.004, 0.1});
  prop.mark(dark_glass, {-0.045, 0.08, 0.015}, {0.06, 0.004, 0.085});
  prop.stripes(green_light, {-0.045, 0.08, -0.008}, {0.032, 0.004, 0.013}, {0, 0, 0.023}, 3);
  for (const float x : {0.01F, 0.037F, 0.064F})
    prop.stripes(paper, {x, 0.08, -0.012}, {0.018, 0.004, 0.018}, {0, 0, 0.027}, 3);
  prop.box(steel, {0, 0.085, -0.053}, {0.09, 0.02, 0.028});
  prop.tube(red_plastic, 0.005,
            {{-0.15, 0.04, -0.07},
             {-0.1, 0.088, -0.053},
             {0.1, 0.088, -0.053},
             {0.16, 0.03, -0.02},
             {0.14, 0.02, 0.05}});
  prop.tube(rubber, 0.009,
            {{-0.1, 0.04, -0.04}, {-0.14, 0.04, -0.04}, {-0.14, 0.04, 0.05}, {-0.1, 0.04, 0.05}});
  return prop;
}

}  // namespace zombs::generator::props
