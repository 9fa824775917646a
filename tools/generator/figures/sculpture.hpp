#pragma once

#include <array>
#include <vector>

#include "tools/generator/figures/figure.hpp"

namespace zombs::figures {

/// By `bone_index`. They add up to 1.
using BoneWeights = std::array<float, bone_count>;

/// A form in the sculpting pose, which can say for any point where its surface is, what colour it
/// is, and which bones move it. The form must outlive it.
class Sculpture {
public:
  /// With a swell it is also smoothed: see `Detail::swell`.
  Sculpture(const Form& form, const Skeleton& skeleton, float swell = 0);

  const Extent& extent() const { return extent_; }
  float distance(glm::vec3 point) const;
  Paint paint(glm::vec3 point) const;
  BoneWeights weights(glm::vec3 point) const;

private:
  struct Grip {
    int bone;
    float pull;
    Solid solid;
  };

  struct PlacedPiece {
    const Piece* piece;
    Solid solid;
    std::vector<Grip> grips;
    Extent extent;
  };

  struct Nearest {
    const PlacedPiece* placed;
    float distance;
  };

  PlacedPiece place(const Piece& piece, const BoneSpaces& spaces) const;
  float distance_to(const PlacedPiece& placed, glm::vec3 point) const;
  Nearest nearest(glm::vec3 point) const;

  float swell_;
  BoneSpaces to_bones_{};
  std::vector<PlacedPiece> pieces_;
  Extent extent_;
};

}  // namespace zombs::figures
