#include "render/scene/view/visibility.hpp"

#include <glm/matrix.hpp>

namespace zombs::render::scene {
namespace {

/// A place with more cells in view is so open that walls would hide little.
constexpr std::size_t most_visible_cells = 6000;
constexpr glm::vec4 whole_picture{-1, -1, 1, 1};

glm::vec4 joined(glm::vec4 first, glm::vec4 second) {
  return {glm::min(glm::vec2(first), glm::vec2(second)), std::max(first.z, second.z),
          std::max(first.w, second.w)};
}

}  // namespace

Visibility::Visibility(const levels::Level& level)
    : level_(level), index_of_(level.grid().cell_count(), -1) {}

void Visibility::update(const CameraView& view, const std::vector<bool>& shut, float xray_metres) {
  view_ = view;
  xray_metres_ = xray_metres;
  projection_ = view.projection();
  const glm::mat4 rows = glm::transpose(projection_);
  for (int row = 0; row < 3; ++row) {
    planes_[2 * row] = rows[3] + rows[row];
    planes_[2 * row + 1] = rows[3] - rows[row];
  }
  for (glm::vec4& plane : planes_) plane /= glm::length(Vec3(plane));
  for (const VisibleCell& visible : visible_) index_of_[level_.grid().index_of(visible.cell)] = -1;
  visible_.clear();
  flood(shut);
}

void Visibility::skip_culling(const CameraView& view) {
  view_ = view;
  planes_ = {};
  flooded_ = false;
}

// A line of sight only moves away from its start, so a breadth-first search reaches a cell from all
// sides before it expands that cell.
void Visibility::flood(const std::vector<bool>& shut) {
  const levels::Grid& grid = level_.grid();
  const Cell start = grid.cell_at(view_.position);
  flooded_ = false;
  if (grid.is_solid(start)) return;
  index_of_[grid.index_of(start)] = 0;
  visible_.push_back({start, whole_picture});
  std::size_t next = 0;
  while (next < visible_.size()) {
    if (visible_.size() > most_visible_cells) return;
    const VisibleCell from = visible_[next++];
    const levels::Doorway* barrier = nullptr;
    for (Cell below = from.cell; !grid.is_solid(below);
         below -= levels::step_of(levels::level_up)) {
      const std::optional<std::uint32_t> door = level_.door_in(grid.index_of(below));
      if (door && shut[*door]) barrier = &level_.doorways()[*door];
    }
    for (const Axis way : levels::all_axes) {
      const int dimension = levels::dimension_of(way);
      if ((from.cell - start)[dimension] * levels::sign_of(way) < 0) continue;
      const bool is_barred =
          barrier != nullptr && dimension == levels::dimension_of(barrier->through) &&
          (barrier->position - view_.position)[dimension] * levels::sign_of(way) > 0;
      if (!is_barred) pass_through(from, way);
    }
  }
  flooded_ = true;
}

void Visibility::pass_through(const VisibleCell& from, Axis way) {
  const levels::Grid& grid = level_.grid();
  const Cell cell = from.cell + levels::step_of(way);
  if (grid.is_solid(cell)) return;
  const levels::Box here = grid.box_of(from.cell);
  const levels::Box there = grid.box_of(cell);
  const Opening outline =
      outline_of({glm::max(here.min, there.min), glm::min(here.max, there.max)});
  const Opening opening{glm::max(glm::vec2(outline), glm::vec2(from.opening)),
                        std::min(outline.z, from.opening.z), std::min(outline.w, from.opening.w)};
  if (opening.x > opening.z || opening.y > opening.w) return;
  std::int32_t& index = index_of_[grid.index_of(cell)];
  if (index >= 0) {
    visible_[index].opening = joined(visible_[index].opening, opening);
  } else {
    index = static_cast<std::int32_t>(visible_.size());
    visible_.push_back({cell, opening});
  }
}

Visibility::Opening Visibility::outline_of(const levels::Box& face) const {
  constexpr Opening nothing{2, 2, -2, -2};
  Opening outline = nothing;
  int behind = 0;
  int beyond = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::bvec3 high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
    const glm::vec4 clip = projection_ * glm::vec4(glm::mix(face.min, face.max, high), 1);
    behind += clip.w <= 0 ? 1 : 0;
    beyond += clip.w > view_.far_metres ? 1 : 0;
    if (clip.w > 0) outline = joined(outline, glm::vec4(clip.x, clip.y, clip.x, clip.y) / clip.w);
  }
  if (behind == 8 || beyond == 8) return nothing;
  return behind > 0 ? whole_picture : outline;
}

bool Visibility::is_visible(const levels::Box& box) const {
  const auto is_within = [&](const glm::vec4& plane) {
    const Vec3 normal(plane);
    return glm::dot(normal, box.centre()) + glm::dot(glm::abs(normal), box.half_size()) >= -plane.w;
  };
  return std::ranges::all_of(planes_, is_within) && is_unwalled(box);
}

bool Visibility::is_visible(const levels::Sphere& sphere) const {
  const auto is_within = [&](const glm::vec4& plane) {
    return glm::dot(Vec3(plane), sphere.centre) + sphere.radius >= -plane.w;
  };
  return std::ranges::all_of(planes_, is_within) &&
         is_unwalled(levels::Box::around(sphere.centre, Vec3(sphere.radius)));
}

bool Visibility::is_unwalled(const levels::Box& box) const {
  if (xray_metres_ > 0 && levels::overlap(box, levels::Sphere{view_.position, xray_metres_}))
    return true;
  const levels::Grid& grid = level_.grid();
  return !flooded_ ||
         levels::any_cell(grid.cell_at(box.min), grid.cell_at(box.max), [&](Cell cell) {
           return grid.contains(cell) && index_of_[grid.index_of(cell)] >= 0;
         });
}

}  // namespace zombs::render::scene
