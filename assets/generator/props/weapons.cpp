#include "assets/generator/props/catalogue.hpp"

namespace zombs::generator::props {

using namespace materials;

/// The player's own is never laid out. This is for the pickups of weapons that are like it.
Prop length_of_pipe() {
  Prop prop;
  prop.limb(steel, 8, {{-0.34, 0.025, 0, 0}, {-0.335, 0.025, 0, 0.018}, {0.26, 0.025, 0, 0.018}});
  prop.stripes(rubber, {-0.3, 0.025, 0}, {0.022, 1, 1}, {0.03, 0, 0}, 5);
  prop.limb(cold_steel, 8,
            {{0.245, 0.025, 0, 0},
             {0.25, 0.025, 0, 0.025},
             {0.3, 0.025, 0, 0.023},
             {0.33, 0.025, 0.025, 0.023},
             {0.335, 0.025, 0.08, 0.025},
             {0.335, 0.025, 0.085, 0}});
  prop.bleed({0.27, 0.03, 0}, 0.07);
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

/// A harness, with a grapple on a coil of rope.
Prop hook() {
  Prop prop;
  prop.lathe(orange_plastic, {-0.1, 0, 0}, 12,
             {{0.12, 0}, {0.12, 0.045}, {0.11, 0.045}, {0.11, 0}});
  prop.mark(bright_steel, {-0.22, 0.02, 0}, {0.03, 1, 0.06});
  for (const float side : {-1.F, 1.F})
    prop.tube(rubber, 0.012,
              {{-0.2, 0.04, side * 0.05}, {-0.12, 0.1, side * 0.08}, {0, 0.04, side * 0.04}});
  for (int turn = 0; turn < 3; ++turn)
    prop.ring(linen, {0.02, 0.05 + turn * 0.014, 0}, 0.055, 0.016, 10);
  Prop grapple;
  grapple.lathe(bright_steel, {0, 0, 0}, 6,
                {{0, 0}, {0.02, 0.01}, {0.011, 0.04}, {0.011, 0.2}, {0, 0.23}});
  Prop fluke;
  fluke.limb(bright_steel, 4,
             {{0, 0.19, 0, 0.011},
              {0.04, 0.215, 0, 0.011},
              {0.08, 0.185, 0, 0.011},
              {0.09, 0.14, 0, 0.014},
              {0.08, 0.1, 0, 0}});
  for (const float turn : {60.F, 180.F, 300.F}) grapple.add(fluke, {0, 0, 0}, {0, turn, 0});
  prop.add(grapple, {0.02, 0.07, 0}, {0, 0, -90});
  return prop;
}

/// An aerosol with a lighter taped before its nozzle.
Prop flamethrower() {
  Prop prop = aerosol();
  prop.lathe(rubber, {0, 0.13, 0}, 10, {{0.037, 0}, {0.037, 0.03}});
  prop.box(dark_steel, {0.065, 0.145, 0}, {0.08, 0.012, 0.02});
  prop.add(lighter(), {0.11, 0.115, 0});
  return prop;
}

Prop extinguisher() {
  Prop prop;
  prop.lathe(red_plastic, {0, 0, 0}, 12,
             {{0, 0}, {0.07, 0}, {0.07, 0.3}, {0.055, 0.345}, {0.02, 0.37}});
  prop.mark(rubber, {0, 0, 0}, {1, 0.05, 1});
  prop.mark(white_plastic, {0, 0.18, 0}, {0.09, 0.13, 1});
  prop.stripes(rubber, {0, 0.145, 0}, {0.06, 0.009, 1}, {0, 0.024, 0}, 4);
  prop.lathe(brass, {0, 0.365, 0}, 6, {{0.02, 0}, {0.02, 0.05}, {0, 0.05}});
  for (const float y : {0.385F, 0.45F})
    prop.tube(dark_steel, 0.009, {{0.01, 0.41, 0}, {-0.11, y, 0}});
  prop.tube(rubber, 0.01, {{0, 0.39, 0}, {0.1, 0.39, 0}, {0.105, 0.24, 0}});
  prop.lathe(rubber, {0.105, 0.11, 0}, 8, {{0, 0.01}, {0.033, 0}, {0.012, 0.14}});
  prop.add(dial(0.018), {0, 0.39, 0.02}, {0, -90, 0});
  return prop;
}

/// A can, with a flame on each side.
Prop fuel() {
  Prop prop;
  prop.box(red_plastic, {0, 0.11, 0}, {0.19, 0.22, 0.085}, 0.014);
  prop.mark(yellow_plastic, {0, 0.11, 0}, {0.12, 0.13, 1});
  prop.spot(rubber, {0, 0.09, 0}, {0.07, 0.06, 9});
  prop.spot(rubber, {0.004, 0.12, 0}, {0.028, 0.09, 9});
  prop.spot(rubber, {-0.024, 0.11, 0}, {0.014, 0.055, 9});
  prop.spot(yellow_plastic, {0, 0.083, 0}, {0.022, 0.04, 9});
  prop.tube(steel, 0.009, {{-0.075, 0.21, 0}, {-0.07, 0.26, 0}, {0.015, 0.26, 0}, {0.02, 0.21, 0}});
  prop.limb(rubber, 6, {{0.055, 0.21, 0, 0.02}, {0.065, 0.245, 0, 0.018}, {0.11, 0.285, 0, 0.009}});
  return prop;
}

/// A bottle with a rag in its neck.
Prop bomb() {
  Prop prop;
  prop.lathe(pale_glass, {0, 0, 0}, 10,
             {{0, 0}, {0.045, 0}, {0.045, 0.14}, {0.018, 0.19}, {0.016, 0.25}});
  prop.mark(orange_plastic, {0, 0.05, 0}, {1, 0.13, 1});
  prop.mark(paper, {0, 0.07, 0}, {0.055, 0.06, 1});
  prop.limb(linen, 5,
            {{0, 0.24, 0, 0.017},
             {0.004, 0.275, 0, 0.025},
             {0.04, 0.28, 0.005, 0.017},
             {0.06, 0.23, 0, 0.024},
             {0.066, 0.16, 0.01, 0}});
  prop.mark(charcoal, {0.06, 0.17, 0}, {0.06, 0.05, 1});
  return prop;
}

/// A glowing core in a cage of coils, on three claws.
Prop gravity_bomb() {
  Prop prop;
  prop.lathe(violet_light, {0, 0.035, 0}, 10,
             {{0, 0}, {0.04, 0.015}, {0.06, 0.06}, {0.04, 0.105}, {0, 0.12}});
  prop.lathe(dark_steel, {0, 0.02, 0}, 10, {{0, 0}, {0.05, 0}, {0.056, 0.03}, {0.046, 0.04}});
  prop.lathe(dark_steel, {0, 0.14, 0}, 10,
             {{0.036, 0}, {0.036, 0.015}, {0.015, 0.028}, {0, 0.028}});
  prop.spot(violet_light, {0, 0.168, 0}, glm::vec3(0.022));
  prop.ring(copper, {0, 0.095, 0}, 0.07, 0.02, 12);
  Prop claw;
  claw.limb(bright_steel, 4,
            {{0.115, 0, 0, 0},
             {0.1, 0.035, 0, 0.009},
             {0.066, 0.05, 0, 0.009},
             {0.078, 0.095, 0, 0.008},
             {0.06, 0.14, 0, 0.008},
             {0.025, 0.158, 0, 0.008}});
  for (const float turn : {0.F, 120.F, 240.F}) prop.add(claw, {0, 0, 0}, {0, turn, 0});
  return prop;
}

/// A pager.
Prop lure() {
  Prop prop;
  prop.box(grey_enamel, {0, 0.014, 0}, {0.07, 0.028, 0.11}, 0.008);
  prop.mark(rubber, {-0.01, 0.028, 0}, {0.034, 0.004, 0.09});
  prop.mark(green_light, {-0.01, 0.028, 0}, {0.026, 0.004, 0.08});
  prop.stripes(rubber, {-0.01, 0.028, -0.026}, {0.014, 0.004, 0.007}, {0, 0, 0.013}, 5);
  prop.stripes(paper, {0.018, 0.028, -0.008}, {0.01, 0.004, 0.013}, {0, 0, 0.02}, 3);
  prop.spot(red_light, {0.018, 0.028, -0.033}, glm::vec3(0.014));
  prop.box(rubber, {-0.005, -0.003, 0}, {0.065, 0.006, 0.03});
  return prop;
}

/// A syringe, pointing along +X.
Prop adrenaline() {
  Prop syringe;
  syringe.lathe(white_plastic, {0, 0, 0}, 8,
                {{0, 0}, {0.016, 0}, {0.016, 0.11}, {0.005, 0.122}, {0.004, 0.135}});
  syringe.mark(yellow_plastic, {0, 0.075, 0}, {1, 0.07, 1});
  syringe.mark(rubber, {0, 0.038, 0}, {1, 0.008, 1});
  syringe.stripes(rubber, {0, 0.055, 0}, {1, 0.003, 0.012}, {0, 0.012, 0}, 5);
  syringe.mark(red_plastic, {0, 0.13, 0}, {1, 0.022, 1});
  syringe.limb(bright_steel, 3, {{0, 0.13, 0, 0.003}, {0, 0.19, 0, 0.0015}});
  syringe.box(white_plastic, {0, 0, 0}, {0.026, 0.005, 0.062});
  syringe.lathe(red_plastic, {0, -0.055, 0}, 6,
                {{0, 0}, {0.018, 0}, {0.006, 0.006}, {0.006, 0.055}});
  Prop prop;
  prop.add(syringe, {-0.065, 0.016, 0}, {0, 0, -90});
  return prop;
}

/// A vial of glowing tracer.
Prop xray() {
  Prop prop;
  prop.lathe(green_light, {0, 0, 0}, 10,
             {{0, 0}, {0.032, 0}, {0.032, 0.09}, {0.018, 0.105}, {0.018, 0.115}});
  prop.mark(pale_glass, {0, 0.11, 0}, {1, 0.04, 1});
  prop.mark(yellow_plastic, {0, 0.045, 0}, {0.04, 0.04, 1});
  for (const glm::vec2 leaf : {glm::vec2(0, 0.035), {-0.009, 0.051}, {0.009, 0.051}})
    prop.spot(rubber, {leaf.x, leaf.y, 0}, {0.013, 0.013, 9});
  prop.lathe(bright_steel, {0, 0.112, 0}, 10, {{0.023, 0}, {0.023, 0.018}, {0, 0.018}});
  prop.spot(red_plastic, {0, 0.13, 0}, glm::vec3(0.022));
  return prop;
}

}  // namespace zombs::generator::props
