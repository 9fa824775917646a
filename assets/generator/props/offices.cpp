#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

Prop computer() {
  Prop prop;
  prop.box(beige_plastic, {0, 0.015, 0}, {0.22, 0.03, 0.24});
  prop.box(beige_plastic, {-0.06, 0.16, 0}, {0.24, 0.24, 0.28}, 0.04);
  for (const float y : {0.14F, 0.18F, 0.22F}) prop.mark(rubber, {-0.08, y, 0}, {0.3, 0.014, 0.16});
  prop.box(beige_plastic, {0.09, 0.19, 0}, {0.12, 0.31, 0.38}, 0.02);
  prop.mark(dark_glass, {0.15, 0.2, 0}, {0.02, 0.23, 0.31});
  return prop;
}

Prop keyboard() {
  Prop prop;
  prop.box(beige_plastic, {0, 0.012, 0}, {0.15, 0.024, 0.42});
  for (const float x : {-0.04F, 0.F, 0.04F})
    prop.mark(dark_steel, {x, 0.024, 0}, {0.025, 0.01, 0.38});
  return prop;
}

/// Three drawers, facing +X.
Prop pedestal(const Material& material) {
  Prop prop;
  prop.box(material, {0, 0.35, 0}, {0.66, 0.7, 0.42});
  prop.mark(rubber, {0.33, 0.37, 0}, {0.01, 0.63, 0.38});
  for (const float y : {0.163F, 0.37F, 0.577F}) {
    prop.mark(material, {0.33, y, 0}, {0.02, 0.192, 0.36});
    prop.mark(paper, {0.33, y + 0.05, 0}, {0.02, 0.03, 0.08});
  }
  for (const float y : {0.163F, 0.37F, 0.577F})
    prop.box(steel, {0.342, y, 0}, {0.025, 0.016, 0.13});
  return prop;
}

Prop waiting_chair(const Material& material) {
  Prop prop;
  prop.box(material, {0.05, 0.43, 0}, {0.47, 0.055, 0.48}, 0.026);
  Prop back;
  back.box(material, {0, 0, 0}, {0.05, 0.31, 0.47}, 0.024);
  prop.add(back, {-0.235, 0.695, 0}, {0, 0, 12});
  for (const float z : {-0.14F, 0.14F})
    prop.tube(dark_steel, 0.013, {{0.15, 0.39, z}, {-0.21, 0.39, z}, {-0.28, 0.72, z}});
  return prop;
}

Prop mug() {
  Prop prop;
  prop.lathe(porcelain, {0, 0, 0}, 8,
             {{0, 0}, {0.04, 0}, {0.04, 0.095}, {0.033, 0.095}, {0, 0.02}});
  prop.tube(porcelain, 0.007,
            {{0.04, 0.02, 0}, {0.07, 0.03, 0}, {0.07, 0.075, 0}, {0.04, 0.08, 0}});
  return prop;
}

}  // namespace

/// Visitors stand at +X and staff sit at -X.
Prop counter() {
  Prop prop;
  prop.box(beech, {0.3, 0.53, 0}, {0.1, 1.06, 2.94});
  for (const float z : {-0.74F, 0.F, 0.74F}) prop.mark(rubber, {0.35, 0.5, z}, {0.02, 1.2, 0.016});
  prop.mark(green_enamel, {0.35, 0.8, 0}, {0.03, 0.16, 3});
  prop.mark(dark_steel, {0.35, 0.06, 0}, {0.03, 0.16, 3});
  prop.box(cream_enamel, {0.25, 1.07, 0}, {0.3, 0.05, 3}, 0.02);
  prop.box(cream_enamel, {-0.07, 0.72, 0}, {0.65, 0.04, 2.86});
  for (const float side : {-1.F, 1.F}) {
    prop.box(beech, {-0.07, 0.45, side * 1.45}, {0.65, 0.9, 0.04});
    prop.add(pedestal(grey_enamel), {-0.045, 0, side * 1.2}, {0, 180, 0});
  }
  prop.add(computer(), {-0.08, 0.74, -0.55}, {0, 165, 0});
  prop.add(keyboard(), {-0.3, 0.74, -0.1}, {0, 10, 0});
  prop.add(telephone(), {-0.15, 0.74, 0.55}, {0, 170, 0});
  prop.add(typed_page(), {0.25, 1.097, 0.8}, {0, 75, 0});
  prop.add(typed_page(), {-0.2, 0.742, 1.05}, {0, 200, 0});
  prop.lathe(brass, {0.27, 1.095, -0.9}, 8, {{0.05, 0}, {0.04, 0.03}, {0, 0.05}});
  prop.bleed({0.35, 1.02, 0.25}, 0.22);
  return prop;
}

