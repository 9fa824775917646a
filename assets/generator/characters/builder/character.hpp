#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "assets/generator/characters/builder/animation.hpp"
#include "assets/generator/characters/builder/paint.hpp"
#include "assets/generator/characters/builder/skeleton.hpp"
#include "assets/generator/modelling/solid.hpp"

// Everything that makes one character differ from another. Lengths are in metres.

namespace zombs::generator::characters {

/// Shapes in one bone's space, which move with that bone.
struct BoneShapes {
  Bone bone = Bone::pelvis;
  std::vector<Shape> shapes;
  /// How far over the neighbouring bones' shapes this bone still drags the surface.
  float pull = 0.03;
  /// Without it, whatever is off the character's middle is made on both sides.
  std::optional<Side> only;

  BoneShapes pulling(float metres) const { return {bone, shapes, metres, only}; }
};

inline BoneShapes on(Bone bone, std::vector<Shape> shapes) {
  return {bone, std::move(shapes)};
}

using Painter = std::function<Paint(const SurfacePoint&)>;

/// Shapes of one material, melted together.
struct Piece {
  std::vector<BoneShapes> bones;
  Painter paint;
  /// How far folds and lumps raise the surface: at most about 0.012.
  std::function<float(const SurfacePoint&)> relief;
  /// The distance to the nearest hem, negative where the piece is cut away. `depth` is how far
  /// under its surface the spot lies, by which a hem can be hollowed.
  std::function<float(const SurfacePoint&, float depth)> trim;
  /// Multiplies a coarse level's swell, so that fingers merge. At 0 the piece is only painted on.
  float bulk = 1;

  void add(const std::vector<BoneShapes>& more) {
    bones.insert(bones.end(), more.begin(), more.end());
  }
};

/// Locks that hang from the scalp, as ribbons with holes.
struct Hair {
  glm::vec3 colour{0};

  float parting_degrees = 0;  ///< How far to each side of the face stays bare.
  float shortest = 0;         ///< Below the middle of the cranium.
  float longest = 0;
  /// If not 0, locks part at the shoulders, and lie on a chest of this half depth and half width.
  glm::vec2 drape{0};
};

/// The plan of one part of the model. Its pieces are meshed as one closed surface.
struct PartPlan {
  std::string name;
  std::string layer;
  std::vector<Piece> pieces;
  std::vector<int> triangles;  ///< For each level of detail.
  float cell_size = 0.004;     ///< Of the finest level's grid.
  float magnification = 1;     ///< Of its share of the skin, along each side.
  float shading = 1;           ///< How much of the shadow in its creases is baked in.
  bool is_face = false;        ///< Coarse levels get its features as seen from straight ahead.
  bool is_held = false;
  std::optional<Hair> hair;
};

struct DetailPlan {
  float from_metres = 0;
  int skin_size = 0;
  /// If this is not 0, the level is coarse. A fine mesh would break up if it were reduced that far,
  /// so the level is meshed from a smoother shape that is this much fatter. With one layer, it is
  /// one part.
  float swell = 0;
  float coarseness = 1;  ///< Multiplies the parts' cell sizes.
  int hair_locks = 0;
  int hair_segments = 0;
};

/// An animation layer: parts that play their own clip while they are attached to another layer.
struct LayerPlan {
  std::string name;
  std::string parent;  ///< Empty for the first.
  Bone bone = Bone::pelvis;
  glm::vec3 joint{0};      ///< In that bone's space.
  bool is_steady = false;  ///< It moves with its parent but does not turn, so that its aim holds.
};

struct Character {
  std::string name;
  Skeleton skeleton;
  std::vector<LayerPlan> layers;
  std::vector<PartPlan> parts;
  std::vector<DetailPlan> levels;
  std::vector<Animation> animations;
  /// Of the finished model. Sculpted at one height, people of any height share clothes and clips.
  float scale = 1;
  bool has_floor = true;     ///< At its origin. A first-person model has the eyes there instead.
  bool has_regions = false;  ///< Its side file says which vertices go with its head and each limb.
};

}  // namespace zombs::generator::characters
