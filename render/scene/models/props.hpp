#pragma once

#include <optional>
#include <vector>

#include "levels/geometry/plan.hpp"
#include "levels/geometry/props.hpp"
#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/models/model_batches.hpp"
#include "render/scene/scenery/architecture.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/timeline.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs::render::scene {

/// How far the rotor of a piece of furniture has turned.
class Rotor {
public:
  void advance(const RotorLook& look, const levels::LevelPlan& plan, const WorldSnapshot& world,
               float seconds);
  float angle() const { return angle_; }

private:
  float angle_ = 0.5F;
  float radians_per_second_ = 0;
};

/// Furniture, pickups and the leaves of doors.
class Props {
public:
  Props(ModelBatches& batches, const levels::Level& level, const Rules& rules);

  /// Swings the doors towards what the snapshot says.
  void advance(const WorldSnapshot& world, float seconds);
  /// Makes a door jump in its frame.
  void shake(DoorId door);
  void forget() { leaves_.clear(); }

  /// For each door, whether it fills its doorway.
  std::vector<bool> shut_doors() const;
  void show(const Timeline& timeline, const Visibility& visibility, Sprites& sprites) const;

private:
  struct Piece {
    const FurnitureLook* look;
    ModelId model;
    std::optional<ModelId> blades;
    Rotor rotor;
  };

  struct Leaf {
    float swing = 0;  ///< From -1 to 1: open against or along its doorway's `through`.
    float shaking_seconds = 0;
  };

  void show_furniture(const Timeline& timeline, const Visibility& visibility,
                      Sprites& sprites) const;
  void show_rotor(const Piece& piece, const levels::PropFrame& under,
                  const Visibility& visibility) const;
  void show_door(std::size_t door, const Visibility& visibility) const;
  void show_pickup(const PickupStatus& pickup, float seconds, const Visibility& visibility,
                   Sprites& sprites) const;

  ModelBatches& batches_;
  const levels::Level& level_;
  const Rules& rules_;
  ModelId door_;
  std::vector<ModelId> items_;    ///< For each `Item`.
  std::vector<Piece> furniture_;  ///< For each piece in the plan.
  std::vector<Leaf> leaves_;
};

}  // namespace zombs::render::scene
