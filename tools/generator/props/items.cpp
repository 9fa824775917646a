#include "tools/generator/props/catalogue.hpp"

namespace zombs::props {

using namespace finishes;

/// Hinged at -Z, with its handles towards +Z.
Prop door() {
  Prop prop;
  prop.box(beech, {0, 1.075, 0}, {0.05, 2.15, 1.3}, 0.008);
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

/// Lying on its side, pointing along +X.
Prop laser() {
  Prop barrel;
  barrel.lathe(white_plastic, {0, 0, 0}, 10,
               {{0, 0},
                {0.028, 0.005},
                {0.036, 0.03},
                {0.036, 0.17},
                {0.024, 0.22},
                {0.014, 0.23},
                {0.012, 0.31},
                {0.018, 0.32},
                {0.008, 0.35},
                {0, 0.35}});
  barrel.mark(steel, {0, 0.27, 0}, {1, 0.1, 1});
  barrel.mark(red_plastic, {0, 0.34, 0}, {1, 0.035, 1});
  barrel.mark(brass, {0, 0.04, 0}, {1, 0.016, 1});
  for (const float y : {0.13F, 0.145F, 0.16F}) barrel.mark(rubber, {0, y, 0}, {1, 0.007, 1});
  barrel.mark(red_plastic, {0, 0.09, 0}, {1, 0.04, 0.016});
  Prop grip;
  grip.box(blue_vinyl, {0, 0, 0.055}, {0.045, 0.032, 0.12}, 0.012);
  grip.tube(steel, 0.004, {{0.075, 0, 0}, {0.065, 0, 0.05}, {0.02, 0, 0.055}});
  Prop prop;
  prop.add(barrel, {-0.175, 0.036, -0.04}, {0, 0, -90});
  prop.add(grip, {-0.105, 0.03, -0.03}, {0, -14, 0});
  return prop;
}

}  // namespace zombs::props
