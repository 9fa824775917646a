#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

/// Its top is three radii from the floor.
Prop castor(float radius_m) {
  Prop wheel;
  const float half_width = radius_m * 0.3F;
  wheel.lathe(rubber, {0, 0, 0}, 7,
              {{0, -half_width}, {radius_m, -half_width}, {radius_m, half_width}, {0, half_width}});
  Prop prop;
  prop.add(wheel, {0, radius_m, 0}, {90, 0, 0});
  prop.box(steel, {0, radius_m * 1.9, 0}, glm::vec3(0.6, 2.2, 0.95) * radius_m);
  return prop;
}

Prop bottle(const Material& glass, float height_m) {
  const float radius = height_m * 0.26F;
  Prop prop;
  prop.lathe(glass, {0, 0, 0}, 6,
             {{radius, 0},
              {radius, height_m * 0.65},
              {radius * 0.5, height_m * 0.8},
              {radius * 0.45, height_m},
              {0, height_m}});
  prop.mark(paper, {radius, height_m * 0.35, 0}, {radius * 2, height_m * 0.35, 1});
  prop.mark(white_plastic, {0, height_m, 0}, {1, height_m * 0.3, 1});
  return prop;
}

Prop carton(glm::vec3 size) {
  Prop prop;
  prop.box(cardboard, {0, size.y / 2, 0}, size);
  prop.mark(beige_plastic, {0, size.y, 0}, {1, size.y * 0.6, 0.05});
  prop.mark(paper, size * glm::vec3(0.5, 0.35, 0.2), size * glm::vec3(0.1, 0.3, 0.35));
  prop.mark(rubber, size * glm::vec3(0.5, 0.38, 0.2), size * glm::vec3(0.1, 0.05, 0.25));
  return prop;
}

/// A few sheets deep, or it would round to nothing.
Prop typed_page() {
  Prop prop;
  prop.box(paper, {0, 0.005, 0}, {0.3, 0.01, 0.21});
  for (int line = 0; line < 7; ++line) {
    prop.mark(grey_enamel, {line * 0.033 - 0.1, 0.01, line % 3 * 0.01},
              {0.009, 0.01, 0.16 - line % 3 * 0.02});
  }
  return prop;
}

/// Facing +X.
Prop dial(float radius_m) {
  Prop face;
  face.lathe(dark_steel, {0, 0, 0}, 8,
             {{radius_m, 0}, {radius_m, radius_m / 2}, {0, radius_m / 2}});
  face.spot(white_plastic, {0, radius_m / 2, 0}, glm::vec3(1.6F * radius_m));
  face.mark(red_plastic, {-0.3F * radius_m, radius_m / 2, 0}, glm::vec3(0.7, 0.1, 0.16) * radius_m);
  Prop prop;
  prop.add(face, {0, 0, 0}, {0, 0, -90});
  return prop;
}

/// About the Y axis.
Prop handwheel(float radius_m) {
  Prop prop;
  prop.ring(red_enamel, {0, 0, 0}, radius_m, radius_m / 5, 8);
  prop.limb(red_enamel, 3, {{-radius_m, 0, 0, radius_m / 10}, {radius_m, 0, 0, radius_m / 10}});
  prop.limb(red_enamel, 3, {{0, 0, -radius_m, radius_m / 10}, {0, 0, radius_m, radius_m / 10}});
  return prop;
}

/// Off the hook.
Prop telephone() {
  Prop prop;
  prop.box(red_plastic, {0, 0.03, 0}, {0.2, 0.06, 0.16}, 0.02);
  prop.mark(rubber, {0.03, 0.06, 0}, {0.08, 0.02, 0.08});
  prop.tube(red_plastic, 0.022,
            {{0.1, 0, 0.19}, {0.09, 0.055, 0.19}, {-0.09, 0.055, 0.24}, {-0.1, 0, 0.24}});
  return prop;
}

}  // namespace zombs::generator::props
