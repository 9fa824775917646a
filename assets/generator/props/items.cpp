#include <cmath>

#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

/// Hinged at -Z, with its handles towards +Z.
Prop door() {
  Prop prop;
  prop.box(veneer, {0, 1.075, 0}, {0.05, 2.15, 1.3}, 0.008);
  prop.mark(steel, {0, 0.19, 0}, {1, 0.32, 1.24});
  prop.mark(dark_steel, {0, 0.8, 0}, {1, 0.09, 1.24});
  prop.mark(steel, {0, 1.1, 0.53}, {1, 0.34, 0.11});
  prop.mark(blue_vinyl, {0, 1.68, -0.2}, {1, 0.13, 0.32});
  prop.mark(paper, {0, 1.7, -0.2}, {1, 0.022, 0.25});
  prop.mark(paper, {0, 1.655, -0.2}, {1, 0.014, 0.17});
  prop.mark(steel, {0, 1.52, 0.27}, {1, 0.84, 0.27});
  prop.mark(dark_glass, {0, 1.52, 0.27}, {1, 0.78, 0.21});
  for (int wire = -7; wire <= 7; ++wire)
    prop.mark(dark_steel, {0, 1.52 + wire * 0.05, 0.27}, {1, 0.005, 0.21});
  for (const float z : {0.195F, 0.245F, 0.295F, 0.345F})
    prop.mark(dark_steel, {0, 1.52, z}, {1, 0.78, 0.005});
  // Somebody has clawed at it.
  for (const float finger : {0.F, 1.F, 2.F, 3.F}) {
    const glm::vec3 nail(0, 1.42F - 0.03F * std::abs(finger - 1.3F), -0.3F + 0.034F * finger);
    prop.stripes(paper, nail, {1, 0.022, 0.005}, {0, -0.02, 0.004F - 0.0007F * finger}, 15);
  }
  for (const float side : {-1.F, 1.F}) {
    prop.tube(steel, 0.012,
              {{side * 0.02, 1.05, 0.53},
               {side * 0.07, 1.05, 0.53},
               {side * 0.07, 1.05, 0.38},
               {side * 0.04, 1.05, 0.37}});
  }
  for (const float y : {0.3F, 1.1F, 1.9F})
    prop.box(dark_steel, {0, y, -0.635}, {0.062, 0.12, 0.03});
  prop.bleed({0, 1.2, 0.47}, 0.075);
  return prop;
}

Prop key() {
  Prop prop;
  prop.box(white_plastic, {-0.06, 0.006, 0}, {0.09, 0.012, 0.06}, 0.005);
  prop.mark(grey_enamel, {-0.066, 0.012, 0}, {0.045, 0.004, 0.007});
  prop.ring(steel, {-0.008, 0.008, 0}, 0.017, 0.004, 10);
  prop.ring(brass, {0.02, 0.006, 0}, 0.015, 0.012, 10);
  prop.box(brass, {0.068, 0.006, 0}, {0.07, 0.007, 0.009});
  for (const float x : {0.072F, 0.084F, 0.097F})
    prop.box(brass, {x, 0.006, 0.009}, {0.007, 0.005, x * 0.2});
  return prop;
}

Prop medkit() {
  Prop prop;
  prop.box(green_plastic, {0, 0.06, 0}, {0.25, 0.12, 0.36}, 0.02);
  prop.mark(rubber, {0, 0.07, 0}, {1, 0.005, 1});
  prop.mark(white_plastic, {0, 0.12, 0}, {0.17, 0.01, 0.055});
  prop.mark(white_plastic, {0, 0.12, 0}, {0.055, 0.01, 0.17});
  prop.tube(white_plastic, 0.009,
            {{0.12, 0.055, -0.06}, {0.16, 0.055, -0.06}, {0.16, 0.055, 0.06}, {0.12, 0.055, 0.06}});
  for (const float z : {-0.115F, 0.115F}) prop.box(steel, {0.127, 0.07, z}, {0.008, 0.04, 0.03});
  return prop;
}

