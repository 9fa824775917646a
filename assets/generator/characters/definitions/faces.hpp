#pragma once

#include "assets/generator/characters/builder/character.hpp"

namespace zombs::generator::characters {

/// What tells one living face from another.
struct FaceFeatures {
  glm::vec3 complexion{0};
  glm::vec3 brows{0};
  glm::vec3 iris{0};
  glm::vec3 lips{0};
  float ruggedness = 0;  ///< From a small round jaw and a smooth brow, at 0, to heavy ones at 1.
  float fullness = 1;    ///< Of the lips, and the width of the nose.
  float age = 0;         ///< From 0 to 1: lines and bags.
  float stubble = 0;
  float neck_radius = 0.042;
};

/// A worried face, with its ears and neck. The eyes are painted on: at this many triangles
/// eyeballs in sockets stare like the dead. `marks` paints over it.
Piece living_face(const FaceFeatures& features,
                  const std::function<void(Paint&, const SurfacePoint&)>& marks);

/// Hair that keeps its shape.
struct Hairstyle {
  glm::vec3 colour{0};
  std::vector<Shape> masses;  ///< On the head, beyond what lies flat on the scalp.
  /// How far a point of the head's space is inside the hair's edge.
  std::function<float(glm::vec3)> inside;
  glm::vec3 whorl{0, 1, 0};  ///< The direction from which, or to which, the strands run.
  float tousle = 0.004;      ///< The depth of the furrows between locks.
};

Piece sculpted_hair(const Hairstyle& hairstyle);

/// High at the brow, round the ear, and low at the nape.
float inside_hairline(glm::vec3 head);
/// The same, with the crown bare.
float inside_balding_hairline(glm::vec3 head);

/// Feathers a hairstyle's edge into the skin.
void paint_roots(Paint& skin, const SurfacePoint& spot, const Hairstyle& hairstyle);

PartPlan living_head(std::string layer, std::vector<Piece> pieces);

// What zombies' heads are made of. The mouth hangs open by `gape_degrees`.

/// The skull, with sunken eyes and cheeks and what is left of a nose.
Piece dead_face(float gape_degrees, Painter paint);

/// Gives `paint` dark sockets, a furrowed brow, a bloody mouth and a black throat.
Paint dead_face_paint(const SurfacePoint& spot, Paint paint, float gape_degrees);

Piece clouded_eyes();
Piece burning_eyes(glm::vec3 colour);

/// `stretch` multiplies their length.
Piece broken_teeth(float gape_degrees, float stretch);

PartPlan dead_head(std::vector<Piece> pieces);

}  // namespace zombs::generator::characters
