#include "render/effects/weather.hpp"

#include <cmath>
#include <limits>

#include <glm/trigonometric.hpp>

#include "render/effects/effect_pools.hpp"
#include "render/scene/style/chance.hpp"

namespace zombs::render::effects {
namespace {

constexpr float sheltered = std::numeric_limits<float>::infinity();

/// Calls `visitor` with each point of an endless lattice that lies in `box`.
template <class Visitor>
void for_each_lattice_point(const levels::Box& box, float pitch, Visitor&& visitor) {
  levels::for_each_cell(Cell(glm::ceil(box.min / pitch)), Cell(glm::floor(box.max / pitch)),
                        [&](Cell point) { visitor(Vec3(point) * pitch); });
}

}  // namespace

Rain::Rain(const levels::Grid& grid) : grid_(grid) {
  levels::for_each_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
    if (grid.fill(cell) != levels::Fill::sky) return;
    grounds_.resize(grid.size().x * grid.size().z, sheltered);
    while (!grid.is_solid(cell - levels::step_of(levels::level_up)))
      cell -= levels::step_of(levels::level_up);
    grounds_[grid.index_of({cell.x, 0, cell.z})] = grid.box_of(cell).min.y;
  });
}

float Rain::ground_under(Vec3 point) const {
  const Cell column = grid_.cell_at({point.x, 0, point.z});
  if (grounds_.empty()) return sheltered;
  // It also falls past the edge of a roof.
  const Cell within = glm::clamp(column, Cell(0), grid_.size() - 1);
  const float ground = grounds_[grid_.index_of(within)];
  return within == column || ground == sheltered ? ground : -sheltered;
}

bool Rain::falls_on(Vec3 point) const {
  return point.y >= ground_under(point);
}

void Rain::show(const scene::CameraView& view, float seconds, float share,
                scene::Sprites& sprites) const {
  constexpr float half_side = 6;
  constexpr float fall_metres = 5.5F;  // Each column has one drop in this height.
  constexpr float splash_metres =
      1.6F;  // A splash lasts for as long as a drop takes to fall so far.
  constexpr Vec3 velocity{0.9F, -9, 0.5F};
  if (grounds_.empty()) return;
  const float pitch = 0.24F / share;
  const float bottom = view.position.y - 0.65F * fall_metres;
  const Vec3 middle =
      levels::flattened(view.position + view.ahead * (0.8F * half_side), levels::level_up);
  for_each_lattice_point(
      levels::Box::around(middle, {half_side, 0, half_side}), pitch, [&](Vec3 column) {
        const float falls =
            scene::Chance(column, 1).between(0, 1) + (velocity.y * seconds - bottom) / fall_metres;
        const float height = bottom + (falls - std::floor(falls)) * fall_metres;
        scene::Chance chance(column, static_cast<std::int32_t>(std::floor(falls)));
        Vec3 place = column + chance.in_cube(pitch);
        const float ground = ground_under(place);
        const float strength = chance.between(0.3F, 1);
        if (height >= ground) {
          place = Vec3(place.x, height, place.z) +
                  levels::flattened(velocity, levels::level_up) * ((height - bottom) / velocity.y);
          const float metres = glm::dot(place - view.position, view.ahead);
          if (metres < 0.8F || !falls_on(place)) return;
          sprites.add_facing({.centre = place,
                              .tint = glm::vec4(0.2F, 0.25F, 0.3F, 0) * strength,
                              .litness = 0.85F},
                             (0.003F + 0.0011F * metres) / share, velocity * 0.035F);
        } else if (const float age = (ground - height) / splash_metres; age < 1) {
          const glm::vec4 tint = glm::vec4(0.16F, 0.2F, 0.24F, 0) * (strength * (1 - age));
          sprites.add_lying({.centre = {place.x, ground, place.z},
                             .tint = tint,
                             .hardness = 1,
                             .litness = 0.9F,
                             .hollowness = 0.55F},
                            0.02F + 0.08F * age, levels::level_up);
        }
      });
}

void show_dust(const scene::CameraView& torch, float seconds, scene::Sprites& sprites) {
  constexpr float half_side = 1.8F;
  constexpr float pitch = 0.33F;
  const Vec3 middle = torch.position + torch.ahead * (half_side + 0.8F);
  for_each_lattice_point(levels::Box::around(middle, Vec3(half_side)), pitch, [&](Vec3 home) {
    scene::Chance chance(home, 2);
    const Vec3 phases = chance.in_cube(levels::pi) + chance.in_cube(0.3F) * seconds;
    const Vec3 place = home + glm::sin(phases) * pitch;
    const float in_beam = glm::smoothstep(
        0.86F, 0.97F, glm::dot(levels::unit_or(place - torch.position, Vec3(0)), torch.ahead));
    // A flake catches the light only as it turns.
    const float glint = 0.55F + 0.45F * std::sin(6 * phases.x);
    const float strength =
        in_beam * glint *
        (1 - glm::smoothstep(0.5F * half_side, half_side, glm::distance(place, middle)));
    if (strength < 0.05F) return;
    // Most are barely seen. If all were bright they would look like snow.
    const float size = chance.between(0, 1);
    const Vec3 light = Vec3(0.2F, 0.16F, 0.11F) * (strength * (0.12F + size * size * size));
    sprites.add_facing({.centre = place, .tint = {light, 0}, .litness = 1}, 0.004F + 0.004F * size);
  });
}

void show_smouldering(const scene::Architecture& building, const scene::Visibility& visibility,
                      float seconds, scene::Sprites& sprites) {
  constexpr float rise_metres = 1.9F;
  const Vec3 up = levels::direction_of(levels::level_up);
  for (const scene::Lamp& bed : building.embers()) {
    if (!visibility.is_visible(
            levels::Sphere{bed.anchor + up * (rise_metres / 2), rise_metres / 2}))
      continue;
    for (std::uint32_t spark = 0; spark < 7; ++spark) {
      scene::Chance chance(bed.anchor, spark);
      const float start = chance.between(0, 1);
      const float age = glm::fract(start + seconds * chance.between(0.25F, 0.5F));
      const Vec3 eddy = glm::sin(chance.in_cube(levels::pi) + 5 * age) * (0.25F * age);
      scene::Sprite sprite = ember_look;
      sprite.centre = bed.anchor +
                      levels::flattened(chance.in_cube(0.35F) + eddy, levels::level_up) +
                      up * (rise_metres * age);
      sprite.tint *= 0.5F * (1 - age) * (1 - age);
      sprites.add_facing(sprite, 0.014F, up * 0.015F);
    }
  }
}

}  // namespace zombs::render::effects
