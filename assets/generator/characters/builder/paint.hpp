#pragma once

#include <glm/vec3.hpp>

#include "assets/generator/characters/builder/skeleton.hpp"
#include "assets/generator/modelling/solid.hpp"

// The functions in which materials are written. A mask is a number from 0 to 1.

namespace zombs::generator::characters {

/// A point on or near a character in its sculpting pose.
class SurfacePoint {
public:
  SurfacePoint(glm::vec3 position, const BoneSpaces& to_bones)
      : position_(position), to_bones_(to_bones) {}

  glm::vec3 position() const { return position_; }
  bool is_left() const { return position_.z < 0; }

  /// In a bone's space; for a limb, that of the one on this side.
  glm::vec3 local(Bone bone) const;
  /// The same, with the trunk's left half folded onto its right.
  glm::vec3 folded(Bone bone) const;

  /// Fractal noise about 0.5, with so many features to the metre along each axis.
  float grain(glm::vec3 frequency, int seed = 0) const;
  float grain(float frequency, int seed = 0) const { return grain(glm::vec3(frequency), seed); }

  /// A mask that is 1 at `centre` and fades to 0 at the surface of an ellipsoid.
  float near(Bone bone, glm::vec3 centre, glm::vec3 radii) const;

private:
  glm::vec3 position_;
  const BoneSpaces& to_bones_;
};

/// A mask that is 1 where `offset` is 0 and fades to 0 at `half_width` on either side.
float stripe(float offset, float half_width);

/// A mask of stripes every `period`.
float ribs(float offset, float period);

/// Sharp crests between round hollows, from -0.5 to 0.5, as in cloth. One to a unit.
float creases(glm::vec3 point, int seed = 0);

/// Colour in linear light, built up coat by coat.
struct Paint {
  glm::vec3 colour{0};
  float gloss = 0;
  bool glows = false;

  void cover(glm::vec3 coat, float mask);
  void tint(glm::vec3 filter, float mask);
  void darken(float factor, float mask) { tint(glm::vec3(factor), mask); }
  /// Lightens and darkens by up to about `strength`.
  void mottle(float grain, float strength);
  /// Blood that has run downwards, with a dry brown rim. It is solid where the mask nears 1.
  void bloody(const SurfacePoint& spot, float mask);
};

}  // namespace zombs::generator::characters
