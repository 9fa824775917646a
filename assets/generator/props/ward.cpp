#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

Prop bed_end(float height_m) {
  Prop prop;
  prop.tube(cream_enamel, 0.024,
            {{0, 0.13, -0.44}, {0, height_m, -0.44}, {0, height_m, 0.44}, {0, 0.13, 0.44}});
  for (const float z : {-0.26F, -0.09F, 0.09F, 0.26F})
    prop.tube(cream_enamel, 0.013, {{0, 0.42, z}, {0, height_m, z}});
  for (const float z : {-0.44F, 0.44F}) prop.add(castor(0.05), {0, 0, z}, {0, z * 70, 0});
  return prop;
}

/// Lying flat, with its hand rim towards +Y.
Prop spoked_wheel() {
  Prop prop;
  prop.ring(rubber, {0, 0, 0}, 0.28, 0.04, 16);
  prop.ring(steel, {0, 0.03, 0}, 0.245, 0.018, 14);
  prop.lathe(steel, {0, 0, 0}, 5, {{0, -0.03}, {0.035, 0}, {0, 0.03}});
  Prop spoke;
  spoke.tube(steel, 0.005, {{-0.27, 0, 0}, {0.27, 0, 0}});
  for (int pair = 0; pair < 6; ++pair) prop.add(spoke, {0, 0, 0}, {0, pair * 30, 0});
  return prop;
}

}  // namespace

Prop bed() {
  Prop prop;
  prop.add(bed_end(0.93), {-1, 0, 0});
  prop.add(bed_end(0.8), {1, 0, 0});
  prop.box(cream_enamel, {0, 0.41, 0}, {2, 0.06, 0.86});
  prop.drape(linen, {.centre{0, 0.57, 0},
                     .top_m{1.86, 0.8},
                     .overhang_m{0.17, 0.19},
                     .rumple_m = 0.03,
                     .quads{14, 8},
                     .lumps{{{-0.95, 0}, {0.45, 0.9}, 0.07}}});
  prop.drape(blue_wool, {.centre{0.56, 0.605, 0},
                         .top_m{0.7, 0.87},
                         .overhang_m{0.1, 0.33},
                         .rumple_m = 0.05,
                         .quads{9, 8},
                         .lumps{{{0.33, 0.12}, {0.13, 0.36}, 0.07}}});
  Prop pillow;
  pillow.cushion(linen, {0, 0, 0}, {0.38, 0.14, 0.6});
  prop.add(pillow, {-0.74, 0.71, 0.03}, {0, 9, -14});
  prop.tube(steel, 0.014,
            {{-0.6, 0.42, -0.48}, {-0.6, 0.78, -0.48}, {0.15, 0.78, -0.48}, {0.15, 0.42, -0.48}});
  prop.tube(steel, 0.012, {{-0.6, 0.66, -0.48}, {0.15, 0.66, -0.48}});
  prop.add(typed_page(), {1.03, 0.65, 0.12}, {0, 0, -90});
  prop.bleed({-0.2, 0.58, 0.2}, 0.26);
  prop.bleed({-0.66, 0.74, -0.05}, 0.09);
  return prop;
}

Prop wheelchair() {
  Prop prop;
  for (const float side : {-1.F, 1.F}) {
    const float z = side * 0.225F;
    prop.add(spoked_wheel(), {-0.15, 0.3, side * 0.285}, {side * 90, 0, 0});
    prop.add(castor(0.065), {0.2, 0, z}, {0, side * 12, 0});
    prop.tube(steel, 0.014, {{-0.17, 0.2, z}, {-0.24, 0.93, z}, {-0.37, 0.93, z}});
    prop.mark(rubber, {-0.34, 0.93, z}, {0.13, 0.1, 0.1});
    prop.tube(steel, 0.014, {{-0.2, 0.47, z}, {0.26, 0.48, z}, {0.35, 0.1, z}});
    prop.tube(steel, 0.013, {{-0.21, 0.68, z}, {0.17, 0.68, z}, {0.2, 0.18, z}});
    prop.tube(dark_steel, 0.012, {{0, 0.22, z}, {0, 0.46, -z}});
    prop.tube(steel, 0.012, {{-0.17, 0.22, z}, {0.2, 0.22, z}});
    prop.box(rubber, {-0.02, 0.7, z}, {0.28, 0.03, 0.055});
    prop.box(dark_steel, {0.37, 0.1, side * 0.14}, {0.16, 0.015, 0.18});
  }
  prop.cushion(blue_vinyl, {0.02, 0.49, 0}, {0.46, 0.07, 0.46});
  Prop back;
  back.cushion(blue_vinyl, {0, 0, 0}, {0.36, 0.05, 0.48});
  prop.add(back, {-0.22, 0.73, 0}, {0, 0, -84});
  prop.bleed({0.05, 0.52, 0.04}, 0.13);
  return prop;
}

