#include "render/ui/hud/icons.hpp"

#include "levels/geometry/directions.hpp"
#include "render/canvas/sketch.hpp"
#include "render/scene/style/palette.hpp"

namespace zombs {
namespace {

/// Icons are drawn from -12 to 12.
constexpr float icon_side = 24;

/// For the holes and the markings of an icon in `ink`.
Ink hollow(Ink ink) {
  return {0.03F, 0.04F, 0.05F, std::min(2 * ink.a, 1.0F)};
}

void sketch_pipe(Sketch pen, std::int32_t tier, Ink ink) {
  pen.angle = pi / 4;
  pen.box({-1.6F, -11}, {1.6F, 14}, ink);
  pen.box({-2.6F, 7}, {2.6F, 9}, ink);
  pen.box({-2.6F, -13.5F}, {2.6F, -8}, ink);
  if (tier < 2) return pen.box({2, -13}, {6.5F, -9}, ink);
  for (const float side : {-1.0F, 1.0F}) {
    if (tier == 2) {
      for (const float y : {-9.0F, -3.0F})
        pen.shape({{side, y + 3}, {side, y - 1}, {8 * side, y - 4}}, ink);
    } else {
      pen.line({{4.5F * side, -13}, {7.5F * side, -9}, {4.5F * side, -7}, {7.5F * side, -2}}, 1.5F,
               ink);
    }
  }
}

void sketch_flame(const Sketch& pen, Ink ink) {
  pen.blob({{1, -12}, {1, -12}, {4, -4}, {10, 2}, {7, 12}, {-7, 12}, {-10, 3}, {-2, -4}}, ink);
  pen.shape({{-7, -6}, {-2, 0}, {-7.8F, 4}}, ink);
  pen.blob({{0.5F, 1}, {0.5F, 1}, {5, 7}, {2, 11}, {-2, 11}, {-4.5F, 7}}, hollow(ink));
}

void sketch_extinguisher(const Sketch& pen, Ink ink) {
  pen.oval({2, -2}, {5, 5}, ink);
  pen.box({-3, -2}, {7, 12}, ink);
  pen.box({0.5F, -11}, {3.5F, -6}, ink);
  pen.line({{9, -11.5F}, {2, -9.5F}, {-4, -9}, {-7, -5}}, 1.7F, ink);
  pen.shape({{-8, -5}, {-6, -5}, {-4.8F, 3}, {-9.6F, 3}}, ink);
  pen.box({-1, 1}, {5, 6}, hollow(ink));
}

void sketch_bottle(Sketch pen, Ink ink) {
  pen.angle = 0.4F;
  pen.shape({{-1.7F, -3}, {1.7F, -3}, {4.6F, 1}, {4.6F, 12}, {-4.6F, 12}, {-4.6F, 1}}, ink);
  pen.box({-1.7F, -7}, {1.7F, -2}, ink);
  pen.blob({{-5, -14}, {-5, -14}, {2, -12}, {3, -7.5F}, {-3, -7.5F}}, ink);
  pen.box({-2.8F, 4}, {2.8F, 8}, hollow(ink));
}

void sketch_laser(const Sketch& pen, Ink ink) {
  pen.shape({{-12, -6}, {1, -6}, {5, -4}, {5, -2}, {1, 0}, {-12, 0}}, ink);
  pen.shape({{-9, -1}, {-4, -1}, {-6, 9}, {-11, 9}}, ink);
  pen.box({6.5F, -3.7F}, {13, -2.3F}, ink);
  for (const float side : {-1.0F, 1.0F})
    pen.line({{8, -3 + 3 * side}, {10.5F, -3 + 6 * side}}, 1.2F, ink);
}

void sketch_pager(const Sketch& pen, Ink ink) {
  pen.box({-10, -3}, {10, 10}, ink);
  pen.box({-8, -1}, {8, 4}, hollow(ink));
  for (const float x : {-6.0F, -2.0F, 6.0F}) pen.oval({x, 7}, {1.3F, 1.3F}, hollow(ink));
  for (const float x : {-5.0F, 0.0F, 5.0F}) pen.line({{x, -6}, {1.5F * x, -10}}, 1.5F, ink);
}

void sketch_syringe(Sketch pen, Ink ink) {
  pen.angle = pi / 4;
  pen.box({-3, -6}, {3, 6}, ink);
  pen.box({-1.5F, -4}, {1.5F, 0}, hollow(ink));
  pen.box({-5, -7.5F}, {5, -5.5F}, ink);
  pen.box({-1, -12}, {1, -7}, ink);
  pen.box({-3.5F, -13.5F}, {3.5F, -11.5F}, ink);
  pen.shape({{-1.2F, 6}, {1.2F, 6}, {0.4F, 15}, {-0.4F, 15}}, ink);
}

void sketch_ribs(const Sketch& pen, Ink ink) {
  pen.box({-1.2F, -11}, {1.2F, 11}, ink);
  for (const float side : {-1.0F, 1.0F}) {
    for (const Point tip : {Point(8, -5), Point(10, 0), Point(10, 5), Point(8, 9.5F)}) {
      pen.line(
          {{2.8F * side, tip.y - 3.5F}, {(tip.x - 3) * side, tip.y - 3}, {tip.x * side, tip.y}},
          1.9F, ink);
    }
  }
}

void sketch_hook(const Sketch& pen, Ink ink) {
  pen.line({{3, -11}, {3, 1}, {7, 5}, {5, 10}, {-2, 11}, {-6, 7}, {-6, 2}}, 2.6F, ink);
}

}  // namespace

void draw_weapon_icon(Canvas& canvas, WeaponKind kind, std::int32_t tier, Point centre, float size,
                      Ink ink) {
  const Sketch pen{canvas, centre, size / icon_side};
  switch (kind) {
    case WeaponKind::melee: return sketch_pipe(pen, tier, ink);
    case WeaponKind::laser: return sketch_laser(pen, ink);
    case WeaponKind::hook: return sketch_hook(pen, ink);
    case WeaponKind::flamethrower: return sketch_flame(pen, ink);
    case WeaponKind::extinguisher: return sketch_extinguisher(pen, ink);
    case WeaponKind::bomb: return sketch_bottle(pen, ink);
    case WeaponKind::lure: return sketch_pager(pen, ink);
    case WeaponKind::adrenaline: return sketch_syringe(pen, ink);
    case WeaponKind::xray: return sketch_ribs(pen, ink);
  }
}

void draw_key_icon(Canvas& canvas, Point centre, float size, Ink ink) {
  const Sketch pen{canvas, centre, size / icon_side};
  pen.oval({-7, 0}, {5.4F, 5.4F}, ink);
  pen.oval({-8, 0}, {2, 2}, hollow(ink));
  pen.box({-2, -1.4F}, {12, 1.4F}, ink);
  for (const float tooth : {5.0F, 9.4F}) pen.box({tooth, 1.2F}, {tooth + 2.6F, 5}, ink);
}

void draw_padlock_icon(Canvas& canvas, Point centre, float size, Ink ink) {
  const Sketch pen{canvas, centre, size / icon_side};
  pen.line({{-5, -2}, {-5, -7}, {-2, -10.5F}, {2, -10.5F}, {5, -7}, {5, -2}}, 3, ink);
  pen.box({-9, -2}, {9, 11}, ink);
  pen.oval({0, 4}, {2.2F, 2.8F}, hollow(ink));
}

Ink ink_of(Item item) {
  return {glm::mix(look_of(item).colour, Vec3(1), 0.15F), 1};
}

}  // namespace zombs
