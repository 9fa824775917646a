#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

/// Shining down.
Prop theatre_lamp() {
  Prop prop;
  prop.lathe(cream_enamel, {0, 0, 0}, 12,
             {{0, 0}, {0.3, 0}, {0.29, 0.05}, {0.18, 0.13}, {0, 0.16}});
  prop.mark(dark_steel, {0, 0, 0}, {1, 0.01, 1});
  Prop bulb;
  bulb.lathe(white_plastic, {0.17, 0, 0}, 6, {{0, -0.03}, {0.085, 0}});
  for (int place = 0; place < 5; ++place) prop.add(bulb, {0, 0, 0}, {0, place * 72, 0});
  return prop;
}

/// Hinged at the origin and reaching towards `side` in Z. Only the top pane is left.
Prop glazed_door(float side) {
  Prop prop;
  for (const float z : {0.02F, 0.45F}) prop.box(cream_enamel, {0, 0, side * z}, {0.025, 1.1, 0.04});
  for (const float y : {-0.53F, 0.53F})
    prop.box(cream_enamel, {0, y, side * 0.235}, {0.025, 0.04, 0.39});
  prop.box(pale_glass, {0, 0.43, side * 0.235}, {0.008, 0.17, 0.39});
  prop.box(steel, {0.02, -0.1, side * 0.45}, {0.02, 0.1, 0.015});
  return prop;
}

}  // namespace

Prop operating_table() {
  Prop prop;
  prop.box(steel, {0, 0.06, 0}, {1.1, 0.12, 0.55}, 0.04);
  prop.box(dark_steel, {0, 0.42, 0}, {0.36, 0.62, 0.28}, 0.03);
  for (const float y : {0.25F, 0.35F, 0.45F, 0.55F}) prop.mark(rubber, {0, y, 0}, {1, 0.03, 1});
  prop.box(steel, {0, 0.78, 0}, {1.9, 0.07, 0.6}, 0.02);
  prop.box(blue_vinyl, {-0.3, 0.85, 0}, {0.76, 0.08, 0.54}, 0.03);
  prop.cushion(blue_vinyl, {-0.82, 0.87, 0}, {0.24, 0.12, 0.32});
  prop.drape(green_cotton, {.centre{0.5, 0.87, 0},
                            .top_m{0.88, 0.6},
                            .overhang_m{0.12, 0.36},
                            .rumple_m = 0.05,
                            .quads{10, 8}});
  for (const float side : {-1.F, 1.F}) {
    prop.tube(steel, 0.012, {{-0.75, 0.78, side * 0.33}, {0.02, 0.78, side * 0.33}});
    prop.box(walnut, {-0.3, 0.66, side * 0.34}, {0.06, 0.3, 0.012});
  }
  prop.tube(cream_enamel, 0.03,
            {{-0.5, 0.08, -0.2},
             {-0.96, 0.1, -0.3},
             {-0.96, 2.05, -0.3},
             {-0.4, 2.25, -0.1},
             {-0.25, 2.02, -0.02}});
  prop.add(theatre_lamp(), {-0.2, 1.92, 0}, {-20, 0, 22});
  prop.bleed({-0.15, 0.89, 0.08}, 0.3);
  prop.bleed({0.3, 0.88, 0.25}, 0.17);
  prop.bleed({-0.1, 0.12, 0.24}, 0.16);
  return prop;
}

Prop trolley() {
  Prop prop;
  for (const float z : {-0.35F, 0.35F}) {
    prop.tube(steel, 0.013, {{-0.21, 0.1, z}, {-0.21, 0.935, z}, {0.21, 0.935, z}, {0.21, 0.1, z}});
    for (const float x : {-0.21F, 0.21F}) prop.add(castor(0.036), {x, 0, z}, {0, x * z * 400, 0});
  }
  for (const float y : {0.28F, 0.81F}) prop.box(steel, {0, y, 0}, {0.45, 0.035, 0.7}, 0.01);
  prop.mark(green_cotton, {0.02, 0.83, -0.11}, {0.34, 0.02, 0.38});
  Prop scalpel;
  scalpel.box(white_plastic, {0, 0, 0}, {0.18, 0.008, 0.013});
  scalpel.mark(dark_steel, {-0.04, 0, 0}, {0.11, 1, 1});
  for (int place = 0; place < 4; ++place)
    prop.add(scalpel, {0.04, 0.833, -0.25 + place * 0.075}, {0, place * place * 4 - 9, 0});
  prop.lathe(steel, {0.06, 0.828, 0.2}, 10,
             {{0.06, 0}, {0.105, 0.06}, {0.095, 0.06}, {0.07, 0.03}, {0, 0.03}});
  prop.add(bottle(amber_glass, 0.12), {-0.14, 0.828, 0.12});
  prop.add(bottle(pale_glass, 0.22), {0.04, 0.297, -0.2});
  prop.cushion(linen, {0, 0.34, 0.12}, {0.3, 0.1, 0.3});
  prop.bleed({0.06, 0.85, 0.2}, 0.075);
  prop.bleed({0.12, 0.83, -0.08}, 0.06);
  return prop;
}

