#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "assets/generator/characters/builder/stages.hpp"
#include "assets/generator/modelling/noise.hpp"

namespace zombs::generator::characters {
namespace {

constexpr glm::vec3 scalp_centre{-0.008, 0.032, 0};
constexpr glm::vec3 scalp_radii{0.096, 0.082, 0.075};

struct Lock {
  float length;
  float clearance;   ///< From the scalp. Neighbours differ, so that they overlap cleanly.
  float drift;       ///< Radians round the head between its root and its tip.
  bool is_in_front;  ///< Of the shoulder, if it is draped.
};

/// Where a lock that left the scalp at `bearing` lies on the trunk, from the middle of the neck.
glm::vec3 draped(const Hair& hair, const Lock& lock, float bearing) {
  const float signed_bearing = std::remainder(bearing, glm::radians(360.0F));
  const float round =
      lock.is_in_front ? 0.7F * signed_bearing : glm::mix(bearing, glm::radians(180.0F), 0.35F);
  const glm::vec2 radii = hair.drape + lock.clearance;
  return {radii.x * std::cos(round), 0, radii.y * std::sin(round)};
}

RiggedVertex lock_vertex(const Hair& hair, const glm::mat4& head, const Lock& lock, float bearing,
                         float along) {
  const bool is_draped = hair.drape.x > 0;
  // The part of a lock's segments that lie on the scalp. The rest hang.
  const float on_scalp = is_draped ? 0.375F : 0.5F;
  const float from_crown = glm::radians(glm::mix(6.0F, 90.0F, std::min(along / on_scalp, 1.0F)));
  const float drop = lock.length * std::max(along - on_scalp, 0.0F) / (1 - on_scalp);
  bearing += lock.drift * along * along;
  const glm::vec3 outward(std::cos(bearing) * std::sin(from_crown), std::cos(from_crown),
                          std::sin(bearing) * std::sin(from_crown));
  const glm::vec3 local = scalp_centre - glm::vec3(0, drop, 0) +
                          outward * (scalp_radii + lock.clearance + drop * 0.06F);
  RiggedVertex vertex{.position = head * glm::vec4(local, 1), .normal = outward};
  if (is_draped) {
    const glm::vec3 lying = draped(hair, lock, bearing) + glm::vec3(0, vertex.position.y, 0);
    vertex.position = glm::mix(vertex.position, lying, ramp(0.04, 0.27, drop));
  }
  // The ends follow the shoulders, which is as good as hanging when the head lolls.
  const float hanging = is_draped ? ramp(0, 0.3, drop) : 0.7F * ramp(0, 0.22, drop);
  vertex.weights[bone_index(Bone::chest)] = hanging;
  vertex.weights[bone_index(Bone::head)] = 1 - hanging;
  return vertex;
}

}  // namespace

RiggedMesh grow_hair(const Hair& hair, const Skeleton& skeleton, const DetailPlan& detail,
                     const HairPatch& patch) {
  const glm::mat4 head = sculpting_bones(skeleton)[bone_index(Bone::head)];
  const float spacing = glm::radians(360 - 2 * hair.parting_degrees) / (detail.hair_locks + 1);
  const float half_width = std::min(spacing, 0.5F);
  RiggedMesh mesh;
  for (int index = 0; index < detail.hair_locks; ++index) {
    const float bearing = glm::radians(hair.parting_degrees) + spacing * (index + 1);
    const Lock lock{.length = glm::mix(hair.shortest, hair.longest, cell_noise({index, 0, 0})),
                    .clearance = 0.007F + 0.005F * (index % 2) + 4 * detail.swell,
                    .drift = 0.5F * (cell_noise({index, 1, 0}) - 0.5F),
                    .is_in_front = std::cos(bearing) > 0};

    for (int row = 0; row <= detail.hair_segments; ++row) {
      const float along = static_cast<float>(row) / detail.hair_segments;
      for (const int edge : {0, 1}) {
        RiggedVertex vertex =
            lock_vertex(hair, head, lock, bearing + half_width * (2 * edge - 1), along);
        const int across = (edge + index / 2) % 2;
        vertex.texel =
            glm::round(glm::vec2(patch.origin) + glm::vec2(across, along) * glm::vec2(patch.side));
        mesh.vertices.push_back(vertex);
      }
      if (row == 0) continue;
      for (const int corner : {0, 1, 2, 2, 1, 3, 0, 2, 1, 1, 2, 3}) {
        mesh.indices.push_back(mesh.vertices.size() - 4 + corner);
      }
    }
  }
  return mesh;
}

glm::vec4 paint_lock(const Hair& hair, glm::vec2 place) {
  const float wave = 2.5F * value_noise({place * 4.0F, 0}, 1);
  const float clump = value_noise({place.x * 7 + wave / 3, place.y, 0}, 2);
  const float strand = value_noise({place.x * 30 + wave, place.y * 2, 0}, 3);
  const float thinning =
      0.2F + 0.55F * std::pow(place.y, 2.0F) + 0.5F * ramp(0.28, 0.52, std::abs(place.x - 0.5F));
  const bool is_hair = glm::mix(clump, strand, 0.45F) > thinning;
  // It is matted with blood towards the ends.
  const glm::vec3 filth =
      glm::mix(glm::vec3(1), glm::vec3(0.2, 0.11, 0.1),
               ramp(0.65, 1.25, place.y + 0.6F * value_noise({place.x * 4, place.y * 5, 0}, 4)));
  return {hair.colour * filth * (0.3F + 2.6F * strand * strand * clump), is_hair ? 1 : 0};
}

}  // namespace zombs::generator::characters
