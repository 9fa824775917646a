#pragma once

#include <array>
#include <span>
#include <vector>

#include "assets/generator/characters/builder/character.hpp"

namespace zombs::generator::characters {

/// By `bone_index`. They add up to 1.
using BoneWeights = std::array<float, bone_count>;

/// The signed distance field of a part in the sculpting pose. For any point it gives the distance
/// to the surface, the colour and the bone weights. The plan must outlive it.
class PartSdf {
public:
  /// With a swell it is also smoothed: see `DetailPlan::swell`.
  PartSdf(const PartPlan& part, const Skeleton& skeleton, float swell = 0);
  PartSdf(PartSdf&&) = default;

  const Extent& extent() const { return extent_; }
  float distance(glm::vec3 point) const;
  Paint paint(glm::vec3 point) const;
  BoneWeights weights(glm::vec3 point) const;

private:
  struct BoneInfluence {
    int bone;
    float pull;
    Solid solid;
  };

  struct PlacedPiece {
    const Piece* piece;
    Solid solid;
    std::vector<BoneInfluence> influences;
    Extent extent;
  };

  struct Nearest {
    const PlacedPiece* placed;
    float distance;
  };

  /// A piece that may be the nearest somewhere in one block of space.
  struct Candidate {
    const PlacedPiece* placed;
    float least_distance;
    Solid::Selection shapes;
  };

  PlacedPiece place(const Piece& piece, const BoneSpaces& spaces) const;
  void build_blocks();
  std::vector<Candidate> candidates_about(glm::vec3 centre, float radius) const;
  std::span<const Candidate> block_at(glm::vec3 point) const;
  /// `to_solid` is the distance before swell, relief and trim.
  float distance_to(const PlacedPiece& placed, glm::vec3 point, float to_solid) const;
  Nearest nearest(glm::vec3 point) const;

  float swell_;
  BoneSpaces to_bones_{};
  std::vector<PlacedPiece> pieces_;
  Extent extent_;

  // Baking asks for millions of distances, and in any small block few shapes affect them.
  float block_size_;
  glm::ivec3 block_counts_{0};
  std::vector<std::vector<Candidate>> blocks_;  ///< Empty far from the surface.
};

}  // namespace zombs::generator::characters
