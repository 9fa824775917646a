#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include <glm/ext/quaternion_float.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "assets/generator/characters/builder/character.hpp"
#include "assets/generator/characters/builder/part_sdf.hpp"
#include "assets/loaders/image.hpp"
#include "assets/loaders/model.hpp"

namespace zombs::generator::characters {

struct RiggedVertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 texel;
  BoneWeights weights;
  assets::BodyRegion region = assets::BodyRegion::trunk;
};

/// Textured triangles in the sculpting pose.
struct RiggedMesh {
  std::vector<RiggedVertex> vertices;
  std::vector<std::uint32_t> indices;

  void append(const RiggedMesh& other) {
    for (const std::uint32_t index : other.indices) indices.push_back(vertices.size() + index);
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
  }
};

/// The square of a skin that all the locks share, in texels.
struct HairPatch {
  glm::ivec2 origin;
  int side;
};

/// Ribbons with both their sides.
RiggedMesh grow_hair(const Hair& hair, const Skeleton& skeleton, const DetailPlan& detail,
                     const HairPatch& patch);

/// Colour and alpha of a lock, whose root is at the top of the unit square.
glm::vec4 paint_lock(const Hair& hair, glm::vec2 place);

/// Bakes the colour and shading of the full-detail shape onto a simplified mesh.
class Baker {
public:
  /// The character must outlive it.
  explicit Baker(const Character& character);

  /// Linear colour, with shadow in the creases, and the finish in alpha as assets/loaders/model.hpp
  /// has it.
  glm::vec4 bake(int part, const DetailPlan& detail, glm::vec3 position, glm::vec3 normal) const;

private:
  /// 1 in the open, falling to 0 at the bottom of a crack.
  float openness(int part, glm::vec3 position, glm::vec3 normal) const;

  const Character& character_;
  std::vector<PartSdf> sdfs_;
};

/// A character at one level of detail, ready to pose.
struct BuiltLevel {
  std::vector<RiggedMesh> meshes;  ///< One for each part.
  assets::Image skin;
};

/// Meshes, simplifies, unwraps, weights and paints every part.
BuiltLevel build_level(const Character& character, int level, const Baker& baker);

/// Gives each vertex of a part's mesh its region.
void mark_regions(RiggedMesh& mesh, const PartPlan& part, const Skeleton& skeleton);

/// The regions as a side file has them. `saved` is the mesh as it loads from its file.
std::string region_letters(const RiggedMesh& mesh, const assets::Md2& saved);

/// A rigid move as a dual quaternion. A blend of these is still rigid, where a blend of matrices
/// would pinch a raised shoulder to a point.
struct RigidMove {
  glm::quat turn{0, 0, 0, 0};
  glm::quat shift{0, 0, 0, 0};
};

struct PosedFrame {
  std::string name;
  BoneSpaces bones;
  std::array<RigidMove, bone_count> moves;  ///< From the sculpting pose.
  bool has_floor = true;
  float scale = 1;
};

/// Every frame of every clip, in order.
std::vector<PosedFrame> pose_frames(const Character& character);

assets::Md2Frame deform(const RiggedMesh& mesh, const PosedFrame& frame);

/// Builds a character and writes its MD2 files, its skins and its side file.
void write_character(const Character& character, const std::filesystem::path& folder);

}  // namespace zombs::generator::characters
