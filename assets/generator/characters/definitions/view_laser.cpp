#include "assets/generator/characters/definitions/catalogue.hpp"

// MD2 rounds each frame to a grid over that frame's bounds, which would make a turning gun ripple
// this close to the eye. So the clips that play all the time only shift it, and the grid with it.

namespace zombs::generator::characters {
namespace {

/// The shoulders are lower and further ahead than his own, to keep the elbows out of view.
Pose levelled() {
  return rifle_hold() + Pose{.shift = {0.1, -1.8, 0.08},
                             .chest = {.turn = -25},
                             .gun = {.shift = {0.28, 0.21, 0.09}}};
}

Pose levelled_at(glm::vec3 shift) {
  return levelled() + Pose{.shift = shift};
}

Animation view_idle() {
  return {.name = "idle",
          .seconds = 4,
          .frames = 12,
          .keys = {{0, levelled()},
                   {0.25, levelled_at({0.001, -0.003, 0.003})},
                   {0.5, levelled_at({0.002, 0.001, 0})},
                   {0.75, levelled_at({0.001, -0.003, -0.003})}}};
}

Animation view_fire() {
  return {.name = "fire",
          .seconds = 0.13,
          .frames = 6,
          .loops = false,
          .keys = {{0, levelled()}, {0.2, levelled_at({-0.032, 0.005, 0.002})}, {1, levelled()}}};
}

Animation view_overheat() {
  const Pose venting =
      levelled() + Pose{.gun = {.shift = {0.02, 0.01, 0}, .turn = {-27, 14, 8}, .slide = 0.036}};
  return {.name = "overheat",
          .seconds = 2,
          .frames = 26,
          .loops = false,
          .keys = {{0, levelled()},
                   {0.12, venting},
                   {0.2, venting + Pose{.shift = {-0.006, -0.008, 0}}},
                   {0.5, venting + Pose{.shift = {0, 0.003, 0.004}}},
                   {0.76, venting},
                   {0.84, venting + Pose{.shift = {0, -0.01, 0}, .gun = {.slide = -0.034}}},
                   {1, levelled()}}};
}

}  // namespace

Character view_laser() {
  return {.name = "view_laser",
          .skeleton = {.arms = Arms::gripping},
          .layers = {{.name = "body"}},
          .parts = {{.name = "rifle",
                     .layer = "body",
                     .pieces = laser_rifle(),
                     .triangles = {3400},
                     .cell_size = 0.0016,
                     .magnification = 1.7},
                    {.name = "heat_sink",
                     .layer = "body",
                     .pieces = {rifle_heat_sink()},
                     .triangles = {500},
                     .cell_size = 0.0016,
                     .magnification = 1.3},
                    {.name = "arms",
                     .layer = "body",
                     .pieces = trooper_arms(),
                     .triangles = {2200},
                     .cell_size = 0.0035,
                     .magnification = 1.15}},
          .levels = {{.skin_size = 1024}},
          .animations = {view_idle(), view_fire(), view_overheat()},
          .has_floor = false};
}

}  // namespace zombs::generator::characters
