#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

namespace {

/// Someone lying on their back, head towards -X.
std::vector<Lump> covered_body() {
  return {{{-0.73, 0}, {0.135, 0.115}, 0.2},   {{-0.33, 0}, {0.21, 0.22}, 0.19},
          {{0, 0}, {0.25, 0.19}, 0.15},        {{0.38, -0.12}, {0.34, 0.085}, 0.12},
          {{0.38, 0.12}, {0.34, 0.085}, 0.13}, {{0.77, -0.12}, {0.085, 0.085}, 0.18},
          {{0.77, 0.12}, {0.085, 0.085}, 0.17}};
}

/// From the shoulder to the fingertips, with the palm down.
void add_arm(Prop& prop, glm::vec3 shoulder, glm::vec3 elbow, glm::vec3 wrist) {
  prop.limb(
      dead_skin, 6,
      {{shoulder, 0.05}, {elbow, 0.041}, {glm::mix(elbow, wrist, 0.3F), 0.043}, {wrist, 0.026}});
  const glm::vec3 along = glm::normalize(wrist - elbow);
  const glm::vec3 across = glm::normalize(glm::cross(along, {0.1F, 1, 0}));
  prop.limb(dead_skin, 4,
            {{wrist, 0.026}, {wrist + along * 0.06F, 0.04}, {wrist + along * 0.1F, 0}});
  for (const float finger : {-1.5F, -0.5F, 0.5F, 1.5F}) {
    prop.limb(dead_skin, 3,
              {{wrist + along * 0.06F + across * finger * 0.016F, 0.014},
               {wrist + along * 0.17F + across * finger * 0.028F, 0.008}});
  }
}

/// From the hip to the toes.
void add_leg(Prop& prop, glm::vec3 hip, glm::vec3 knee, glm::vec3 ankle, glm::vec3 toes) {
  prop.limb(dead_skin, 6,
            {{hip, 0.085}, {knee, 0.052}, {glm::mix(knee, ankle, 0.35F), 0.06}, {ankle, 0.033}});
  const glm::vec3 foot = toes - ankle;
  prop.limb(dead_skin, 5,
            {{ankle - foot * 0.3F, 0},
             {ankle - foot * 0.1F, 0.042},
             {ankle + foot * 0.8F, 0.036},
             {toes, 0}});
}

/// Wrapped in a sheet and tied, with its head towards -X.
Prop shrouded_body(const Material& sheet) {
  Prop prop;
  prop.hull(sheet, 8, 0.8F,
            {{-0.9, 0.1, 0.1, 0},
             {-0.85, 0.02, 0.2, 0.19},
             {-0.71, 0.01, 0.22, 0.21},
             {-0.63, 0.03, 0.15, 0.16},
             {-0.53, 0, 0.24, 0.52},
             {0, 0, 0.22, 0.46},
             {0.68, 0, 0.12, 0.24},
             {0.84, 0, 0.24, 0.27},
             {0.88, 0.1, 0.1, 0}});
  for (const float x : {-0.63F, -0.15F, 0.3F, 0.66F}) prop.mark(walnut, {x, 0, 0}, {0.025, 1, 1});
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

Prop body_pile() {
  Prop prop;
  prop.cushion(tarpaulin, {0, 0.36, 0}, {1.5, 0.36, 0.6});  // The dark between them.
  prop.add(shrouded_body(tarpaulin), {0.04, 0, 0.45}, {0, 2, 0});
  prop.add(shrouded_body(green_cotton), {-0.05, 0, 0}, {0, 180, 0});
  prop.add(shrouded_body(linen), {0, 0, -0.45}, {0, -3, 0});
  prop.add(shrouded_body(linen), {-0.02, 0.24, 0.35}, {22, 3, 2});
  prop.add(shrouded_body(pale_gown), {0.03, 0.24, -0.36}, {18, 182, -2});
  prop.add(shrouded_body(linen), {0.02, 0.5, 0.2}, {-20, 174, -2});
  prop.add(shrouded_body(tarpaulin), {-0.02, 0.48, -0.2}, {-18, -4, 2});
  prop.add(shrouded_body(linen), {0, 0.73, 0}, {5, 14, 2});
  add_arm(prop, {-0.4, 0.55, 0.35}, {-0.34, 0.47, 0.64}, {-0.38, 0.26, 0.69});
  add_arm(prop, {0.5, 0.45, 0}, {0.84, 0.47, 0.02}, {0.91, 0.27, 0.1});
  add_leg(prop, {-0.2, 0.36, 0}, {-0.55, 0.36, 0}, {-0.88, 0.3, -0.03}, {-0.93, 0.48, -0.08});
  prop.bleed({-0.3, 0.92, 0.1}, 0.22);
  prop.bleed({0.3, 0.55, 0.55}, 0.25);
  prop.bleed({0.1, 0.3, -0.62}, 0.28);
  return prop;
}

/// Six hatches, less one: feet show on the tray where it was.
Prop morgue_drawers() {
  Prop hatch;
  hatch.box(steel, {0, 0, 0}, {0.05, 0.56, 0.62}, 0.018);
  hatch.mark(dark_steel, {0.025, 0.14, 0}, {0.02, 0.11, 0.19});
  hatch.mark(paper, {0.025, 0.14, 0}, {0.02, 0.085, 0.16});
  hatch.stripes(rubber, {0.025, 0.125, 0}, {0.02, 0.009, 0.11}, {0, 0.03, 0}, 2);
  hatch.box(dark_steel, {0.045, -0.04, 0.2}, {0.04, 0.05, 0.2});
  for (const float y : {-0.17F, 0.17F}) hatch.box(dark_steel, {0.02, y, -0.29}, {0.04, 0.06, 0.11});
  Prop prop;
  prop.box(cold_steel, {-0.06, 1.1, 0}, {0.78, 2.2, 1.5});
  // The ends of a row are in plain view: riveted sheets, louvres and a warning.
  for (const float z : {-0.75F, 0.75F}) {
    prop.stripes(rubber, {-0.06, 0.77, z}, {0.78, 0.014, 0.02}, {0, 0.64, 0}, 3);
    for (const float x : {-0.41F, 0.29F}) {
      prop.mark(steel, {x, 1.1, z}, {0.07, 2.2, 0.02});
      prop.stripes(rubber, {x, 0.2, z}, glm::vec3(0.022), {0, 0.16, 0}, 13);
    }
    prop.mark(steel, {-0.06, 0.42, z}, {0.48, 0.4, 0.02});
    prop.stripes(rubber, {-0.06, 0.28, z}, {0.42, 0.028, 0.02}, {0, 0.056, 0}, 6);
    prop.mark(yellow_enamel, {-0.06, 1.72, z}, {0.24, 0.3, 0.02});
    prop.spot(rubber, {-0.06, 1.77, z}, glm::vec3(0.14));
    prop.spot(yellow_enamel, {-0.06, 1.77, z}, glm::vec3(0.08));
    prop.stripes(rubber, {-0.06, 1.62, z}, {0.18, 0.016, 0.02}, {0, 0.036, 0}, 2);
  }
  prop.mark(rubber, {0, 0.04, 0}, {1, 0.12, 2});
  prop.stripes(dark_steel, {0.33, 2.1, 0}, {0.02, 0.014, 0.8}, {0, 0.03, 0}, 3);
  std::vector<glm::vec3> places;
  for (const float y : {0.45F, 1.09F, 1.73F}) {
    for (const float z : {-0.36F, 0.36F}) places.emplace_back(0.355F, y, z);
  }
  for (const glm::vec3 place : places) prop.mark(rubber, place, {0.08, 0.59, 0.65});
  const glm::vec3 open = places[2];
  for (const glm::vec3 place : places) {
    if (place != open) prop.add(hatch, place);
  }
  prop.box(steel, open + glm::vec3(0.03, -0.23, 0), {0.14, 0.035, 0.54});
  for (const float side : {-1.F, 1.F}) {
    const glm::vec3 heel = open + glm::vec3(0.02, -0.21, side * 0.06);
    prop.limb(dead_skin, 6,
              {{heel, 0.03},
               {heel + glm::vec3(0, 0.05, 0), 0.042},
               {heel + glm::vec3(0.02, 0.19, side * 0.04), 0.045},
               {heel + glm::vec3(0.02, 0.2, side * 0.04), 0}});
    for (const float toe : {0.F, 1.F, 2.F, 3.F}) {
      const glm::vec3 root =
          heel + glm::vec3(0.03, 0.18 - toe * 0.008, side * (0.01 + toe * 0.021));
      prop.limb(dead_skin, 4,
                {{root, 0.014},
                 {root + glm::vec3(0, 0.05, 0), 0.012},
                 {root + glm::vec3(0, 0.06, 0), 0}});
    }
  }
  prop.box(paper, open + glm::vec3(0.09, -0.07, 0.08), {0.01, 0.09, 0.05});
  prop.bleed({0.36, 0.8, -0.3}, 0.14);
  prop.bleed({0.38, 1.55, 0.45}, 0.08);
  return prop;
}

Prop autopsy_table() {
  Prop prop;
  prop.box(dark_steel, {0, 0.03, 0}, {1.1, 0.06, 0.56}, 0.02);
  prop.box(steel, {0, 0.42, 0}, {0.8, 0.76, 0.42}, 0.04);
  prop.mark(dark_steel, {0, 0.42, 0}, {0.5, 0.46, 1});
  prop.mark(steel, {0, 0.42, 0}, {0.48, 0.44, 1});
  prop.box(steel, {0, 0.82, 0}, {2.04, 0.1, 0.74});
  prop.stripes(dark_steel, {-0.1, 0.87, -0.24}, {1.5, 0.01, 0.012}, {0, 0, 0.12}, 5);
  prop.spot(dark_steel, {0.8, 0.87, 0}, glm::vec3(0.17));
  prop.spot(rubber, {0.8, 0.87, 0}, glm::vec3(0.1));
  prop.tube(steel, 0.029,
            {{0, 0.89, 0.37},
             {1.02, 0.89, 0.37},
             {1.02, 0.89, -0.37},
             {-1.02, 0.89, -0.37},
             {-1.02, 0.89, 0.37},
             {0, 0.89, 0.37}});
  prop.box(rubber, {-0.78, 0.91, 0}, {0.12, 0.08, 0.22}, 0.025);
  prop.tube(steel, 0.014,
            {{0.97, 0.87, -0.2}, {0.97, 1.22, -0.2}, {0.82, 1.22, -0.08}, {0.82, 1.12, -0.08}});
  prop.tube(
      orange_plastic, 0.012,
      {{0.96, 0.9, 0.2}, {0.8, 0.95, 0.39}, {0.65, 0.4, 0.4}, {0.4, 0.93, 0.39}, {0.3, 0.89, 0.2}});
  prop.tube(dark_steel, 0.029, {{0.8, 0.78, 0}, {0.8, 0.5, 0}, {0.4, 0.45, 0}});
  prop.bleed({-0.25, 0.87, 0}, 0.3);
  prop.bleed({0.3, 0.87, 0.05}, 0.16);
  prop.bleed({0.7, 0.87, 0}, 0.13);
  return prop;
}

}  // namespace zombs::generator::props