Prop cabinet() {
  Prop prop;
  prop.box(cream_enamel, {-0.01, 0.38, 0}, {0.42, 0.76, 1}, 0.012);
  prop.mark(rubber, {0, 0.03, 0}, {1, 0.08, 2});
  prop.mark(rubber, {0.2, 0.41, 0}, {0.01, 0.62, 0.93});
  for (const float side : {-1.F, 1.F})
    prop.mark(cream_enamel, {0.2, 0.41, side * 0.231}, {0.02, 0.6, 0.448});
  prop.box(cream_enamel, {-0.205, 1.31, 0}, {0.03, 1.1, 0.94});
  prop.box(cream_enamel, {-0.03, 1.88, 0}, {0.39, 0.04, 1});
  for (const float side : {-1.F, 1.F}) {
    prop.box(cream_enamel, {-0.04, 1.31, side * 0.485}, {0.36, 1.1, 0.03});
    prop.box(steel, {0.212, 0.55, side * 0.05}, {0.025, 0.12, 0.018});
    prop.add(glazed_door(-side), {0.15, 1.31, side * 0.475}, {0, side > 0 ? -7 : 0, 0});
  }
  for (const float y : {1.08F, 1.38F}) prop.box(pale_glass, {-0.04, y, 0}, {0.3, 0.02, 0.94});
  for (const glm::vec2 place : {glm::vec2(0.76, -0.36),
                                {0.76, 0.14},
                                {1.09, -0.14},
                                {1.09, 0.24},
                                {1.09, 0.36},
                                {1.39, -0.33},
                                {1.39, -0.2},
                                {1.39, 0.16}}) {
    prop.add(bottle(place.y > 0.2F ? white_plastic : amber_glass, 0.16F - 0.1F * place.y),
             {0.04, place.x, place.y});
  }
  for (const glm::vec2 place :
       {glm::vec2(0.81, 0.33), {0.81, -0.17}, {1.14, -0.33}, {1.44, 0.33}}) {
    prop.box(paper, {0.02, place.x, place.y}, {0.12, 0.1, 0.15});
    prop.mark(place.y > 0 ? green_plastic : red_plastic, {0, place.x, 0}, {1, 0.03, 1});
  }
  return prop;
}

/// Its trace is flat.
Prop monitor() {
  Prop prop;
  prop.box(grey_enamel, {0, 0.14, 0}, {0.48, 0.05, 0.52}, 0.02);
  for (const float x : {-0.2F, 0.2F}) {
    for (const float z : {-0.22F, 0.22F}) prop.add(castor(0.04), {x, 0, z}, {0, x * z * 600, 0});
  }
  prop.box(steel, {-0.16, 0.65, 0}, {0.07, 1, 0.12});
  prop.box(cream_enamel, {0, 0.5, 0}, {0.42, 0.36, 0.46}, 0.02);
  prop.stripes(rubber, {0.21, 0.44, 0}, {0.02, 0.01, 0.42}, {0, 0.12, 0}, 2);
  prop.stripes(steel, {0.21, 0.39, 0}, {0.02, 0.02, 0.14}, {0, 0.115, 0}, 3);
  prop.box(blue_enamel, {0, 0.9, 0}, {0.34, 0.2, 0.4}, 0.02);
  prop.mark(dark_glass, {0.17, 0.93, 0.07}, {0.02, 0.07, 0.2});
  prop.stripes(red_light, {0.17, 0.93, 0.02}, {0.02, 0.04, 0.025}, {0, 0, 0.045}, 3);
  prop.stripes(paper, {0.17, 0.85, -0.14}, {0.02, 0.025, 0.035}, {0, 0, 0.07}, 5);
  prop.box(beige_plastic, {0, 1.31, 0}, {0.3, 0.38, 0.52}, 0.03);
  prop.stripes(rubber, {-0.04, 1.25, 0}, {0.14, 0.012, 1}, {0, 0.035, 0}, 5);
  prop.mark(dark_glass, {0.15, 1.33, 0.03}, {0.02, 0.26, 0.39});
  prop.mark(green_light, {0.15, 1.38, 0.03}, {0.02, 0.009, 0.35});
  prop.mark(green_light, {0.15, 1.39, 0.16}, {0.02, 0.08, 0.009});
  prop.mark(blue_plastic, {0.15, 1.31, 0.03}, {0.02, 0.009, 0.35});
  prop.stripes(red_light, {0.15, 1.245, -0.12}, {0.02, 0.01, 0.035}, {0, 0, 0.05}, 2);
  prop.stripes(dark_steel, {0.15, 1.22, -0.205}, {0.02, 0.03, 0.035}, {0, 0.055, 0}, 5);
  prop.tube(rubber, 0.007, {{0.1, 1.15, -0.2}, {0.22, 0.75, -0.26}, {0.22, 0.3, -0.2}});
  prop.tube(pale_glass, 0.014,
            {{0.1, 0.9, 0.2}, {0.2, 0.85, 0.26}, {0.23, 0.4, 0.24}, {0.24, 0.62, 0.1}});
  prop.bleed({0.2, 0.66, -0.1}, 0.07);
  return prop;
}

