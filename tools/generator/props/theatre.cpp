#include "tools/generator/props/catalogue.hpp"

namespace zombs::props {

using namespace finishes;

namespace {

/// Someone lying on their back, head towards -X.
std::vector<Lump> covered_body() {
  return {{{-0.73, 0}, {0.135, 0.115}, 0.2},   {{-0.33, 0}, {0.21, 0.22}, 0.19},
          {{0, 0}, {0.25, 0.19}, 0.15},        {{0.38, -0.12}, {0.34, 0.085}, 0.12},
          {{0.38, 0.12}, {0.34, 0.085}, 0.13}, {{0.77, -0.12}, {0.085, 0.085}, 0.18},
          {{0.77, 0.12}, {0.085, 0.085}, 0.17}};
}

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

Prop gurney() {
  Prop prop;
  for (const float x : {-0.7F, 0.7F}) {
    prop.tube(steel, 0.02, {{x, 0.17, -0.26}, {x, 0.68, -0.26}, {x, 0.68, 0.26}, {x, 0.17, 0.26}});
    for (const float z : {-0.26F, 0.26F}) prop.add(castor(0.06), {x, 0, z}, {0, x * z * 150, 0});
  }
  prop.box(dark_steel, {0, 0.25, 0}, {1.42, 0.025, 0.52});
  prop.box(steel, {0, 0.71, 0}, {1.8, 0.05, 0.56});
  prop.tube(steel, 0.016,
            {{-0.88, 0.7, -0.25}, {-0.98, 0.88, -0.25}, {-0.98, 0.88, 0.25}, {-0.88, 0.7, 0.25}});
  prop.drape(linen, {.centre{0, 0.77, 0},
                     .top_m{1.84, 0.6},
                     .overhang_m{0.14, 0.25},
                     .rumple_m = 0.014,
                     .quads{26, 12},
                     .lumps = covered_body()});
  prop.tube(dead_skin, 0.034, {{-0.36, 0.82, 0.22}, {-0.17, 0.77, 0.375}, {-0.11, 0.5, 0.385}});
  prop.box(dead_skin, {-0.11, 0.47, 0.385}, {0.085, 0.11, 0.04}, 0.017);
  for (const float x : {-0.14F, -0.11F, -0.08F})
    prop.tube(dead_skin, 0.012, {{x, 0.43, 0.385}, {x * 1.2F + 0.02F, 0.34, 0.36}});
  prop.bleed({-0.27, 0.93, 0.1}, 0.16);

  prop.bleed({-0.11, 0.36, 0.38}, 0.06);
  return prop;
}

Prop body_bag() {
  Prop prop;
  std::vector<Lump> lumps = covered_body();
  lumps.push_back({{-0.2, 0}, {0.75, 0.24}, 0.15});
  lumps.push_back({{0.5, 0}, {0.38, 0.2}, 0.14});
  prop.drape(tarpaulin, {.centre{0, 0.04, 0},
                         .top_m{1.84, 0.54},
                         .overhang_m{0.04, 0.04},
                         .rumple_m = 0.02,
                         .quads{22, 12},
                         .lumps = lumps});
  prop.mark(steel, {0, 0.2, 0}, {1.7, 0.4, 0.014});
  prop.mark(paper, {-0.35, 0.2, 0.11}, {0.15, 0.4, 0.09});
  for (const float x : {-0.55F, 0.05F, 0.58F}) prop.mark(cardboard, {x, 0.2, 0}, {0.04, 0.5, 1});
  prop.bleed({-0.2, 0.05, 0.26}, 0.17);
  return prop;
}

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

}  // namespace zombs::props