Prop coolant() {
  Prop prop;
  prop.lathe(frosted_blue, {0, 0, 0}, 14,
             {{0, 0.01}, {0.085, 0.01}, {0.085, 0.22}, {0.074, 0.255}, {0.05, 0.278}, {0, 0.285}});
  // A snowflake on a label, on both sides.
  prop.mark(blue_vinyl, {0, 0.135, 0}, {1, 0.1, 0.1});
  prop.mark(white_plastic, {0, 0.135, 0}, {1, 0.08, 0.008});
  prop.mark(white_plastic, {0, 0.135, 0}, {1, 0.008, 0.08});
  for (const float out : {-0.024F, -0.017F, -0.01F, 0.01F, 0.017F, 0.024F}) {
    for (const float z : {-out, out})
      prop.mark(white_plastic, {0, 0.135 + out, z}, {1, 0.008, 0.008});
  }
  prop.mark(white_plastic, {0, 0.21, 0}, {1, 0.014, 1});
  prop.lathe(dark_steel, {0, 0, 0}, 14, {{0, 0}, {0.091, 0}, {0.091, 0.028}, {0.084, 0.032}});
  prop.lathe(brass, {0, 0.275, 0}, 8, {{0.022, 0}, {0.022, 0.025}, {0.01, 0.03}, {0, 0.05}});
  prop.tube(brass, 0.008, {{0, 0.292, 0}, {0.05, 0.292, 0}});
  prop.ring(steel, {0, 0.318, 0}, 0.024, 0.008, 10);
  prop.tube(steel, 0.007, {{0, 0.25, -0.07}, {0, 0.345, -0.06}, {0, 0.345, 0.06}, {0, 0.25, 0.07}});
  return prop;
}

/// A clipboard.
Prop note() {
  Prop prop;
  prop.box(cardboard, {0, 0.004, 0}, {0.35, 0.008, 0.25});
  prop.add(typed_page(), {0.01, 0.004, 0});
  prop.box(bright_steel, {-0.145, 0.02, 0}, {0.04, 0.016, 0.1}, 0.005);
  prop.tube(blue_plastic, 0.005, {{-0.02, 0.02, 0.09}, {0.12, 0.02, 0.06}});
  return prop;
}

/// A folded scarf, with a photograph and a ring tied to it.
Prop keepsake() {
  Prop prop;
  for (const float layer : {0.F, 1.F}) {
    prop.cushion(red_wool, {0, 0.022 + layer * 0.03, 0}, {0.24 - layer * 0.02, 0.045, 0.18});
    prop.stripes(yellow_wool, {-0.09, 0, 0}, {0.012, 1, 1}, {0.18, 0, 0}, 2);
    prop.mark(paper, {0, 0, 0}, {0.008, 1, 1});
  }
  for (int tassel = -3; tassel <= 3; ++tassel)
    prop.tube(red_wool, 0.005, {{0.1, 0.025, tassel * 0.02}, {0.16, 0.01, tassel * 0.026}});
  Prop photograph;
  photograph.box(white_plastic, {0, 0, 0}, {0.1, 0.004, 0.085});
  photograph.mark(blue_enamel, {-0.007, 0.002, 0}, {0.07, 0.002, 0.07});
  for (const float z : {-0.014F, 0.014F}) {
    photograph.spot(z < 0 ? red_plastic : blue_vinyl, {0.014, 0.002, z}, {0.034, 0.03, 0.028});
    photograph.spot(beech, {-0.012, 0.002, z}, glm::vec3(0.02));
  }
  prop.add(photograph, {-0.03, 0.078, -0.015}, {0, 20, 0});
  prop.ring(brass, {0.055, 0.076, 0.04}, 0.016, 0.007, 10);
  return prop;
}

}  // namespace zombs::generator::props