/// A ring on a plinth at the back, and a couch that slides into it from +X.
Prop scanner() {
  Prop gantry;
  gantry.lathe(grey_plastic, {0, 0, 0}, 20,
               {{0.36, 0.2},
                {0.5, 0},
                {0.98, 0},
                {1.05, 0.12},
                {1.05, 1.25},
                {0.96, 1.4},
                {0.6, 1.4},
                {0.36, 1.15},
                {0.36, 0.2}});
  gantry.spot(blue_enamel, {0, 1.4, 0}, {1.44, 1.44, 1.44});
  gantry.spot(beige_plastic, {0, 1.4, 0}, {1.26, 1.44, 1.26});
  gantry.stripes(rubber, {-0.8, 0, 0}, {0.02, 0.02, 0.4}, {0.05, 0, 0}, 5);
  gantry.mark(dark_steel, {0, 0.7, 0}, {0.76, 0.3, 0.76});
  gantry.stripes(grey_enamel, {0, 0.2, 0}, {3, 0.012, 3}, {0, 0.95, 0}, 2);
  gantry.mark(dark_glass, {-0.84, 1.4, 0}, {0.1, 0.1, 0.36});
  gantry.stripes(red_light, {-0.84, 1.4, -0.1}, {0.05, 0.1, 0.035}, {0, 0, 0.065}, 4);
  for (const float z : {-0.83F, 0.83F}) {
    gantry.mark(grey_enamel, {-0.1, 1.4, z}, {0.26, 0.1, 0.13});
    gantry.stripes(paper, {-0.18, 1.4, z}, {0.04, 0.1, 0.08}, {0.08, 0, 0}, 3);
  }
  Prop prop;
  prop.add(gantry, {-1.4, 1.05, 0}, {0, 0, -90});
  prop.box(beige_plastic, {-0.7, 0.33, 0}, {1.06, 0.66, 2.18}, 0.06);
  prop.stripes(rubber, {-0.7, 0.2, 0}, {0.8, 0.018, 3}, {0, 0.06, 0}, 5);
  prop.box(grey_enamel, {0.65, 0.3, 0}, {1.1, 0.6, 0.5});
  prop.stripes(rubber, {0.65, 0.1, 0}, {2, 0.025, 1}, {0, 0.09, 0}, 6);
  prop.box(grey_plastic, {0.65, 0.68, 0}, {1.5, 0.18, 0.66}, 0.05);
  prop.box(blue_vinyl, {0.3, 0.8, 0}, {2.05, 0.07, 0.48}, 0.03);
  prop.stripes(rubber, {0.3, 0.8, 0}, {0.06, 1, 1}, {0.55, 0, 0}, 2);
  // Its cabinets stand in the corners that the couch leaves empty.
  for (const float side : {-1.F, 1.F}) {
    prop.box(cream_enamel, {1.05, 0.47, side * 0.83}, {0.66, 0.94, 0.52}, 0.03);
    prop.mark(dark_glass, {1.05, 0.94, side * 0.83}, {0.4, 0.02, 0.3});
    prop.mark(yellow_plastic, {1.38, 0.75, side * 0.83}, {0.02, 0.16, 0.16});
    prop.spot(rubber, {1.38, 0.75, side * 0.83}, glm::vec3(0.09));
    prop.stripes(rubber, {1.05, 0.15, side * 0.83}, {1, 0.016, 0.36}, {0, 0.06, 0}, 6);
    prop.tube(rubber, 0.028,
              {{0.75, 0.6, side * 0.9}, {0.4, 0.05, side * 1}, {-0.2, 0.4, side * 0.9}});
  }
  prop.bleed({0.2, 0.83, 0.05}, 0.24);
  prop.bleed({0, 1.3, 0.5}, 0.17);
  return prop;
}

}  // namespace zombs::generator::props
