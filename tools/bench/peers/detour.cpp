// DetourCrowd, on a navigation mesh that Recast makes of the level.

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include <glm/gtc/type_ptr.hpp>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include "tools/bench/peers/crowd_peer.hpp"
#include "tools/bench/peers/peer.hpp"

namespace zombs::bench {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

void insist(bool succeeded) {
  if (!succeeded) throw std::runtime_error("Recast or Detour has failed");
}

constexpr int voxels_in_radius = 2;
constexpr int voxels_in_height = 3;

/// The open cells, less a body's radius along the walls.
Owned<rcCompactHeightfield> floor_of(rcContext& context, const levels::Grid& grid, float voxel) {
  const Vec3 least(0, -voxel, 0);
  const Vec3 most = Vec3(grid.size()) * grid.cell_metres();
  const Cell voxels(most / voxel);
  const Owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
  insist(rcCreateHeightfield(&context, *field, voxels.x, voxels.z, glm::value_ptr(least),
                             glm::value_ptr(most), voxel, voxel));
  levels::for_each_cell(Cell(0), {voxels.x - 1, 0, voxels.z - 1}, [&](Cell column) {
    if (grid.is_solid(grid.cell_at((Vec3(column) + 0.5F) * voxel))) return;
    insist(rcAddSpan(&context, *field, column.x, column.z, 0, 1, RC_WALKABLE_AREA, 1));
  });
  Owned<rcCompactHeightfield> floor(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
  insist(rcBuildCompactHeightfield(&context, voxels_in_height, 1, *field, *floor));
  insist(rcErodeWalkableArea(&context, voxels_in_radius, *floor));
  return floor;
}

/// As few polygons as there can be, which is what makes Detour's searches quick.
Owned<dtNavMesh> mesh_of(const levels::Grid& grid, const BodyRules& body) {
  constexpr float most_error_voxels = 1.3F;
  const float voxel = body.radius / voxels_in_radius;
  rcContext context(false);
  const Owned<rcCompactHeightfield> floor = floor_of(context, grid, voxel);
  insist(rcBuildDistanceField(&context, *floor) && rcBuildRegions(&context, *floor, 0, 0, 400));
  const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
  insist(rcBuildContours(&context, *floor, most_error_voxels, 0, *contours));
  const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
  insist(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
  std::fill_n(polygons->flags, polygons->npolys, 1);

  dtNavMeshCreateParams terms{.verts = polygons->verts,
                              .vertCount = polygons->nverts,
                              .polys = polygons->polys,
                              .polyFlags = polygons->flags,
                              .polyAreas = polygons->areas,
                              .polyCount = polygons->npolys,
                              .nvp = polygons->nvp,
                              .walkableHeight = body.height,
                              .walkableRadius = body.radius,
                              .walkableClimb = voxel,
                              .cs = voxel,
                              .ch = voxel,
                              .buildBvTree = true};
  rcVcopy(terms.bmin, polygons->bmin);
  rcVcopy(terms.bmax, polygons->bmax);
  unsigned char* data = nullptr;
  int size = 0;
  insist(dtCreateNavMeshData(&terms, &data, &size));
  Owned<dtNavMesh> mesh(dtAllocNavMesh(), dtFreeNavMesh);
  insist(dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)));
  return mesh;
}

class Detour final : public CrowdPeer {
public:
  void begin(const levels::Grid& grid, const Rules& rules, std::span<const Vec3> places) override {
    crowd_ = std::make_unique<dtCrowd>();
    mesh_ = mesh_of(grid, rules.body);
    think_ticks_ = rules.of(usual_zombie).think_ticks;
    insist(crowd_->init(static_cast<int>(places.size()), rules.body.crowd_radius, mesh_.get()));
    // Recast's demo looks for neighbours three times as far, which costs more.
    const dtCrowdAgentParams walker{.radius = rules.body.crowd_radius,
                                    .height = rules.body.height,
                                    .maxAcceleration = rules.of(usual_zombie).acceleration,
                                    .maxSpeed = rules.of(usual_zombie).hunt_speed,
                                    .collisionQueryRange = 4 * rules.body.crowd_radius,
                                    .separationWeight = 1,
                                    .updateFlags = DT_CROWD_SEPARATION};
    for (const Vec3& place : places) insist(crowd_->addAgent(glm::value_ptr(place), &walker) >= 0);
  }

  /// Like a walker, an agent reconsiders its prey only every so many ticks.
  void step(std::span<const Vec3> players) override {
    goals_.clear();
    for (const Vec3& player : players) {
      Goal& goal = goals_.emplace_back();
      crowd_->getNavMeshQuery()->findNearestPoly(
          glm::value_ptr(player), crowd_->getQueryHalfExtents(), crowd_->getFilter(0),
          &goal.polygon, glm::value_ptr(goal.place));
    }
    const int stride = ticks_ == 0 ? 1 : think_ticks_;
    for (int i = ticks_++ % stride; i < crowd_->getAgentCount(); i += stride) aim(i);
    crowd_->update(tick_seconds, nullptr);
  }

  std::vector<Vec3> places() override {
    std::vector<Vec3> places(crowd_->getAgentCount());
    for (int i = 0; i < std::ssize(places); ++i)
      places[i] = glm::make_vec3(crowd_->getAgent(i)->npos);
    return places;
  }

private:
  struct Goal {
    dtPolyRef polygon = 0;
    Vec3 place{};
  };

  /// While the prey stays in its polygon the path holds, and only its end is moved.
  void aim(int index) {
    dtCrowdAgent& agent = *crowd_->getEditableAgent(index);
    const Goal& goal = *std::ranges::min_element(goals_, {}, [&](const Goal& each) {
      return levels::length_squared(each.place - glm::make_vec3(agent.npos));
    });
    if (agent.targetRef != goal.polygon) {
      crowd_->requestMoveTarget(index, goal.polygon, glm::value_ptr(goal.place));
    } else if (agent.targetState == DT_CROWDAGENT_TARGET_VALID &&
               agent.corridor.getLastPoly() == goal.polygon) {
      std::copy_n(glm::value_ptr(goal.place), 3, agent.targetPos);
      agent.corridor.moveTargetPosition(agent.targetPos,
                                        const_cast<dtNavMeshQuery*>(crowd_->getNavMeshQuery()),
                                        crowd_->getFilter(0));
    }
  }

  Owned<dtNavMesh> mesh_{nullptr, dtFreeNavMesh};
  std::unique_ptr<dtCrowd> crowd_;
  std::vector<Goal> goals_;
  Ticks think_ticks_ = 1;
  Ticks ticks_ = 0;
};

}  // namespace
}  // namespace zombs::bench

ZOMBS_PEER(zombs::bench::CrowdPeer, zombs::bench::Detour)
