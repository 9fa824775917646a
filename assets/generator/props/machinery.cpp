#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

Prop wooden_crate(glm::vec3 size) {
  constexpr float batten_m = 0.07F;
  const glm::vec3 middle(0, size.y / 2, 0);
  const glm::vec3 panel = size - 2 * batten_m;
  Prop prop;
  prop.box(beech, middle, size);
  for (int axis = 0; axis < 3; ++axis) {
    glm::vec3 through = panel;
    through[axis] = 2;
    prop.mark(rubber, middle, through + 0.024F);
    prop.mark(cardboard, middle, through);
  }
  for (int plank = 1; plank * 0.14F < panel.y; ++plank) {
    prop.mark(rubber, {0, batten_m + plank * 0.14F, 0}, {2, 0.008, panel.z});
    prop.mark(rubber, {0, batten_m + plank * 0.14F, 0}, {panel.x, 0.008, 2});
  }
  prop.mark(red_enamel, middle, {2, 0.2, 0.06});
  prop.mark(red_enamel, middle, {2, 0.06, 0.2});
  prop.mark(paper, middle, {0.2, 0.13, 2});
  return prop;
}

}  // namespace

/// A drum along Z, with its burner and gauges towards +X.
Prop boiler() {
  Prop drum;
  drum.lathe(green_enamel, {0, 0, 0}, 14,
             {{0, -1.4}, {0.45, -1.34}, {0.68, -1.18}, {0.68, 1.18}, {0.45, 1.34}, {0, 1.4}});
  drum.stripes(dark_steel, {0, -1.1, 0}, {2, 0.08, 2}, {0, 0.733, 0}, 4);
  for (const float y : {-1.4F, 1.4F}) {
    drum.spot(rubber, {0, y, 0}, glm::vec3(0.7));
    drum.spot(grey_enamel, {0, y, 0}, glm::vec3(0.62));
  }
  Prop prop;
  prop.add(drum, {0, 1.35, 0}, {90, 0, 0});
  prop.box(brick, {-0.03, 0.42, 0}, {1.3, 0.84, 2.7});
  prop.stripes(concrete, {0, 0.1, 0}, {2, 0.014, 3}, {0, 0.105, 0}, 7);
  prop.box(dark_steel, {0.64, 0.42, 0.3}, {0.1, 0.56, 0.8}, 0.02);
  prop.stripes(red_light, {0.69, 0.4, 0.1}, {0.02, 0.2, 0.035}, {0, 0, 0.1}, 5);
  prop.box(grey_enamel, {0.58, 1.25, -0.75}, {0.24, 0.6, 0.5}, 0.015);
  prop.mark(yellow_plastic, {0.7, 1.08, -0.75}, {0.02, 0.12, 0.3});
  prop.mark(rubber, {0.7, 1.08, -0.75}, {0.02, 0.025, 0.22});
  for (const float z : {-0.87F, -0.63F}) prop.add(dial(0.085), {0.69, 1.38, z});
  prop.lathe(dark_steel, {0, 1.9, 0.8}, 10, {{0.34, 0}, {0.34, 0.25}, {0.26, 0.3}, {0.26, 1.1}});
  prop.tube(copper, 0.06,
            {{0, 1.95, -0.9}, {0, 2.5, -0.9}, {0.55, 2.5, -0.9}, {0.55, 2.5, 1.2}, {0.6, 0, 1.2}});
  prop.tube(cream_enamel, 0.09, {{-0.2, 1.9, -0.3}, {-0.2, 3, -0.3}});
  prop.add(handwheel(0.15), {0.68, 1.3, 1.2}, {0, 0, 90});
  prop.add(handwheel(0.13), {0.65, 2.5, -0.2}, {0, 0, 90});
  return prop;
}