Prop desk() {
  Prop prop;
  prop.box(walnut, {0, 0.722, 0}, {0.75, 0.045, 1.5}, 0.012);
  prop.mark(blue_vinyl, {0.1, 0.745, 0}, {0.42, 0.01, 0.65});
  for (const float z : {-0.51F, 0.51F}) prop.add(pedestal(walnut), {0, 0, z});
  prop.box(walnut, {-0.3, 0.47, 0}, {0.02, 0.46, 0.6});
  prop.add(typed_page(), {0.12, 0.746, 0.05}, {0, 14, 0});
  prop.add(typed_page(), {0.14, 0.746, 0.5}, {0, -32, 0});
  prop.add(telephone(), {-0.12, 0.745, -0.55}, {0, -15, 0});
  prop.box(blue_vinyl, {-0.2, 0.77, 0.42}, {0.24, 0.05, 0.32});
  prop.mark(paper, {-0.17, 0.77, 0.42}, {0.25, 0.03, 0.4});
  prop.bleed({0.3, 0.74, -0.15}, 0.13);
  return prop;
}

Prop table() {
  Prop prop;
  prop.box(beech, {0, 0.735, 0}, {0.9, 0.04, 1.6}, 0.012);
  for (const glm::vec2 ring : {glm::vec2(0.22, -0.5), {-0.1, 0.15}}) {
    prop.spot(walnut, {ring.x, 0.755, ring.y}, glm::vec3(0.09));
    prop.spot(beech, {ring.x + 0.003, 0.755, ring.y}, glm::vec3(0.074));
  }
  prop.box(grey_enamel, {0, 0.68, 0}, {0.78, 0.07, 1.46});
  for (const float x : {-0.37F, 0.37F}) {
    for (const float z : {-0.71F, 0.71F}) {
      prop.box(grey_enamel, {x, 0.325, z}, {0.04, 0.65, 0.04});
      prop.mark(rubber, {x, 0, z}, {1, 0.07, 1});
    }
  }
  prop.add(typed_page(), {-0.2, 0.757, 0.55}, {0, 25, 0});
  prop.add(mug(), {-0.25, 0.755, -0.55}, {0, 40, 0});
  prop.add(mug(), {0.3, 0.795, 0.4}, {90, 70, 0});
  prop.bleed({0.36, 0.75, 0.55}, 0.11);
  return prop;
}

Prop bench() {
  Prop prop;
  prop.box(dark_steel, {0, 0.355, 0}, {0.07, 0.05, 1.66});
  for (const float z : {-0.72F, 0.72F})
    prop.tube(steel, 0.02, {{-0.27, 0, z}, {-0.1, 0.34, z}, {0.1, 0.34, z}, {0.27, 0, z}});
  for (const float z : {-0.57F, 0.F, 0.57F}) prop.add(waiting_chair(orange_plastic), {0, 0, z});
  prop.bleed({-0.1, 0.55, 0.55}, 0.19);
  return prop;
}

