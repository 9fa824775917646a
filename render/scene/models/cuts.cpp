#include "render/scene/models/cuts.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "levels/geometry/directions.hpp"

namespace zombs::render::scene {
namespace {

using assets::BodyRegion;

Vec3 mean_of(const std::vector<Vec3>& points) {
  return std::accumulate(points.begin(), points.end(), Vec3(0)) /
         std::max(static_cast<float>(points.size()), 1.0F);
}

}  // namespace

BodyRegion region_of(BodyPart part, Side side) {
  const bool is_right = side == Side::right;
  if (part == BodyPart::arm) return is_right ? BodyRegion::right_arm : BodyRegion::left_arm;
  if (part == BodyPart::leg) return is_right ? BodyRegion::right_leg : BodyRegion::left_leg;
  return BodyRegion::head;
}

Regions regions_lost(Wounds wounds) {
  Regions lost = 0;
  if (wounds == 0) return lost;
  for (const BodyPart part : {BodyPart::head, BodyPart::arm, BodyPart::leg}) {
    for (const Side side : {Side::left, Side::right}) {
      if ((wounds & wound_of(part, side)) != 0) lost |= bit_of(region_of(part, side));
    }
  }
  return lost;
}

Cuts::Cuts(const assets::DetailLevel& level) : level_(level) {
  const auto has_none = [](const assets::ModelPart& part) { return part.regions.empty(); };
  if (std::ranges::any_of(level.parts, has_none)) return;
  for (const assets::ModelPart& part : level.parts) find_rims(part);
  for (std::size_t frame = 0; frame < level.parts.front().mesh.frames.size(); ++frame) {
    for (int index = 0; index < faces_per_frame; ++index) {
      const auto region = static_cast<BodyRegion>(index % assets::region_count);
      faces_.push_back(region == BodyRegion::trunk ? CutFace{}
                                                   : face_within(rims_[index], region, frame));
    }
  }
}

void Cuts::find_rims(const assets::ModelPart& part) {
  const std::vector<std::uint32_t>& indices = part.mesh.indices;
  for (std::size_t corner = 0; corner < indices.size(); ++corner) {
    const auto after = [&](std::size_t steps) {
      return indices[corner - corner % 3 + (corner + steps) % 3];
    };
    const BodyRegion edge = part.regions[after(0)];
    const BodyRegion beyond = part.regions[after(2)];
    if (part.regions[after(1)] != edge || beyond == edge) continue;
    const int index = edge == BodyRegion::trunk ? static_cast<int>(beyond)
                                                : assets::region_count + static_cast<int>(edge);
    rims_[index].push_back({&part.mesh, after(0), after(1)});
  }
}

CutFace Cuts::face_within(const std::vector<Edge>& rim, BodyRegion region,
                          std::size_t frame) const {
  constexpr float bone_metres = 0.025F;  // By which the middle stands out.
  if (rim.empty()) return {mean_of(points_of(region, frame))};
  const auto at = [&](const Edge& edge, std::uint32_t vertex) {
    return edge.mesh->frames[frame].positions[vertex];
  };
  Vec3 middle(0);
  for (const Edge& edge : rim) middle += at(edge, edge.from) + at(edge, edge.to);
  middle /= 2.0F * rim.size();
  Vec3 area(0);
  for (const Edge& edge : rim)
    area += glm::cross(at(edge, edge.from) - middle, at(edge, edge.to) - middle);
  const Vec3 normal = levels::unit_or(area, Vec3(0, 1, 0));
  return {middle + normal * bone_metres, normal};
}

std::vector<Vec3> Cuts::points_of(BodyRegion region, std::size_t frame) const {
  std::vector<Vec3> points;
  for (const assets::ModelPart& part : level_.parts) {
    for (std::size_t vertex = 0; vertex < part.regions.size(); ++vertex) {
      if (part.regions[vertex] == region)
        points.push_back(part.mesh.frames[frame].positions[vertex]);
    }
  }
  return points;
}

// A bent limb lies in the plane of its cut, its centre and its tip.
RegionPose Cuts::pose_of(BodyRegion region, std::size_t frame) const {
  const std::vector<Vec3> points = points_of(region, frame);
  RegionPose pose{face(frame, static_cast<int>(region)), mean_of(points)};
  if (points.empty()) return pose;
  const Vec3 root = pose.stump.position;
  const Vec3 tip = std::ranges::max(
      points, {}, [&](Vec3 point) { return levels::length_squared(point - root); });
  const Vec3 length = levels::unit_or(tip - root, Vec3(0, 1, 0));
  const Vec3 bend = std::ranges::max(points, {}, [&](Vec3 point) {
    return levels::length_squared(glm::cross(point - root, length));
  });
  pose.flat_side = levels::unit_or(glm::cross(length, bend - root), Vec3(0, 0, 1));
  for (const Vec3 point : points) {
    pose.half_thickness =
        std::max(pose.half_thickness, std::abs(glm::dot(point - pose.centre, pose.flat_side)));
  }
  return pose;
}

float Cuts::stain_of(const assets::ModelPart& part, std::size_t vertex) const {
  constexpr float soaked_metres = 0.07F;
  constexpr float clean_metres = 0.24F;
  const int own = static_cast<int>(part.regions[vertex]);
  const Vec3 position = part.mesh.frames.front().positions[vertex];
  int nearest = 0;
  float least = std::numeric_limits<float>::max();
  for (int region = 1; region < assets::region_count; ++region) {
    if (own != 0 && region != own) continue;
    const int index = own == 0 ? region : assets::region_count + region;
    const float distance = glm::distance(position, face(0, index).position);
    if (distance >= least) continue;
    nearest = region;
    least = distance;
  }
  return static_cast<float>(nearest) +
         0.99F * (1 - glm::smoothstep(soaked_metres, clean_metres, least));
}

}  // namespace zombs::render::scene
