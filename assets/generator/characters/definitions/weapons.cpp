#include <glm/geometric.hpp>

#include "assets/generator/characters/definitions/catalogue.hpp"

// In the space of the hand that holds them. But for the pipe and its fittings, a part has the name
// of its kind of weapon.

namespace zombs::generator::characters {
namespace {

constexpr glm::vec3 fist_hollow{0, -0.086, -0.03};

/// A pipe lies across the palm at a slant.
constexpr glm::vec3 pipe_heading{0.92, -0.392, 0};

glm::vec3 along_pipe(float metres) {
  return fist_hollow + pipe_heading * metres;
}

Paint pipe_paint(const SurfacePoint& spot) {
  const float along = glm::dot(spot.local(Bone::hand) - fist_hollow, pipe_heading);
  Paint paint{{0.36, 0.37, 0.37}, 0.75};
  paint.mottle(spot.grain(120, 50), 0.25);
  paint.darken(0.5, ribs(along, 0.006) * ramp(0.5, 0.51, along) * ramp(0.55, 0.54, along));
  const float rust = 0.8F * ramp(0.48, 0.7, spot.grain(45, 51));
  paint.cover({0.13, 0.055, 0.024}, rust);
  paint.gloss *= 1 - rust;
  paint.bloody(spot, 0.45F * ramp(0.35, 0.65, along));
  return paint;
}

/// The laser's barrel runs on from the forearm, above the fist.
glm::vec3 along_barrel(float metres) {
  return fist_hollow + glm::vec3(0.085, -metres, 0);
}

/// It is seen from behind and in the dark, so it glows at the back and along its tube.
Paint laser_paint(const SurfacePoint& spot) {
  const glm::vec3 offset = spot.local(Bone::hand) - along_barrel(0);
  const float along = -offset.y;
  const bool is_lens = along > 0.335F;
  const bool is_lamp = along < -0.08F && std::hypot(offset.x, offset.z) < 0.014F;
  const bool is_tube = std::abs(along - 0.195F) < 0.05F && std::hypot(offset.x, offset.z) < 0.025F;
  if (is_lens || is_lamp || is_tube) return {.colour = {0.7, 0.012, 0.006}, .glows = true};
  Paint paint{{0.3, 0.29, 0.24}, 0.5};
  paint.cover({0.02, 0.2, 0.2}, ramp(0.014, 0.012, std::abs(along - 0.105F)));
  paint.darken(0.1, ramp(0.4, 0.6, ribs(along, 0.02)) * ramp(0.06, 0.055, std::abs(along)) *
                        ramp(0.02, 0.016, std::abs(offset.x)));
  paint.cover({0.12, 0.125, 0.135}, ramp(0.138, 0.142, along));
  paint.cover({0.025, 0.028, 0.03}, ramp(-0.04, -0.043, offset.x));
  paint.tint({0.6, 0.52, 0.42}, ramp(0.5, 0.72, spot.grain(45, 52)));
  return paint;
}

/// Up through the fist, on the side of the thumb, and ahead of it.
glm::vec3 in_fist(float up, float ahead = 0) {
  return fist_hollow + glm::vec3(up, -ahead, 0);
}

/// The inverse: how far up, how far ahead, and how far aside.
glm::vec3 from_fist(const SurfacePoint& spot) {
  return (spot.local(Bone::hand) - fist_hollow) * glm::vec3(1, -1, 1);
}

Paint torch_paint(const SurfacePoint& spot) {
  const glm::vec3 at = from_fist(spot);
  if (at.y > 0.105F && at.x > 0.128F) return {.colour = {1, 0.5, 0.08}, .glows = true};
  if (at.y > 0.1F) return {at.x > 0.112F ? glm::vec3(0.35) : glm::vec3(0.5, 0.02, 0.015), 0.7};
  Paint paint{{0.6, 0.36, 0.02}, 0.7};
  paint.cover({0.02, 0.02, 0.025}, ramp(0.008, 0.006, std::abs(at.x + 0.06F)));
  paint.cover({0.4, 0.41, 0.42}, std::max(ramp(0.108, 0.112, at.x), ramp(0.036, 0.04, at.y)));
  paint.cover({0.5, 0.48, 0.42}, ramp(0.016, 0.014, std::abs(at.x - 0.075F)));
  paint.mottle(spot.grain(70, 53), 0.2);
  return paint;
}

Paint extinguisher_paint(const SurfacePoint& spot) {
  const glm::vec3 at = from_fist(spot);
  if (at.x > -0.075F || at.y > 0.068F) return {{0.018, 0.018, 0.02}, 0.5};
  Paint paint{{0.42, 0.015, 0.01}, 0.85};
  const float label =
      ramp(0.05, 0.047, std::abs(at.x + 0.22F)) * ramp(0.04, 0.037, std::abs(at.y + 0.015F));
  paint.cover(glm::vec3(0.55, 0.53, 0.46) * (1 - 0.6F * ramp(0.6, 0.8, ribs(at.x, 0.016))), label);
  paint.tint({0.45, 0.6, 0.6}, ramp(0.58, 0.72, spot.grain(45, 54)));
  return paint;
}

Paint bottle_paint(const SurfacePoint& spot) {
  const float up = from_fist(spot).x;
  if (up > 0.185F + 0.03F * (spot.grain(90, 55) - 0.5F))
    return {.colour = {1, 0.42, 0.06}, .glows = true};
  if (up > 0.135F) return {glm::vec3(0.5, 0.46, 0.38) * ramp(0.195, 0.15, up)};
  Paint paint{{0.11, 0.04, 0.008}, 1};
  paint.cover({0.5, 0.47, 0.38}, ramp(0.032, 0.03, std::abs(up + 0.02F)));
  return paint;
}

Paint pager_paint(const SurfacePoint& spot) {
  const glm::vec3 at = from_fist(spot);
  const bool is_screen = std::abs(at.x - 0.075F) < 0.014F && std::abs(at.z) < 0.02F;
  if (is_screen) return {.colour = {0.15, 0.9, 0.25}, .glows = true};
  return {{0.03, 0.032, 0.036}, 0.5};
}

Paint gravity_bomb_paint(const SurfacePoint& spot) {
  const glm::vec3 at = from_fist(spot) - glm::vec3(0.085, 0, 0);
  if (std::abs(at.x) > 0.036F) return {{0.06, 0.063, 0.07}, 0.7};
  if (std::abs(at.x) < 0.009F) return {{0.36, 0.14, 0.06}, 0.8};
  return {.colour = {0.45, 0.2, 1}, .glows = true};
}

PartPlan held_in(Side side, std::string name, std::vector<Shape> shapes, Painter paint) {
  return {.name = std::move(name),
          .layer = "torso",
          .pieces = {{.bones = {{.bone = Bone::hand, .shapes = std::move(shapes), .only = side}},
                      .paint = std::move(paint)}},
          .triangles = {320, 60, 24},
          .cell_size = 0.0025,
          .is_held = true};
}

PartPlan steel_pipe(Side side, std::string name) {
  const glm::vec3 outlet = along_pipe(0.6) + glm::vec3(-0.024, -0.056, 0);
  return held_in(side, std::move(name),
                 {cylinder(along_pipe(-0.09), 0.017, along_pipe(0.56), 0.018),
                  // An elbow is still screwed to its end.
                  cylinder(along_pipe(0.545), 0.025, along_pipe(0.565), 0.025),
                  capsule(along_pipe(0.57), 0.021, along_pipe(0.6), 0.022),
                  cylinder(along_pipe(0.6), 0.022, outlet, 0.025).blended(0.004),
                  capsule(along_pipe(-0.1), 0.011, along_pipe(-0.07), 0.011).carved(0.002),
                  ellipsoid(outlet, glm::vec3(0.017)).carved(0.002)},
                 pipe_paint);
}

/// Scalpels, taped round the pipe with their points out.
PartPlan pipe_blades(Side side, std::string name) {
  const glm::vec3 across(-pipe_heading.y, pipe_heading.x, 0);
  std::vector<Shape> shapes{cylinder(along_pipe(0.36), 0.024, along_pipe(0.53), 0.024)};
  for (int blade = 0; blade < 7; ++blade) {
    const glm::vec3 root = along_pipe(0.38F + 0.022F * blade);
    const glm::vec3 outward =
        across * std::cos(2.4F * blade) + glm::vec3(0, 0, std::sin(2.4F * blade));
    shapes.push_back(capsule(root, 0.009, root + outward * 0.095F + pipe_heading * 0.04F, 0.003));
  }
  return held_in(side, std::move(name), shapes, [](const SurfacePoint& spot) {
    const glm::vec3 offset = spot.local(Bone::hand) - fist_hollow;
    const float along = glm::dot(offset, pipe_heading);
    if (glm::length(offset - pipe_heading * along) > 0.028F) return Paint{{0.5, 0.52, 0.54}, 1};
    return Paint{glm::vec3(0.42, 0.4, 0.34) * (1 - 0.4F * ribs(along, 0.02))};
  });
}

/// A defibrillator's paddles on each side of its end, live, and their battery above the fist.
PartPlan pipe_paddles(Side side, std::string name) {
  std::vector<Shape> shapes{cylinder(along_pipe(0.1), 0.03, along_pipe(0.22), 0.03).blended(0.006),
                            cylinder(along_pipe(0.22), 0.02, along_pipe(0.58), 0.02)};
  for (const float way : {-1.0F, 1.0F}) {
    shapes.push_back(
        cylinder(along_pipe(0.6), 0.03, along_pipe(0.6) + glm::vec3(0, 0, 0.046F * way), 0.046));
  }
  return held_in(side, std::move(name), shapes, [](const SurfacePoint& spot) {
    const glm::vec3 offset = spot.local(Bone::hand) - fist_hollow;
    if (std::abs(offset.z) > 0.038F) return Paint{.colour = {0.3, 0.6, 1}, .glows = true};
    const float along = glm::dot(offset, pipe_heading);
    const float wire = along < 0.22F ? 0.6F : ramp(0.6, 0.8, ribs(along + offset.z, 0.035));
    return Paint{glm::mix(glm::vec3(0.03), glm::vec3(0.45, 0.3, 0.02), wire), 0.5};
  });
}

PartPlan surgical_laser() {
  return held_in(
      Side::right, "laser",
      {rounded_box(along_barrel(0.025), {0.04, 0.115, 0.034}, 0.02),
       rounded_box(fist_hollow + glm::vec3(0.002, 0, 0), {0.058, 0.018, 0.014}, 0.01).blended(0.01),
       cylinder(along_barrel(0.13), 0.02, along_barrel(0.25), 0.02),
       cylinder(along_barrel(0.188), 0.033, along_barrel(0.202), 0.033),
       cylinder(along_barrel(0.245), 0.032, along_barrel(0.33), 0.014),
       capsule(along_barrel(0.33), 0.013, along_barrel(0.345), 0.012)},
      laser_paint);
}

/// A can, with a lit lighter on a splint that is taped to it.
PartPlan aerosol_torch() {
  return held_in(Side::right, "flamethrower",
                 {cylinder(in_fist(-0.085), 0.029, in_fist(0.11), 0.029).blended(0.005),
                  ellipsoid(in_fist(0.11), {0.02, 0.026, 0.026}),
                  cylinder(in_fist(0.12), 0.009, in_fist(0.148), 0.009),
                  rounded_box(in_fist(0.075, 0.07), {0.009, 0.055, 0.006}, 0.003),
                  rounded_box(in_fist(0.088, 0.12), {0.036, 0.012, 0.008}, 0.005),
                  capsule(in_fist(0.132, 0.12), 0.009, in_fist(0.165, 0.12), 0.003)},
                 torch_paint);
}

/// It hangs from its handle, with the horn pointing ahead.
PartPlan fire_extinguisher() {
  return held_in(Side::right, "extinguisher",
                 {cylinder(in_fist(-0.36), 0.058, in_fist(-0.13), 0.058).blended(0.012),
                  ellipsoid(in_fist(-0.13), glm::vec3(0.058)),
                  cylinder(in_fist(-0.08), 0.016, in_fist(0.07), 0.015),
                  capsule(in_fist(0.075, 0.02), 0.009, in_fist(0.092, -0.07), 0.006),
                  cylinder(in_fist(0.06), 0.012, in_fist(0.06, 0.1), 0.012),
                  cylinder(in_fist(0.06, 0.09), 0.014, in_fist(0.06, 0.25), 0.04),
                  capsule(in_fist(0.06, 0.2), 0.02, in_fist(0.06, 0.26), 0.034).carved(0.002)},
                 extinguisher_paint);
}

PartPlan fire_bottle() {
  return held_in(Side::right, "bomb",
                 {cylinder(in_fist(-0.09), 0.033, in_fist(0.065), 0.033).blended(0.008),
                  capsule(in_fist(0.06), 0.028, in_fist(0.105), 0.012).blended(0.006),
                  cylinder(in_fist(0.1), 0.012, in_fist(0.138), 0.014),
                  capsule(in_fist(0.14), 0.011, in_fist(0.19, -0.015), 0.019),
                  capsule(in_fist(0.19, -0.015), 0.02, in_fist(0.25, -0.025), 0.004).blended(0.01)},
                 bottle_paint);
}

PartPlan gravity_bomb() {
  return held_in(Side::right, "gravity_bomb",
                 {ellipsoid(in_fist(0.085), glm::vec3(0.05)),
                  cylinder(in_fist(0.077), 0.058, in_fist(0.093), 0.058),
                  cylinder(in_fist(-0.045), 0.018, in_fist(0.145), 0.02)},
                 gravity_bomb_paint);
}

PartPlan pager() {
  return held_in(Side::right, "lure", {rounded_box(in_fist(0.045), {0.054, 0.014, 0.027}, 0.007)},
                 pager_paint);
}

}  // namespace

std::vector<PartPlan> player_gear() {
  return {steel_pipe(Side::right, "pipe"),
          steel_pipe(Side::left, "left_pipe"),
          pipe_blades(Side::right, "blades"),
          pipe_blades(Side::left, "left_blades"),
          pipe_paddles(Side::right, "paddles"),
          pipe_paddles(Side::left, "left_paddles"),
          surgical_laser(),
          aerosol_torch(),
          fire_extinguisher(),
          fire_bottle(),
          pager(),
          gravity_bomb()};
}

}  // namespace zombs::generator::characters
