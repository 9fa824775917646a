#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::world_state {

/// Folds a tick's events into the next snapshot. The bus gives it all of them in one batch that
/// ends with `FoldEvents`, so it needs no subscription, and between batches it has no state.
struct WorldState {
  struct Draft {
    WorldSnapshot world;
    std::size_t cursor = 0;  ///< The character last looked up. Events come in address order.
    /// Their characters are removed in one pass, because a thousand can despawn in one tick.
    std::vector<Address> departed;
  };

  Cache<Draft> draft;
  ZOMBS_FIELDS(draft)

  static void handle(const StartWorldState& /*start*/, const bus::Context& /*context*/) {}
  void handle(const FoldEvents& command, const bus::Context& context);
  void handle(const Despawned& event, const bus::Context& context);

  void handle(const PlayerSpawned& event, const bus::Context& context);
  void handle(const ZombieSpawned& event, const bus::Context& context);
  void handle(const Respawned& event, const bus::Context& context);
  void handle(const Equipped& event, const bus::Context& context);
  void handle(const Moved& event, const bus::Context& context);
  void handle(const Turned& event, const bus::Context& context);
  void handle(const ActivityChanged& event, const bus::Context& context);
  void handle(const GravityChanged& event, const bus::Context& context);
  void handle(const StaminaChanged& event, const bus::Context& context);
  void handle(const Hurt& event, const bus::Context& context);
  void handle(const Severed& event, const bus::Context& context);
  void handle(const Slowed& event, const bus::Context& context);
  void handle(const Healed& event, const bus::Context& context);
  void handle(const InventoryChanged& event, const bus::Context& context);
  void handle(const MindChanged& event, const bus::Context& context);
  void handle(const Died& event, const bus::Context& context);
  void handle(const AttractionChanged& event, const bus::Context& context);
  void handle(const SurvivorSpawned& event, const bus::Context& context);
  void handle(const SurvivorFound& event, const bus::Context& context);

  void handle(const Grabbed& event, const bus::Context& context);
  void handle(const Freed& event, const bus::Context& context);
  void handle(const Struggled& event, const bus::Context& context);
  void handle(const Shoved& event, const bus::Context& context);

  void handle(const NoiseMade& event, const bus::Context& context);
  void handle(const WeaponUsed& event, const bus::Context& context);
  void handle(const WeaponChanged& event, const bus::Context& context);
  void handle(const EffectBegan& event, const bus::Context& context);
  void handle(const DoorHung& event, const bus::Context& context);
  void handle(const DoorUnlocked& event, const bus::Context& context);
  void handle(const DoorOpened& event, const bus::Context& context);
  void handle(const DoorClosed& event, const bus::Context& context);
  void handle(const PickupPlaced& event, const bus::Context& context);
  void handle(const FieldBuilt& event, const bus::Context& context);

  void handle(const LampHung& event, const bus::Context& context);
  void handle(const LampSwitched& event, const bus::Context& context);
  void handle(const PowerSwitched& event, const bus::Context& context);
  void handle(const PropPlaced& event, const bus::Context& context);
  void handle(const PropSetOff& event, const bus::Context& context);
  void handle(const BreakablePlaced& event, const bus::Context& context);
  void handle(const Broken& event, const bus::Context& context);

  void handle(const ObjectiveSet& event, const bus::Context& context);
  void handle(const GameEnded& event, const bus::Context& context);
  void handle(const GameStarted& event, const bus::Context& context);
  void handle(const KillScored& event, const bus::Context& context);
  void handle(const TallyChanged& event, const bus::Context& context);
  void handle(const WaveBegan& event, const bus::Context& context);
  void handle(const WaveEnded& event, const bus::Context& context);
  void handle(const AwarenessChanged& event, const bus::Context& context);
  void handle(const PhaseChanged& event, const bus::Context& context);
  void handle(const CheckpointReached& event, const bus::Context& context);
  void handle(const FloorEntered& event, const bus::Context& context);
  void handle(const PlayerJoined& event, const bus::Context& context);
  void handle(const PlayerLeft& event, const bus::Context& context);

  void handle(const SceneBegan& event, const bus::Context& context);
  void handle(const SkipAsked& event, const bus::Context& context);
  void handle(const SceneSkipped& event, const bus::Context& context);
  void handle(const SceneEnded& event, const bus::Context& context);
  void handle(const Spoke& event, const bus::Context& context);
  void handle(const ClipBegan& event, const bus::Context& context);
  void handle(const ClipEnded& event, const bus::Context& context);
  void handle(const CameraMoved& event, const bus::Context& context);
  void handle(const CameraReleased& event, const bus::Context& context);
  void handle(const CameraShaken& event, const bus::Context& context);

private:
  WorldSnapshot& next(const bus::Context& context);
  void add(const Character& character, const bus::Context& context);

  // The snapshot's entries for the sender of the event being handled.
  Character& sender_character(const bus::Context& context);
  PlayerStatus& sender_status(const bus::Context& context);
  /// Adrenaline and X-ray end with the weapons that gave them.
  void end_sender_effects(const bus::Context& context);
  void end_clip_of(Address character, const bus::Context& context);
  /// Null if he has just left.
  PlayerStatus* status_of(PlayerId player, const bus::Context& context);
  /// Null if it hung on a floor that has just been left.
  DoorStatus* door_of(Address door, const bus::Context& context);
};

}  // namespace zombs::game::world_state