Prop vending_machine() {
  Prop prop;
  prop.box(red_enamel, {-0.1, 0.925, 0}, {0.6, 1.85, 0.95}, 0.02);
  prop.mark(cream_enamel, {-0.15, 1.3, 0}, {0.6, 0.16, 1});
  prop.mark(dark_glass, {0.2, 1.1, 0}, {0.02, 1.2, 0.85});
  prop.box(red_enamel, {0.29, 0.26, 0}, {0.2, 0.52, 0.95});
  prop.mark(steel, {0.39, 0.3, 0.11}, {0.01, 0.2, 0.58});
  prop.mark(rubber, {0.39, 0.3, 0.11}, {0.02, 0.16, 0.54});
  prop.mark(rubber, {0.3, 0.03, 0}, {1, 0.08, 1});
  prop.box(red_enamel, {0.29, 1.735, 0}, {0.2, 0.23, 0.95});
  prop.mark(cream_enamel, {0.39, 1.735, 0}, {0.01, 0.15, 0.85});
  prop.mark(blue_vinyl, {0.39, 1.71, 0}, {0.02, 0.035, 0.85});
  prop.box(red_enamel, {0.29, 1.07, 0.45}, {0.2, 1.1, 0.05});
  prop.box(dark_steel, {0.29, 1.07, -0.35}, {0.2, 1.1, 0.25});
  prop.mark(green_plastic, {0.39, 1.48, -0.35}, {0.01, 0.05, 0.15});
  prop.mark(steel, {0.39, 0.85, -0.35}, {0.01, 0.16, 0.1});
  prop.mark(rubber, {0.39, 0.86, -0.35}, {0.02, 0.07, 0.015});
  for (int button = 0; button < 12; ++button) {
    const int row = button / 3;
    prop.mark(paper, {0.39, 1.35 - row * 0.07, -0.4 + button % 3 * 0.05}, {0.01, 0.04, 0.032});
  }
  const std::vector<Material> wrappers{orange_plastic, green_plastic, brass, blue_wool,
                                       red_plastic};
  for (int shelf = 0; shelf < 4; ++shelf) {
    const float y = 0.56F + shelf * 0.265F;
    prop.box(steel, {0.28, y, 0.1}, {0.17, 0.025, 0.65});
    for (int slot = 0; slot < 5; ++slot) {
      if ((slot * 2 + shelf * 3) % 7 < 2) continue;
      const glm::vec3 centre(0.3, y + 0.09, -0.15 + slot * 0.125);
      prop.box(wrappers[(slot + shelf * 2) % wrappers.size()], centre, {0.05, 0.155, 0.09});
      prop.mark(paper, centre, {1, 0.04, 0.06});
    }
  }
  prop.bleed({0.39, 0.5, 0.3}, 0.12);
  return prop;
}

Prop shelves() {
  Prop prop;
  for (const float x : {-0.23F, 0.23F}) {
    for (const float z : {-0.68F, 0.68F}) prop.box(grey_enamel, {x, 1, z}, {0.04, 2, 0.04});
  }
  for (const float y : {0.12F, 0.6F, 1.08F, 1.54F, 1.97F})
    prop.box(grey_enamel, {0, y, 0}, {0.47, 0.04, 1.36});
  prop.add(carton({0.4, 0.36, 0.5}), {0, 0.14, -0.36}, {0, 3, 0});
  prop.add(carton({0.36, 0.26, 0.36}), {0.02, 0.14, 0.35}, {0, -12, 0});
  prop.add(carton({0.34, 0.3, 0.4}), {0, 1.1, 0.4}, {0, 8, 0});
  prop.add(carton({0.3, 0.22, 0.3}), {0.03, 1.56, -0.42}, {0, -9, 0});
  prop.add(carton({0.36, 0.3, 0.42}), {0, 1.56, 0.02}, {0, 4, 0});
  for (int fold = 0; fold < 3; ++fold) {
    prop.cushion(linen, {fold % 2 * 0.02, 0.665 + fold * 0.085, 0.38 - fold * 0.015},
                 {0.4, 0.11, 0.42});
    if (fold < 2)
      prop.cushion(blue_wool, {0, 0.675 + fold * 0.1, -0.15 + fold * 0.03}, {0.4, 0.13, 0.44});
    prop.add(bottle(fold == 1 ? amber_glass : white_plastic, 0.27),
             {0.1 - fold % 2 * 0.08, 1.1, -0.52 + fold * 0.19});
  }
  return prop;
}

}  // namespace zombs::generator::props
