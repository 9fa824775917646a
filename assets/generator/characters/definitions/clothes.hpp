#pragma once

#include "assets/generator/characters/builder/character.hpp"
#include "assets/generator/characters/definitions/fabric.hpp"

// Bodies of any build, and clothes cut to fit them.

namespace zombs::generator::characters {

/// As multiples of an ordinary man's measures.
struct Physique {
  float breadth = 1;  ///< Of the chest and shoulders.
  float depth = 1;
  float waist = 1;
  float hips = 1;
  float arms = 1;
  float legs = 1;
  float bust = 0;   ///< 0 for none.
  float belly = 0;  ///< The same.
};

Skeleton skeleton_for(const Physique& physique);

/// The skin that a top can leave bare: the top of the chest, and the arms as far as the wrists.
Piece chest_and_arms(const Physique& physique, const Skeleton& skeleton, Painter paint);

/// The pattern of a shirt, a tunic, a dress or a coat. In metres.
struct Top {
  float ease = 0.008;  ///< How far it stands off the skin.
  float sleeve = 0;    ///< From the shoulder.
  float hem = 0.9;     ///< From the floor.
  float rags = 0;      ///< How far up from the hem it is torn.
  float neckline = 0;  ///< How far a V goes down from the collar.
  float opening = 0;   ///< If it hangs open, half the gap.
  bool has_collar = false;

  /// How far a spot is inside the cloth's edge.
  float inside(const SurfacePoint& spot) const;
  /// How far it is from the end of a sleeve.
  float from_cuff(const SurfacePoint& spot) const;
};

Piece sew_top(const Physique& physique, const Top& top, Painter paint);
Piece trousers(const Physique& physique, Painter paint);
Piece shoes(glm::vec3 upper, glm::vec3 sole, float width = 1);

/// For trousers: faded, with seams and back pockets.
Paint denim(const SurfacePoint& spot, glm::vec3 colour);

}  // namespace zombs::generator::characters
