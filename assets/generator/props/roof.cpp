#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

Prop vent_unit() {
  Prop prop;
  for (const float z : {-1.1F, 0.F, 1.1F}) prop.box(dark_steel, {0, 0.08, z}, {1.3, 0.16, 0.14});
  prop.box(steel, {0, 0.93, 0}, {1.22, 1.54, 2.56}, 0.025);
  prop.stripes(dark_steel, {0, 0.93, -0.43}, {2, 1.6, 0.02}, {0, 0, 0.86}, 2);
  prop.mark(rubber, {0, 0.93, 0.85}, {2, 1.24, 0.68});
  prop.mark(rubber, {0, 0.93, 0}, {2, 1.24, 0.68});
  prop.mark(rubber, {0, 1.1, 0}, {0.9, 0.8, 3});
  prop.stripes(steel, {0, 0.76, 0}, {0.9, 0.045, 3}, {0, 0.085, 0}, 9);
  prop.mark(yellow_plastic, {0, 1.4, -0.85}, {2, 0.16, 0.26});
  prop.mark(rubber, {0, 1.4, -0.85}, {2, 0.035, 0.18});
  prop.mark(dark_steel, {0, 0.95, -0.55}, {2, 0.2, 0.04});
  Prop louvre;
  louvre.box(steel, {0, 0, 0}, {0.012, 0.14, 1.56});
  for (int slat = 0; slat < 8; ++slat) {
    for (const float side : {-1.F, 1.F})
      prop.add(louvre, {side * 0.625F, 0.4 + slat * 0.15, 0.425}, {0, 0, side * 30});
  }
  for (const float z : {-0.64F, 0.64F}) {
    prop.lathe(grey_enamel, {0, 1.7, z}, 14,
               {{0.53, 0}, {0.5, 0.2}, {0.46, 0.2}, {0.46, 0.04}, {0, 0.04}});
    prop.mark(rubber, {0, 1.74, z}, {0.9, 0.01, 0.9});
    Prop blade;
    blade.box(steel, {0, 0, 0}, {0.84, 0.012, 0.15});
    for (const float turn : {20.F, 80.F, 140.F})
      prop.add(blade, {0, 1.82, z}, {20, turn + z * 30, 0});
  }
  return prop;
}

/// It stands in a square trough, which fills the corners.
Prop water_tank() {
  Prop prop;
  prop.box(concrete, {0, 0.45, 0}, {2.56, 0.9, 2.56}, 0.04);
  prop.stripes(ash, {0, 0.3, 0}, {3, 0.014, 3}, {0, 0.3, 0}, 2);
  prop.lathe(blue_enamel, {0, 0.9, 0}, 20,
             {{1.2, 0}, {1.2, 2.25}, {1.27, 2.25}, {0.2, 2.62}, {0.2, 2.7}, {0, 2.7}});
  prop.mark(cream_enamel, {0, 2.35, 0}, {3, 0.4, 3});
  prop.stripes(dark_steel, {0, 2, 0}, {3, 2.2, 0.025}, {0, 0, 0.85}, 2);
  prop.mark(dark_steel, {0, 2, -0.85}, {3, 2.2, 0.025});
  for (const float y : {1.F, 1.8F, 2.85F})
    prop.lathe(dark_steel, {0, y, 0}, 20, {{1.2, -0.06}, {1.245, 0}, {1.2, 0.06}});
  for (const float z : {-0.22F, 0.22F})
    prop.tube(yellow_enamel, 0.025,
              {{1.31, 0, z}, {1.31, 3.45, z}, {0.95, 3.45, z}, {0.95, 3.25, z}});
  for (int rung = 1; rung <= 10; ++rung)
    prop.tube(yellow_enamel, 0.018, {{1.31, rung * 0.3, -0.22}, {1.31, rung * 0.3, 0.22}});
  for (const float side : {-1.F, 1.F}) {
    prop.tube(copper, 0.08,
              {{side * 0.8, 2.6, side * 0.8},
               {side * 1.08, 2.6, side * 1.08},
               {side * 1.08, 0.9, side * 1.08}});
  }
  prop.add(handwheel(0.16), {1.22, 1.35, 1.08}, {0, 0, 90});
  return prop;
}

/// Two lamps on a mast, over their ballast. They shine towards +X.
Prop floodlight() {
  Prop lamp;
  lamp.hull(dark_steel, 8, 0.3F,
            {{-0.14, 0, 0, 0}, {-0.13, -0.08, 0.08, 0.16}, {0.08, -0.16, 0.16, 0.32}});
  lamp.box(yellow_enamel, {0.09, 0, 0}, {0.04, 0.33, 0.33});
  lamp.mark(bright_steel, {0.11, 0, 0}, {0.01, 0.28, 0.28});
  lamp.spot(white_lacquer, {0.11, 0, 0}, {0.03, 0.25, 0.25});
  Prop prop;
  prop.box(concrete, {0, 0.08, 0}, {0.7, 0.16, 0.7}, 0.025);
  prop.box(yellow_enamel, {0, 0.53, 0}, {0.56, 0.74, 0.56}, 0.025);
  prop.stripes(rubber, {0, 0.3, 0}, {0.36, 0.022, 1}, {0, 0.06, 0}, 6);
  prop.mark(rubber, {0.28, 0.62, 0}, {0.02, 0.3, 0.34});
  prop.spot(red_light, {0.28, 0.68, 0.08}, glm::vec3(0.06));
  prop.mark(paper, {0.28, 0.55, 0}, {0.02, 0.06, 0.24});
  prop.lathe(steel, {0, 0.9, 0}, 6,
             {{0.09, 0}, {0.05, 0.08}, {0.05, 0.6}, {0.035, 0.62}, {0.035, 1.15}});
  prop.box(dark_steel, {0, 2.04, 0}, {0.06, 0.05, 0.62});
  prop.tube(rubber, 0.012,
            {{-0.2, 0.9, 0.1}, {-0.1, 1.3, 0.06}, {-0.16, 1.8, -0.03}, {-0.03, 2.04, 0}});
  for (const float side : {-1.F, 1.F})
    prop.add(lamp, {0.02, 2.22, side * 0.185}, {0, -side * 8, -18});
  return prop;
}

}  // namespace zombs::generator::props
