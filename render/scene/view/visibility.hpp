#pragma once

#include <array>
#include <vector>

#include "levels/geometry/level.hpp"
#include "render/scene/view/camera_view.hpp"

namespace zombs::render::scene {

/// Frustum and portal culling for one view. It may report a hidden thing as visible, but never the
/// reverse.
///
/// Every face between two open cells is a portal. Visibility floods outwards from the camera, and
/// each cell keeps the rectangle of the picture through which it shows, until that has shrunk to
/// nothing.
class Visibility {
public:
  explicit Visibility(const levels::Level& level);

  /// `shut` says of each door whether it fills its doorway. Within `xray_metres` only the frustum
  /// hides anything.
  void update(const CameraView& view, const std::vector<bool>& shut, float xray_metres = 0);
  /// Culls nothing.
  void skip_culling(const CameraView& view);

  bool is_visible(const levels::Box& box) const;
  bool is_visible(const levels::Sphere& sphere) const;
  const CameraView& view() const { return view_; }
  float distance_to(Vec3 point) const { return glm::length(point - view_.position); }

private:
  /// Left, bottom, right and top, each from -1 to 1.
  using Opening = glm::vec4;

  struct VisibleCell {
    Cell cell;
    Opening opening;
  };

  void flood(const std::vector<bool>& shut);
  void pass_through(const VisibleCell& from, Axis way);
  Opening outline_of(const levels::Box& face) const;
  bool is_unwalled(const levels::Box& box) const;

  const levels::Level& level_;
  CameraView view_;
  glm::mat4 projection_{1};
  std::array<glm::vec4, 6> planes_{};  ///< Of the frustum, with unit normals that point into it.
  float xray_metres_ = 0;
  std::vector<VisibleCell> visible_;
  std::vector<std::int32_t> index_of_;  ///< For each cell, an index into `visible_`, or -1.
  bool flooded_ = false;                ///< False where only the frustum is known.
};

}  // namespace zombs::render::scene