/// A diesel along Z, with its controls towards +X.
Prop generator() {
  Prop prop;
  prop.box(dark_steel, {0, 0.13, 0}, {1, 0.26, 2});
  prop.stripes(yellow_enamel, {0, 0.13, -0.9}, {2, 0.16, 0.1}, {0, 0, 0.2}, 10);
  prop.box(yellow_enamel, {0, 0.82, 0.86}, {0.96, 1.14, 0.26}, 0.03);
  prop.mark(rubber, {0, 0.82, 0.86}, {0.78, 0.94, 1});
  prop.stripes(grey_enamel, {0, 0.4, 0.86}, {0.78, 0.025, 1}, {0, 0.07, 0}, 13);
  prop.box(yellow_enamel, {0, 0.6, 0.2}, {0.66, 0.68, 0.95}, 0.05);
  prop.stripes(dark_steel, {0, 0.5, -0.1}, {1, 0.2, 0.14}, {0, 0, 0.2}, 4);
  for (const float z : {-0.13F, 0.09F, 0.31F, 0.53F}) {
    prop.box(grey_enamel, {0, 1.02, z}, {0.4, 0.18, 0.18});
    prop.tube(copper, 0.014, {{0.2, 1.02, z}, {0.38, 0.98, z}, {0.36, 0.66, z}});
  }
  prop.limb(copper, 8,
            {{-0.3, 1.24, -0.3, 0},
             {-0.3, 1.24, -0.27, 0.14},
             {-0.3, 1.24, 0.45, 0.14},
             {-0.3, 1.24, 0.48, 0}});
  prop.tube(dark_steel, 0.05, {{-0.3, 0.85, 0.2}, {-0.3, 1.2, 0.2}});
  prop.tube(dark_steel, 0.05, {{-0.3, 1.24, -0.2}, {-0.3, 1.24, -0.45}, {-0.3, 1.75, -0.45}});
  prop.tube(rubber, 0.04, {{0.1, 1.1, 0.5}, {0.1, 1.25, 0.55}, {0.1, 1.25, 0.75}});
  prop.limb(
      green_enamel, 12,
      {{0, 0.64, -0.98, 0}, {0, 0.64, -0.95, 0.38}, {0, 0.64, -0.3, 0.38}, {0, 0.64, -0.25, 0.2}});
  prop.stripes(rubber, {0, 0.64, -0.88}, {1, 0.4, 0.025}, {0, 0, 0.06}, 4);
  prop.box(grey_enamel, {0.2, 1.15, -0.68}, {0.52, 0.46, 0.6}, 0.02);
  prop.spot(red_light, {0.46, 1.03, -0.85}, glm::vec3(0.08));
  prop.spot(green_plastic, {0.46, 1.03, -0.72}, glm::vec3(0.08));
  prop.mark(paper, {0.46, 1.03, -0.53}, {0.02, 0.09, 0.17});
  for (const float z : {-0.86F, -0.68F, -0.5F}) prop.add(dial(0.07), {0.46, 1.24, z});
  return prop;
}

/// Its back is on the wall, and its conduits run down to the floor.
Prop switch_box() {
  Prop prop;
  prop.box(grey_enamel, {-0.025, 1.33, 0}, {0.15, 0.74, 0.5}, 0.012);
  prop.mark(yellow_plastic, {0.05, 1.6, 0}, {0.02, 0.12, 0.42});
  prop.stripes(rubber, {0.05, 1.6, -0.16}, {0.02, 0.12, 0.04}, {0, 0, 0.08}, 5);
  for (const float y : {1.42F, 1.28F, 1.14F}) {
    prop.mark(rubber, {0.05, y, 0.08}, {0.02, 0.09, 0.26});
    prop.stripes(white_plastic, {0.05, y - 0.015, -0.02}, {0.02, 0.035, 0.022}, {0, 0, 0.04}, 6);
  }
  prop.mark(paper, {0.05, 1.03, 0.08}, {0.02, 0.05, 0.24});
  prop.spot(red_light, {0.05, 1.47, -0.15}, glm::vec3(0.055));
  prop.mark(rubber, {0.05, 1.23, -0.15}, {0.02, 0.3, 0.04});
  prop.box(dark_steel, {0.06, 1.25, -0.15}, {0.04, 0.08, 0.09});
  prop.tube(steel, 0.012, {{0.06, 1.25, -0.15}, {0.1, 1.1, -0.15}});
  prop.box(red_plastic, {0.1, 1.09, -0.15}, {0.045, 0.045, 0.15}, 0.015);
  for (const float z : {-0.15F, 0.F, 0.15F})
    prop.tube(steel, 0.022, {{-0.07, 0, z}, {-0.07, 0.97, z}});
  for (const float y : {0.2F, 0.7F}) prop.box(dark_steel, {-0.07, y, 0}, {0.06, 0.03, 0.42});
  return prop;
}

Prop crates() {
  Prop prop;
  for (const float z : {-0.54F, 0.F, 0.54F}) prop.box(walnut, {0, 0.05, z}, {1.2, 0.1, 0.1});
  prop.box(beech, {0, 0.115, 0}, {1.2, 0.03, 1.2});
  prop.add(wooden_crate({1.12, 0.72, 0.62}), {0, 0.13, -0.27});
  prop.add(wooden_crate({1.06, 0.66, 0.5}), {0.02, 0.13, 0.32}, {0, 2, 0});
  prop.add(wooden_crate({0.66, 0.62, 0.6}), {-0.22, 0.85, -0.24}, {0, -7, 0});
  prop.add(carton({0.4, 0.42, 0.52}), {0.36, 0.85, -0.26}, {0, 5, 0});
  prop.add(carton({0.52, 0.38, 0.44}), {0.27, 0.79, 0.33}, {0, -6, 0});
  prop.add(carton({0.46, 0.44, 0.42}), {-0.28, 0.79, 0.34}, {0, 8, 0});
  prop.add(carton({0.44, 0.3, 0.38}), {0.22, 1.17, 0.3}, {0, 14, 0});
  return prop;
}

}  // namespace zombs::generator::props
