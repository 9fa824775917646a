#pragma once

// How a model comes apart. The vertices of a hidden region are all drawn at one point, the middle
// of the cut. So the region's triangles vanish, and those that crossed the cut close it.

#include <cstdint>
#include <vector>

#include "assets/loaders/model.hpp"
#include "messages/values/values.hpp"

namespace zombs::render::scene {

/// A bit for each `BodyRegion`.
using Regions = std::uint8_t;

inline constexpr Regions all_regions = (1U << assets::region_count) - 1;

constexpr Regions bit_of(assets::BodyRegion region) {
  return static_cast<Regions>(1U << static_cast<unsigned>(region));
}

assets::BodyRegion region_of(BodyPart part, Side side);
Regions regions_lost(Wounds wounds);

/// The middle of one face of a cut, in the model's space.
struct CutFace {
  Vec3 position{};
  Vec3 normal{0, 1, 0};
};

/// How a head or a limb lies in one keyframe.
struct RegionPose {
  CutFace stump;
  Vec3 centre{};
  Vec3 flat_side{0, 1, 0};  ///< The direction in which it is thinnest.
  float half_thickness = 0;
};

/// The cuts of one level of detail, which must outlive it.
class Cuts {
public:
  /// As keyframes.glsl reads them: each region's stump, and then each region's own end.
  static constexpr int faces_per_frame = 2 * assets::region_count;

  explicit Cuts(const assets::DetailLevel& level);

  /// Whether the model does not say which vertex is in which region.
  bool empty() const { return faces_.empty(); }
  const CutFace& face(std::size_t frame, int index) const {
    return faces_[frame * faces_per_frame + index];
  }
  RegionPose pose_of(assets::BodyRegion region, std::size_t frame) const;
  /// The number of the region whose cut is nearest to a vertex. Its fraction says how bloody that
  /// cut makes the vertex.
  float stain_of(const assets::ModelPart& part, std::size_t vertex) const;

private:
  /// An edge round a face, anticlockwise as seen from outside.
  struct Edge {
    const assets::KeyframeMesh* mesh;
    std::uint32_t from;
    std::uint32_t to;
  };

  void find_rims(const assets::ModelPart& part);
  CutFace face_within(const std::vector<Edge>& rim, assets::BodyRegion region,
                      std::size_t frame) const;
  std::vector<Vec3> points_of(assets::BodyRegion region, std::size_t frame) const;

  const assets::DetailLevel& level_;
  std::vector<std::vector<Edge>> rims_{faces_per_frame};
  std::vector<CutFace> faces_;
};

}  // namespace zombs::render::scene
