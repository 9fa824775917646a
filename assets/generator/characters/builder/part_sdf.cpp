#include "assets/generator/characters/builder/part_sdf.hpp"

#include <glm/matrix.hpp>

namespace zombs::generator::characters {
namespace {

constexpr float max_relief = 0.02;
constexpr float hem_rounding = 0.005;
constexpr float surveyed_within = 0.05;

bool belongs_on(Side side, const BoneShapes& group, const Shape& shape) {
  if (group.only) return side == *group.only;
  const bool is_central = !is_limb(group.bone) && shape.from.z == 0 && shape.to.z == 0;
  return side == Side::right || !is_central;
}

}  // namespace

PartSdf::PartSdf(const PartPlan& part, const Skeleton& skeleton, float swell)
    : swell_(swell), block_size_(6 * part.cell_size + 4 * swell) {
  const BoneSpaces spaces = sculpting_bones(skeleton);
  for (int bone = 0; bone < bone_count; ++bone) to_bones_[bone] = glm::inverse(spaces[bone]);
  for (const Piece& piece : part.pieces) {
    if (swell > 0 && piece.bulk == 0) continue;
    pieces_.push_back(place(piece, spaces));
    extent_.include(pieces_.back().extent);
  }
  build_blocks();
}

void PartSdf::build_blocks() {
  block_counts_ = glm::ivec3((extent_.high - extent_.low) / block_size_) + 1;
  const float radius = block_size_ * std::sqrt(0.75F);
  for (int z = 0; z < block_counts_.z; ++z) {
    for (int y = 0; y < block_counts_.y; ++y) {
      for (int x = 0; x < block_counts_.x; ++x) {
        blocks_.push_back(
            candidates_about(extent_.low + (glm::vec3(x, y, z) + 0.5F) * block_size_, radius));
      }
    }
  }
}

std::vector<PartSdf::Candidate> PartSdf::candidates_about(glm::vec3 centre, float radius) const {
  std::vector<Candidate> candidates;
  for (const PlacedPiece& placed : pieces_) {
    const float raised = (placed.piece->relief ? max_relief / 2 : 0) + swell_ * placed.piece->bulk;
    candidates.push_back({&placed, placed.solid.distance(centre) - radius - raised});
  }
  std::ranges::sort(candidates, {}, &Candidate::least_distance);
  if (candidates.front().least_distance > surveyed_within) return {};
  for (Candidate& candidate : candidates)
    candidate.shapes = candidate.placed->solid.select(centre, radius);
  return candidates;
}

PartSdf::PlacedPiece PartSdf::place(const Piece& piece, const BoneSpaces& spaces) const {
  PlacedPiece placed{.piece = &piece};
  for (const BoneShapes& group : piece.bones) {
    for (const Side side : {Side::right, Side::left}) {
      BoneInfluence influence{bone_index(group.bone, side), group.pull};
      const bool needs_mirror = side == Side::left && !is_limb(group.bone);
      const glm::mat4 space =
          spaces[influence.bone] * (needs_mirror ? mirror_matrix() : glm::mat4(1));
      for (const Shape& shape : group.shapes) {
        if (!belongs_on(side, group, shape) || (shape.carves && swell_ > 0)) continue;
        placed.solid.add(shape, space);
        if (!shape.carves) influence.solid.add(shape, space);
      }
      placed.influences.push_back(std::move(influence));
    }
  }
  const float relief = piece.relief == nullptr ? 0 : max_relief;
  placed.extent = placed.solid.extent().grown(relief + swell_ * piece.bulk);
  return placed;
}

float PartSdf::distance_to(const PlacedPiece& placed, glm::vec3 point, float to_solid) const {
  const Piece& piece = *placed.piece;
  const SurfacePoint spot(point, to_bones_);
  const bool is_fine = swell_ == 0;
  float distance = to_solid - swell_ * piece.bulk;
  if (piece.relief != nullptr && is_fine && std::abs(distance) < max_relief) {
    distance -= piece.relief(spot) * ramp(max_relief, 0.6F * max_relief, std::abs(distance));
  }
  if (piece.trim != nullptr && distance < 3 * max_relief) {
    const float depth = is_fine ? std::max(-distance, 0.0F) : 0;
    distance = smooth_intersection(distance, -piece.trim(spot, depth), hem_rounding);
  }
  return distance;
}

std::span<const PartSdf::Candidate> PartSdf::block_at(glm::vec3 point) const {
  const glm::vec3 place = (point - extent_.low) / block_size_;
  const glm::ivec3 at(place);
  if (place.x < 0 || place.y < 0 || place.z < 0 || at.x >= block_counts_.x ||
      at.y >= block_counts_.y || at.z >= block_counts_.z)
    return {};
  return blocks_[at.x + block_counts_.x * (at.y + block_counts_.y * at.z)];
}

PartSdf::Nearest PartSdf::nearest(glm::vec3 point) const {
  Nearest best{&pieces_.front(), std::numeric_limits<float>::max()};
  const auto consider = [&](const PlacedPiece& placed, float to_solid) {
    const float distance = distance_to(placed, point, to_solid);
    if (distance < best.distance) best = {&placed, distance};
  };
  for (const Candidate& candidate : block_at(point)) {
    if (candidate.least_distance > best.distance) return best;
    consider(*candidate.placed, candidate.placed->solid.distance(point, candidate.shapes));
  }
  if (best.distance < std::numeric_limits<float>::max()) return best;
  for (const PlacedPiece& placed : pieces_) {
    if (placed.extent.distance(point) > std::max(best.distance, 0.0F)) continue;
    consider(placed, placed.solid.distance(point));
  }
  return best;
}

float PartSdf::distance(glm::vec3 point) const {
  return nearest(point).distance;
}

Paint PartSdf::paint(glm::vec3 point) const {
  return nearest(point).placed->piece->paint(SurfacePoint(point, to_bones_));
}

// A point follows the bones of the shapes that it lies on, not the bones that happen to be near:
// those would leave fingers behind, and tie a sleeve to the ribs.
BoneWeights PartSdf::weights(glm::vec3 point) const {
  const std::vector<BoneInfluence>& influences = nearest(point).placed->influences;
  float closest = std::numeric_limits<float>::max();
  for (const BoneInfluence& influence : influences)
    closest = std::min(closest, influence.solid.distance(point));
  BoneWeights weights{};
  for (const BoneInfluence& influence : influences) {
    const float hold =
        std::max(1 - (influence.solid.distance(point) - closest) / influence.pull, 0.0F);
    weights[influence.bone] = std::max(weights[influence.bone], hold * hold);
  }
  float total = 0;
  for (const float weight : weights) total += weight;
  for (float& weight : weights) weight /= total;
  return weights;
}

}  // namespace zombs::generator::characters
