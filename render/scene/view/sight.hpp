#pragma once

#include <array>
#include <vector>

#include "levels/geometry/level.hpp"
#include "render/scene/view/lens.hpp"

namespace zombs {

/// What a lens may see. It errs only towards yes.
///
/// Every face between two open cells is a portal. Sight floods outwards from the lens, and each
/// cell keeps the rectangle of the picture through which it shows, until that has shrunk to
/// nothing.
class Sight {
public:
  explicit Sight(const Level& level);

  /// `shut` says of each door whether it fills its doorway. Within `xray_metres` only the frustum
  /// hides anything.
  void look(const Lens& lens, const std::vector<bool>& shut, float xray_metres = 0);
  /// Culls nothing.
  void look_everywhere(const Lens& lens);

  bool sees(const Box& box) const;
  bool sees(const Sphere& sphere) const;
  const Lens& lens() const { return lens_; }
  float distance_to(Vec3 point) const { return glm::length(point - lens_.position); }

private:
  /// Left, bottom, right and top, each from -1 to 1.
  using Opening = glm::vec4;

  struct Glimpse {
    Cell cell;
    Opening opening;
  };

  void flood(const std::vector<bool>& shut);
  void pass_through(const Glimpse& from, Axis way);
  Opening outline_of(const Box& face) const;
  bool is_unwalled(const Box& box) const;

  const Level& level_;
  Lens lens_;
  glm::mat4 projection_{1};
  std::array<glm::vec4, 6> planes_{};  ///< Of the frustum, with unit normals that point into it.
  float xray_metres_ = 0;
  std::vector<Glimpse> glimpses_;
  std::vector<std::int32_t> glimpse_of_;  ///< For each cell, an index into `glimpses_`, or -1.
  bool flooded_ = false;                  ///< False where only the frustum is known.
};

}  // namespace zombs
