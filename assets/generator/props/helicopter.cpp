#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

/// Every mark goes right through, so both sides are alike.
void paint_livery(Prop& prop) {
  prop.mark(red_lacquer, {0, 0.72, 0}, {20, 0.62, 3});
  prop.mark(white_lacquer, {0, 1.08, 0}, {20, 0.1, 3});
  prop.mark(red_lacquer, {-6.2, 2.3, 0}, {0.7, 2, 3});
  // The windscreen, its pillars, and the pilots' doors.
  prop.spot(rubber, {3.6, 1.98, 0}, {2.3, 1.2, 6});
  prop.spot(cockpit_glass, {3.6, 1.98, 0}, {2.2, 1.1, 6});
  prop.mark(yellow_lacquer, {3.6, 1.9, 0}, {2.4, 1.2, 0.08});
  prop.mark(yellow_lacquer, {3.15, 1.9, 0}, {0.09, 1.3, 3});
  prop.mark(rubber, {2.3, 1.45, 0}, {0.025, 1.7, 3});
  // The cabin's door stands open, with a stretcher inside.
  prop.mark(steel, {1.1, 1.45, 0}, {1.6, 1.6, 3});
  prop.mark(rubber, {1.1, 1.45, 0}, {1.48, 1.5, 3});
  prop.mark(grey_enamel, {1.1, 0.76, 0}, {1.48, 0.12, 3});
  prop.mark(orange_plastic, {1.05, 1.08, 0}, {1.3, 0.12, 3});
  prop.stripes(dark_steel, {0.6, 0.92, 0}, {0.04, 0.2, 3}, {0.9, 0, 0}, 2);
  prop.mark(red_light, {1.1, 2.12, 0}, {0.3, 0.04, 3});
  prop.spot(white_lacquer, {-2.3, 1.75, 0}, {1, 1, 30});
  prop.mark(red_lacquer, {-2.3, 1.75, 0}, {0.7, 0.22, 3});
  prop.mark(red_lacquer, {-2.3, 1.75, 0}, {0.22, 0.7, 3});
  prop.stripes(walnut, {-3.2, 1.6, 0}, {0.02, 3, 3}, {1.6, 0, 0}, 2);
}

/// Along +X from its root, with a warning band at the tip.
Prop rotor_blade(float length_m, float chord_m) {
  Prop prop;
  prop.box(dark_steel, {length_m * 0.55F, 0, 0}, {length_m * 0.9F, 0.04, chord_m});
  prop.stripes(yellow_lacquer, {length_m * 0.97F, 0, 0}, {length_m * 0.04F, 1, 1},
               {length_m * -0.08F, 0, 0}, 2);
  prop.limb(steel, 4, {{0, 0, 0, chord_m / 4}, {length_m * 0.12F, 0, 0, chord_m / 5}});
  return prop;
}

void add_tail(Prop& prop) {
  Prop fin;
  fin.hull(red_lacquer, 6, 1, {{0, -0.45, 0.45, 0.22}, {1.6, -0.22, 0.22, 0.1}, {1.62, 0, 0, 0}});
  fin.mark(white_lacquer, {0.7, 0, 0}, {0.2, 2, 1});
  prop.add(fin, {-6.7, 2.4, 0}, {0, 0, 115});
  prop.box(yellow_lacquer, {-5.7, 2.42, 0}, {0.5, 0.07, 2.1});
  for (const float z : {-1.F, 1.F}) prop.mark(red_lacquer, {-5.7, 2.42, z}, {1, 1, 0.4});
  Prop tail_rotor;
  for (const float turn : {25.F, 115.F, 205.F, 295.F})
    tail_rotor.add(rotor_blade(0.85, 0.15), {0, 0, 0}, {0, turn, 0});
  prop.add(tail_rotor, {-7.2, 3.45, 0.16}, {90, 0, 0});
}

}  // namespace

/// Its tail reaches over people's heads, beyond its box. The `rotor` turns on top of its mast.
Prop helicopter() {
  Prop prop;
  prop.hull(yellow_lacquer, 20, 0.6F,
            {{-7.05, 2.45, 2.45, 0},
             {-7, 2.28, 2.62, 0.26},
             {-4.7, 1.95, 2.66, 0.62},
             {-4.45, 1.2, 2.66, 0.95},
             {-3.9, 0.62, 2.65, 1.55},
             {-2.8, 0.42, 2.62, 2},
             {-1.5, 0.4, 2.6, 2.1},
             {2.1, 0.4, 2.56, 2.1},
             {2.9, 0.42, 2.42, 1.98},
             {3.5, 0.46, 2.02, 1.75},
             {3.85, 0.52, 1.58, 1.5},
             {4.25, 0.64, 1.36, 1.05},
             {4.45, 0.82, 1.16, 0.5},
             {4.5, 1, 1, 0}});
  paint_livery(prop);
  prop.spot(rubber, {4.5, 1, 0}, {0.5, 0.6, 0.9});
  prop.hull(red_lacquer, 12, 0.6F,
            {{-3, 2.6, 2.6, 0},
             {-2.2, 2.4, 2.95, 1},
             {-1, 2.4, 3.1, 1.4},
             {0.9, 2.4, 3.1, 1.3},
             {1.7, 2.4, 2.75, 0.9},
             {2.1, 2.5, 2.5, 0}});
  prop.stripes(rubber, {-0.2, 2.82, 0}, {0.06, 0.22, 2}, {0.13, 0, 0}, 7);
  prop.lathe(dark_steel, {0, 3.05, 0}, 8, {{0.35, 0}, {0.12, 0.15}, {0.12, 0.45}});
  for (const float side : {-1.F, 1.F}) {
    prop.tube(dark_steel, 0.16,
              {{-1.2, 2.8, side * 0.4}, {-1.9, 2.8, side * 0.5}, {-2.3, 2.88, side * 0.72}});
    prop.tube(dark_steel, 0.06,
              {{-3.2, 0.06, side * 1.04}, {3.1, 0.06, side * 1.04}, {3.6, 0.32, side * 1.04}});
    for (const float x : {-2.2F, 2.3F})
      prop.tube(dark_steel, 0.055,
                {{x, 0.06, side * 1.04}, {x, 0.42, side * 0.98}, {x, 0.55, side * 0.6}});
    prop.box(steel, {1.1, 0.42, side * 1}, {1.4, 0.06, 0.24});
    // The door, slid back.
    prop.box(yellow_lacquer, {-0.5, 1.48, side * 1.04}, {1.5, 1.45, 0.14}, 0.05);
    prop.mark(red_lacquer, {0, 0.72, 0}, {20, 0.62, 3});
    prop.mark(white_lacquer, {0, 1.08, 0}, {20, 0.1, 3});
    prop.mark(rubber, {-0.5, 1.8, 0}, {1.16, 0.6, 3});
    prop.mark(cockpit_glass, {-0.5, 1.8, 0}, {1.08, 0.52, 3});
    prop.mark(rubber, {0.05, 1.3, 0}, {0.2, 0.05, 3});
  }
  add_tail(prop);
  return prop;
}

/// Its hub is at the origin.
Prop rotor() {
  Prop prop;
  prop.lathe(steel, {0, 0, 0}, 8, {{0.12, -0.12}, {0.36, -0.05}, {0.3, 0.1}, {0, 0.18}});
  for (const float turn : {0.F, 90.F, 180.F, 270.F})
    prop.add(rotor_blade(5.6, 0.36), {0, 0, 0}, {6, turn, -1.5});
  return prop;
}

}  // namespace zombs::generator::props
