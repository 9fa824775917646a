// Which vertices go with a head or a limb when it is severed.

#include <glm/matrix.hpp>

#include "assets/generator/characters/builder/stages.hpp"

namespace zombs::generator::characters {
namespace {

/// An arm is cut this far below the shoulder, where it is clear of the ribs. A leg is cut at the
/// knee, because a gown joins the thighs.
constexpr float arm_stump_metres = 0.13;

assets::BodyRegion region_of(const RiggedVertex& vertex, const BoneSpaces& to_bones) {
  using enum assets::BodyRegion;
  const auto weight = [&](Bone bone, Side side = Side::right) {
    return vertex.weights[bone_index(bone, side)];
  };
  if (weight(Bone::head) + weight(Bone::jaw) > 0.5F) return head;
  for (const Side side : {Side::right, Side::left}) {
    const bool is_left = side == Side::left;
    if (weight(Bone::shin, side) + weight(Bone::foot, side) > 0.3F)
      return is_left ? left_leg : right_leg;
    const float on_arm =
        weight(Bone::upper_arm, side) + weight(Bone::forearm, side) + weight(Bone::hand, side);
    const glm::vec4 local =
        to_bones[bone_index(Bone::upper_arm, side)] * glm::vec4(vertex.position, 1);
    if (on_arm > 0.75F && local.y < -arm_stump_metres) return is_left ? left_arm : right_arm;
  }
  return trunk;
}

}  // namespace

void mark_regions(RiggedMesh& mesh, const PartPlan& part, const Skeleton& skeleton) {
  BoneSpaces to_bones = sculpting_bones(skeleton);
  for (glm::mat4& space : to_bones) space = glm::inverse(space);
  // Long hair follows the chest, but goes with the head.
  for (RiggedVertex& vertex : mesh.vertices)
    vertex.region = part.is_face ? assets::BodyRegion::head : region_of(vertex, to_bones);
}

// Saving welds and renumbers the vertices, but keeps the order of the corners.
std::string region_letters(const RiggedMesh& mesh, const assets::Md2& saved) {
  std::string letters(saved.stored.vertices, assets::region_letters.front());
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    const assets::BodyRegion region = mesh.vertices[mesh.indices[corner]].region;
    letters[saved.stored.sources[saved.mesh.indices[corner]]] =
        assets::region_letters[static_cast<std::size_t>(region)];
  }
  return letters;
}

}  // namespace zombs::generator::characters
