#include <glm/geometric.hpp>

#include "tools/generator/figures/cast/cast.hpp"

// In the space of the hand that holds them.

namespace zombs::figures {
namespace {

constexpr glm::vec3 fist_hollow{0, -0.086, -0.03};

/// A pipe lies across the palm at a slant.
constexpr glm::vec3 pipe_heading{0.92, -0.392, 0};

glm::vec3 along_pipe(float metres) {
  return fist_hollow + pipe_heading * metres;
}

Paint pipe_paint(const Spot& spot) {
  const float along = glm::dot(spot.local(Bone::hand) - fist_hollow, pipe_heading);
  Paint paint{{0.17, 0.18, 0.19}, 0.75};
  paint.mottle(spot.grain(120, 50), 0.25);
  paint.darken(0.5, ribs(along, 0.006) * ramp(0.5, 0.51, along) * ramp(0.55, 0.54, along));
  const float rust = 0.8F * ramp(0.4, 0.7, spot.grain(45, 51));
  paint.cover({0.07, 0.034, 0.018}, rust);
  paint.gloss *= 1 - rust;
  paint.bloody(spot, 0.45F * ramp(0.35, 0.65, along));
  return paint;
}

/// The laser's barrel runs on from the forearm, above the fist.
glm::vec3 along_barrel(float metres) {
  return fist_hollow + glm::vec3(0.072, -metres, 0);
}

Paint laser_paint(const Spot& spot) {
  const glm::vec3 offset = spot.local(Bone::hand) - along_barrel(0);
  const float along = -offset.y;
  const bool is_lens = along > 0.205F;
  const bool is_lamp = along < -0.052F && std::hypot(offset.x, offset.z) < 0.009F;
  if (is_lens || is_lamp) return {.colour = {1, 0.04, 0.02}, .glows = true};
  Paint paint{{0.55, 0.56, 0.52}, 0.5};
  paint.cover({0.02, 0.2, 0.2}, ramp(0.014, 0.012, std::abs(along - 0.065F)));
  paint.darken(0.15,
               ribs(along, 0.011) * stripe(offset.x, 0.013) * ramp(0.034, 0.03, std::abs(along)));
  paint.cover({0.26, 0.27, 0.29}, ramp(0.098, 0.102, along));
  paint.cover({0.025, 0.028, 0.03}, ramp(-0.026, -0.029, offset.x));
  paint.tint({0.6, 0.52, 0.42}, ramp(0.5, 0.72, spot.grain(45, 52)));
  return paint;
}

Form held_in(Side side, std::string name, std::vector<Shape> shapes, Paint (*paint)(const Spot&)) {
  return {.name = std::move(name),
          .layer = "torso",
          .pieces = {{.bones = {{.bone = Bone::hand, .shapes = std::move(shapes), .only = side}},
                      .paint = paint}},
          .triangles = {320},
          .cell_size = 0.0025,
          .magnification = 1.3,
          .is_held = true};
}

}  // namespace

Form steel_pipe() {
  const glm::vec3 outlet = along_pipe(0.6) + glm::vec3(-0.024, -0.056, 0);
  return held_in(Side::right, "pipe",
                 {cylinder(along_pipe(-0.09), 0.016, along_pipe(0.56), 0.016),
                  // An elbow is still screwed to its end.
                  cylinder(along_pipe(0.545), 0.025, along_pipe(0.565), 0.025),
                  capsule(along_pipe(0.57), 0.021, along_pipe(0.6), 0.022),
                  cylinder(along_pipe(0.6), 0.022, outlet, 0.025).blended(0.004),
                  capsule(along_pipe(-0.1), 0.011, along_pipe(-0.07), 0.011).carved(0.002),
                  ellipsoid(outlet, glm::vec3(0.017)).carved(0.002)},
                 pipe_paint);
}

Form surgical_laser() {
  return held_in(
      Side::left, "laser",
      {rounded_box(along_barrel(0.02), {0.026, 0.075, 0.021}, 0.014),
       rounded_box(fist_hollow + glm::vec3(0.002, 0, 0), {0.058, 0.018, 0.014}, 0.01).blended(0.01),
       cylinder(along_barrel(0.09), 0.018, along_barrel(0.135), 0.016),
       cylinder(along_barrel(0.13), 0.011, along_barrel(0.2), 0.007),
       capsule(along_barrel(0.2), 0.009, along_barrel(0.21), 0.008)},
      laser_paint);
}

}  // namespace zombs::figures