Prop iv_stand() {
  Prop prop;
  Prop leg;
  leg.tube(steel, 0.012, {{0, 0.13, 0}, {0.2, 0.075, 0}});
  leg.add(castor(0.027), {0.195, 0, 0});
  for (int spoke = 0; spoke < 5; ++spoke) prop.add(leg, {0, 0, 0}, {0, spoke * 72, 0});
  prop.lathe(steel, {0, 0, 0}, 6,
             {{0, 0.09},
              {0.03, 0.12},
              {0.016, 0.2},
              {0.016, 1.05},
              {0.011, 1.08},
              {0.011, 1.88},
              {0, 1.9}});
  prop.tube(steel, 0.007,
            {{0, 1.89, -0.18}, {0, 1.83, -0.14}, {0, 1.87, 0}, {0, 1.83, 0.14}, {0, 1.89, 0.18}});
  for (const float side : {-1.F, 1.F}) {
    Prop bag;
    bag.cushion(side > 0 ? red_enamel : pale_glass, {0, 0, 0}, {0.25, 0.06, 0.13});
    bag.mark(paper, {0.02, 0, 0}, {0.08, 1, 0.075});
    prop.add(bag, {0, 1.71, side * 0.14}, {0, side * 20, 90});
  }
  prop.tube(
      red_enamel, 0.005,
      {{0, 1.6, 0.14}, {0.02, 1, 0.16}, {0.1, 0.62, 0.1}, {0.17, 0.8, 0.02}, {0.2, 0.4, -0.03}});
  prop.box(beige_plastic, {0.04, 1.2, 0}, {0.11, 0.18, 0.14}, 0.015);
  prop.mark(dark_glass, {0.095, 1.23, 0}, {0.02, 0.06, 0.1});
  return prop;
}

Prop screen() {
  Prop prop;
  for (const float side : {-1.F, 1.F}) {
    prop.tube(cream_enamel, 0.016, {{0, 0.03, side * 0.78}, {0, 1.78, side * 0.78}, {0, 1.78, 0}});
    prop.tube(cream_enamel, 0.014, {{0, 0.28, side * 0.78}, {0, 0.28, 0}});
    prop.box(dark_steel, {0, 0.02, side * 0.78}, {0.15, 0.04, 0.04});
  }
  prop.tube(cream_enamel, 0.014, {{0, 0.28, 0}, {0, 1.78, 0}});
  prop.curtain(green_cotton, {0, 1.76, -0.39}, 0.72, 1.42, 6);
  prop.curtain(green_cotton, {0, 1.76, 0.44}, 0.62, 1.42, 6);
  prop.bleed({0, 1.2, -0.35}, 0.2);
  prop.bleed({0, 0.95, 0.3}, 0.08);
  return prop;
}

Prop locker() {
  Prop prop;
  prop.box(dark_steel, {0, 0.03, 0}, {0.34, 0.06, 0.38});
  prop.box(green_enamel, {-0.02, 0.36, 0}, {0.39, 0.6, 0.42}, 0.012);
  prop.mark(rubber, {0.175, 0.29, 0}, {0.01, 0.39, 0.37});
  prop.mark(green_enamel, {0.175, 0.29, 0}, {0.02, 0.372, 0.352});
  prop.box(beech, {-0.01, 0.672, 0}, {0.43, 0.026, 0.45}, 0.008);
  prop.box(green_enamel, {0.17, 0.57, 0}, {0.08, 0.11, 0.36});
  prop.mark(rubber, {0.17, 0.625, 0}, {0.055, 0.01, 0.33});
  prop.tube(steel, 0.007,
            {{0.21, 0.57, -0.05}, {0.228, 0.57, -0.05}, {0.228, 0.57, 0.05}, {0.21, 0.57, 0.05}});
  prop.box(steel, {0.185, 0.38, 0.13}, {0.025, 0.08, 0.015});
  prop.add(bottle(amber_glass, 0.11), {-0.06, 0.685, -0.11});
  prop.lathe(porcelain, {0.06, 0.685, 0.08}, 8,
             {{0.03, 0}, {0.04, 0.09}, {0.034, 0.09}, {0, 0.02}});
  return prop;
}

Prop sink() {
  Prop prop;
  Prop basin;
  basin.lathe(porcelain, {0, 0, 0}, 14,
              {{0.07, 0.56},
               {0.19, 0.63},
               {0.24, 0.74},
               {0.245, 0.79},
               {0.225, 0.8},
               {0.2, 0.785},
               {0.15, 0.68},
               {0, 0.65}});
  basin.mark(rubber, {0, 0.65, 0}, {0.05, 0.03, 0.05});
  prop.add(basin, {0.005, 0, 0});
  prop.box(porcelain, {-0.19, 0.76, 0}, {0.12, 0.12, 0.6}, 0.03);
  prop.lathe(porcelain, {-0.03, 0, 0}, 10, {{0.14, 0}, {0.09, 0.08}, {0.075, 0.4}, {0.11, 0.6}});
  prop.tube(steel, 0.013, {{-0.19, 0.8, 0}, {-0.19, 0.89, 0}, {-0.06, 0.89, 0}, {-0.05, 0.84, 0}});
  for (const float z : {-0.13F, 0.13F}) {
    prop.lathe(steel, {-0.19, 0.82, z}, 6, {{0.014, 0}, {0.012, 0.03}, {0.034, 0.045}, {0, 0.06}});
    prop.tube(brass, 0.01, {{-0.2, 0.72, z}, {-0.2, 0.3, z}, {-0.25, 0.3, z}});
  }
  prop.bleed({0.05, 0.67, 0.03}, 0.11);
  prop.bleed({0.21, 0.79, 0.1}, 0.07);
  return prop;
}

}  // namespace zombs::generator::props
