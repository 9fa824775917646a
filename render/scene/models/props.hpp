#pragma once

#include <vector>

#include "levels/geometry/plan.hpp"
#include "levels/geometry/props.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/scenery/architecture.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/timeline.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs::render::scene {

/// A helicopter's rotor, which spins up from when an objective has played the engine's sound.
class Rotor {
public:
  void advance(const levels::LevelPlan& plan, const WorldSnapshot& world, float seconds);
  float angle() const { return angle_; }

private:
  float angle_ = 0.5F;
  float radians_per_second_ = 0;
};

/// Furniture, pickups and the leaves of doors.
class Props {
public:
  Props(ModelBatches& batches, const levels::Level& level);

  /// Swings the doors towards what the snapshot says.
  void advance(const WorldSnapshot& world, float seconds);
  /// Makes a door jump in its frame.
  void shake(DoorId door);
  void forget() { leaves_.clear(); }

  /// For each door, whether it fills its doorway.
  std::vector<bool> shut_doors() const;
  void show(const Timeline& timeline, const Visibility& visibility, Sprites& sprites) const;

private:
  struct Leaf {
    float swing = 0;  ///< From -1 to 1: open against or along its doorway's `through`.
    float shaking_seconds = 0;
  };

  void show_furniture(const Timeline& timeline, const Visibility& visibility,
                      Sprites& sprites) const;
  void show_rotor(const levels::PropFrame& under, const Visibility& visibility) const;
  void show_door(std::size_t door, const Visibility& visibility) const;
  void show_pickup(const PickupStatus& pickup, float seconds, const Visibility& visibility,
                   Sprites& sprites) const;

  ModelBatches& batches_;
  const levels::Level& level_;
  ModelId door_;
  ModelId blades_;
  std::vector<ModelId> items_;      ///< For each `Item`.
  std::vector<ModelId> furniture_;  ///< For each piece in the plan.
  std::vector<Leaf> leaves_;
  Rotor rotor_;
};

}  // namespace zombs::render::scene
