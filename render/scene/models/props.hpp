#pragma once

#include <vector>

#include "render/scene/models/model_batches.hpp"
#include "render/scene/models/rotor.hpp"
#include "render/scene/scenery/architecture.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/sight.hpp"
#include "render/scene/view/timeline.hpp"

namespace zombs {

/// Furniture, pickups and the leaves of doors.
class Props {
public:
  Props(ModelBatches& batches, const Level& level);

  /// Swings the doors towards what the snapshot says.
  void advance(const WorldSnapshot& world, float seconds);
  /// Makes a door jump in its frame.
  void shake(DoorId door);
  void forget() { leaves_.clear(); }

  /// For each door, whether it fills its doorway.
  std::vector<bool> shut_doors() const;
  void show(const Timeline& timeline, const Sight& sight, Sprites& sprites) const;

private:
  struct Leaf {
    float swing = 0;  ///< From -1 to 1: open against or along its doorway's `through`.
    float shaking_seconds = 0;
  };

  void show_furniture(const Sight& sight, Sprites& sprites) const;
  void show_rotor(Vec3 under, const Sight& sight) const;
  void show_door(std::size_t door, const Sight& sight) const;
  void show_pickup(const PickupStatus& pickup, float seconds, const Sight& sight,
                   Sprites& sprites) const;

  ModelBatches& batches_;
  const Level& level_;
  ModelId door_;
  ModelId blades_;
  std::vector<ModelId> items_;      ///< For each `Item`.
  std::vector<ModelId> furniture_;  ///< For each piece in the plan.
  std::vector<Leaf> leaves_;
  Rotor rotor_;
};

}  // namespace zombs
