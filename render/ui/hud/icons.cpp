#include "render/ui/hud/icons.hpp"

#include "levels/geometry/directions.hpp"
#include "render/canvas/sketch.hpp"

namespace zombs::render::ui {
namespace {

/// Icons are drawn from -12 to 12.
constexpr float icon_side = 24;

/// For the holes and the markings of an icon in `colour`.
canvas::Rgba hollow(canvas::Rgba colour) {
  return {0.03F, 0.04F, 0.05F, std::min(2 * colour.a, 1.0F)};
}

void sketch_pipe(canvas::Sketch pen, std::int32_t tier, canvas::Rgba colour) {
  pen.angle = levels::pi / 4;
  pen.box({-1.6F, -11}, {1.6F, 14}, colour);
  pen.box({-2.6F, 7}, {2.6F, 9}, colour);
  pen.box({-2.6F, -13.5F}, {2.6F, -8}, colour);
  if (tier < 2) return pen.box({2, -13}, {6.5F, -9}, colour);
  for (const float side : {-1.0F, 1.0F}) {
    if (tier == 2) {
      for (const float y : {-9.0F, -3.0F})
        pen.shape({{side, y + 3}, {side, y - 1}, {8 * side, y - 4}}, colour);
    } else {
      pen.line({{4.5F * side, -13}, {7.5F * side, -9}, {4.5F * side, -7}, {7.5F * side, -2}}, 1.5F,
               colour);
    }
  }
}

void sketch_flame(const canvas::Sketch& pen, canvas::Rgba colour) {
  pen.blob({{1, -12}, {1, -12}, {4, -4}, {10, 2}, {7, 12}, {-7, 12}, {-10, 3}, {-2, -4}}, colour);
  pen.shape({{-7, -6}, {-2, 0}, {-7.8F, 4}}, colour);
  pen.blob({{0.5F, 1}, {0.5F, 1}, {5, 7}, {2, 11}, {-2, 11}, {-4.5F, 7}}, hollow(colour));
}

void sketch_extinguisher(const canvas::Sketch& pen, canvas::Rgba colour) {
  pen.oval({2, -2}, {5, 5}, colour);
  pen.box({-3, -2}, {7, 12}, colour);
  pen.box({0.5F, -11}, {3.5F, -6}, colour);
  pen.line({{9, -11.5F}, {2, -9.5F}, {-4, -9}, {-7, -5}}, 1.7F, colour);
  pen.shape({{-8, -5}, {-6, -5}, {-4.8F, 3}, {-9.6F, 3}}, colour);
  pen.box({-1, 1}, {5, 6}, hollow(colour));
}

void sketch_bottle(canvas::Sketch pen, canvas::Rgba colour) {
  pen.angle = 0.4F;
  pen.shape({{-1.7F, -3}, {1.7F, -3}, {4.6F, 1}, {4.6F, 12}, {-4.6F, 12}, {-4.6F, 1}}, colour);
  pen.box({-1.7F, -7}, {1.7F, -2}, colour);
  pen.blob({{-5, -14}, {-5, -14}, {2, -12}, {3, -7.5F}, {-3, -7.5F}}, colour);
  pen.box({-2.8F, 4}, {2.8F, 8}, hollow(colour));
}

void sketch_gun(const canvas::Sketch& pen, canvas::Rgba colour) {
  pen.shape({{-12, -6}, {1, -6}, {5, -4}, {5, -2}, {1, 0}, {-12, 0}}, colour);
  pen.shape({{-9, -1}, {-4, -1}, {-6, 9}, {-11, 9}}, colour);
  pen.box({6.5F, -3.7F}, {13, -2.3F}, colour);
  for (const float side : {-1.0F, 1.0F})
    pen.line({{8, -3 + 3 * side}, {10.5F, -3 + 6 * side}}, 1.2F, colour);
}

void sketch_pager(const canvas::Sketch& pen, canvas::Rgba colour) {
  pen.box({-10, -3}, {10, 10}, colour);
  pen.box({-8, -1}, {8, 4}, hollow(colour));
  for (const float x : {-6.0F, -2.0F, 6.0F}) pen.oval({x, 7}, {1.3F, 1.3F}, hollow(colour));
  for (const float x : {-5.0F, 0.0F, 5.0F}) pen.line({{x, -6}, {1.5F * x, -10}}, 1.5F, colour);
}

void sketch_syringe(canvas::Sketch pen, canvas::Rgba colour) {
  pen.angle = levels::pi / 4;
  pen.box({-3, -6}, {3, 6}, colour);
  pen.box({-1.5F, -4}, {1.5F, 0}, hollow(colour));
  pen.box({-5, -7.5F}, {5, -5.5F}, colour);
  pen.box({-1, -12}, {1, -7}, colour);
  pen.box({-3.5F, -13.5F}, {3.5F, -11.5F}, colour);
  pen.shape({{-1.2F, 6}, {1.2F, 6}, {0.4F, 15}, {-0.4F, 15}}, colour);
}

void sketch_ribs(const canvas::Sketch& pen, canvas::Rgba colour) {
  pen.box({-1.2F, -11}, {1.2F, 11}, colour);
  for (const float side : {-1.0F, 1.0F}) {
    for (const canvas::Point tip : {canvas::Point(8, -5), canvas::Point(10, 0),
                                    canvas::Point(10, 5), canvas::Point(8, 9.5F)}) {
      pen.line(
          {{2.8F * side, tip.y - 3.5F}, {(tip.x - 3) * side, tip.y - 3}, {tip.x * side, tip.y}},
          1.9F, colour);
    }
  }
}

void sketch_hook(const canvas::Sketch& pen, canvas::Rgba colour) {
  pen.line({{3, -11}, {3, 1}, {7, 5}, {5, 10}, {-2, 11}, {-6, 7}, {-6, 2}}, 2.6F, colour);
}

/// A bomb on a ceiling, and all else falling up to it.
void sketch_gravity(const canvas::Sketch& pen, canvas::Rgba colour) {
  pen.box({-12, -12}, {12, -9.5F}, colour);
  pen.oval({0, -5}, {5, 5}, colour);
  pen.oval({0, -5}, {2, 2}, hollow(colour));
  for (const float y : {3.0F, 8.0F}) pen.line({{-8, y + 4}, {0, y}, {8, y + 4}}, 2.2F, colour);
}

}  // namespace

void draw_weapon_icon(canvas::Canvas& canvas, WeaponIcon icon, std::int32_t tier,
                      canvas::Point centre, float size, canvas::Rgba colour) {
  const canvas::Sketch pen{canvas, centre, size / icon_side};
  switch (icon) {
    case WeaponIcon::pipe: return sketch_pipe(pen, tier, colour);
    case WeaponIcon::gun: return sketch_gun(pen, colour);
    case WeaponIcon::hook: return sketch_hook(pen, colour);
    case WeaponIcon::flame: return sketch_flame(pen, colour);
    case WeaponIcon::extinguisher: return sketch_extinguisher(pen, colour);
    case WeaponIcon::bottle: return sketch_bottle(pen, colour);
    case WeaponIcon::pager: return sketch_pager(pen, colour);
    case WeaponIcon::syringe: return sketch_syringe(pen, colour);
    case WeaponIcon::ribs: return sketch_ribs(pen, colour);
    case WeaponIcon::gravity: return sketch_gravity(pen, colour);
  }
}

void draw_key_icon(canvas::Canvas& canvas, canvas::Point centre, float size, canvas::Rgba colour) {
  const canvas::Sketch pen{canvas, centre, size / icon_side};
  pen.oval({-7, 0}, {5.4F, 5.4F}, colour);
  pen.oval({-8, 0}, {2, 2}, hollow(colour));
  pen.box({-2, -1.4F}, {12, 1.4F}, colour);
  for (const float tooth : {5.0F, 9.4F}) pen.box({tooth, 1.2F}, {tooth + 2.6F, 5}, colour);
}

void draw_padlock_icon(canvas::Canvas& canvas, canvas::Point centre, float size,
                       canvas::Rgba colour) {
  const canvas::Sketch pen{canvas, centre, size / icon_side};
  pen.line({{-5, -2}, {-5, -7}, {-2, -10.5F}, {2, -10.5F}, {5, -7}, {5, -2}}, 3, colour);
  pen.box({-9, -2}, {9, 11}, colour);
  pen.oval({0, 4}, {2.2F, 2.8F}, hollow(colour));
}

canvas::Rgba hud_colour_of(const ItemLook& item) {
  return {glm::mix(item.colour, Vec3(1), 0.15F), 1};
}

}  // namespace zombs::render::ui
