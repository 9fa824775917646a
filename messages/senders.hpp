#pragma once

// What each kind of actor sends. An expectation of any other sender is refused, so every scenario
// and every soak fails on a message that is missing here.

#include "messages/catalogue.hpp"

namespace zombs {

/// What scripts and other outsiders send is not listed: it is whatever the receiver accepts.
template <Kind>
inline constexpr TypeList<> outbox;

/// `Context` lets every actor in the rounds send these.
using SentByAll = TypeList<Subscribe, Unsubscribe, Despawn, Refused>;

template <>
inline constexpr TypeList<StartSpatialIndex, StartPathfinder, StartGame> outbox<Kind::setup>{};

template <>
inline constexpr TypeList<Tick, Despawned, FoldEvents, PublishSnapshot, DeadLetter, Dropped,
                          Delayed>
    outbox<Kind::bus>{};

template <>
inline constexpr TypeList<ActorRestarted, ActorRetired> outbox<Kind::supervisor>{};

template <>
inline constexpr TypeList<
    GameStarted, GameEnded, StartPlayer, StartBot, StartZombie, StartSurvivor, StartDoor,
    StartPickup, StartTriggers, SpawnZombie, SpawnPickup, RespawnPlayer, Respawn, Arrive, Equip,
    DropKeys, ReceiveItem, Dismiss, Steer, KillScored, TallyChanged, WaveBegan, WaveEnded,
    ObjectiveSet, ObjectiveMet, AwarenessChanged, PhaseChanged, CheckpointReached, Retry,
    FloorEntered, Furnish, PlayerJoined, Leave, PlayerLeft, Said, StartLamp, StartProp,
    StartBreakable, PowerSwitched, SceneBegan, SkipAsked, SceneSkipped, SceneEnded, Spoke,
    LineEnded, CameraMoved, CameraReleased, CameraShaken>
    outbox<Kind::director>{};

template <>
inline constexpr TypeList<EventsFolded> outbox<Kind::world_state>{};

template <>
inline constexpr TypeList<StartWorldState, SnapshotPublished, NearbyFound>
    outbox<Kind::spatial_index>{};

template <>
inline constexpr TypeList<StartPathWorker, SearchRoute, BuildField, RouteFound, RouteEnded>
    outbox<Kind::pathfinder>{};

template <>
inline constexpr TypeList<RouteSearched, FieldBuilt> outbox<Kind::path_worker>{};

template <>
inline constexpr TypeList<Press, Release, Look, SelectWeapon, FindRoute> outbox<Kind::bot>{};

template <>
inline constexpr TypeList<
    PlayerSpawned, Slammed, KnockDown, Respawned, Moved, Turned, Steered, ActivityChanged, Jumped,
    Landed, GravityChanged, StaminaChanged, Hurt, Healed, Died, Grabbed, Freed, Equipped,
    InventoryChanged, Combined, AttractionChanged, NoiseMade, StartWeapon, UseWeapon, ReleaseWeapon,
    Chill, Dismiss, Operate, OpenDoor, CloseDoor, TakePickup, SpawnPickup, FindRoute, SkipScene,
    Speak, WalkEnded, ClipBegan, ClipEnded, AttackAllowed, HoldOn, Struggled, Shove, Shoved>
    outbox<Kind::player>{};

template <>
inline constexpr TypeList<SurvivorSpawned, SurvivorFound, Moved, Turned, ActivityChanged, Whimpered,
                          Grabbed, Freed, Spoke, ReceiveItem, FindRoute, OpenDoor, Speak, WalkEnded,
                          ClipBegan, ClipEnded, AttackAllowed, HoldOn>
    outbox<Kind::survivor>{};

template <>
inline constexpr TypeList<WeaponReady, GravityBombStuck, GravityBombEnded, Pull, KnockDown,
                          WeaponUsed, WeaponChanged, SpendAmmunition, Boost, EffectBegan,
                          EffectEnded, Exploded, LandBlow, Hit, Overheated, Cooled, NoiseMade,
                          Damage, Shove, Break>
    outbox<Kind::weapon>{};

template <>
inline constexpr TypeList<DoorHung, DoorUnlocked, DoorOpened, DoorClosed, DoorRattled, DoorBattered,
                          NoiseMade>
    outbox<Kind::door>{};

template <>
inline constexpr TypeList<PickupPlaced, PickupTaken, ReceiveItem> outbox<Kind::pickup>{};

template <>
inline constexpr TypeList<LampHung, LampSwitched> outbox<Kind::lamp>{};

template <>
inline constexpr TypeList<PropPlaced, PropSetOff, PropArrived, MakeWay, NoiseMade>
    outbox<Kind::prop>{};

template <>
inline constexpr TypeList<BreakablePlaced, Broken, NoiseMade> outbox<Kind::breakable>{};

template <>
inline constexpr TypeList<ZombieSpawned, KnockDown, Moved, Turned, ActivityChanged, GravityChanged,
                          BodyLanded, Slowed, Hurt, Died, Severed, MindChanged, Groaned, Screamed,
                          NoiseMade, Stir, Rot, Topple, Damage, BatterDoor, Break, FindRoute,
                          ShareRoutes, Exploded, OpenDoor, WalkEnded, ClipBegan, ClipEnded,
                          AskToAttack, Grab, LetGo, Stunned>
    outbox<Kind::zombie>{};

/// And whatever a level tells it to: any command for an actor in the rounds, except `Crash`.
template <>
inline constexpr TypeList<FloorBegan, RegionEntered, RegionLeft, ThingSeen, FlagChanged,
                          TriggerStopped, PlaySound>
    outbox<Kind::triggers>{};

// Of the services, only what they send in the second lane.

template <>
inline constexpr TypeList<Done, Inspected, Explained, KeyframeTaken, ReplayEnded, ReplayDiverged,
                          SendPackets, Quit, Refused>
    outbox<Kind::app>{};

template <>
inline constexpr TypeList<Pause, Resume, StepTicks, SetSpeed, Seek, Inspect, Explain, FrameDrawn,
                          SetVolume, Save, RememberMap, SaveBugReport>
    outbox<Kind::render>{};

template <>
inline constexpr TypeList<SoundPlayed, SoundSkipped, Refused> outbox<Kind::audio_mixer>{};

template <>
inline constexpr TypeList<ReceivePackets, Quit, Refused> outbox<Kind::network>{};

template <>
inline constexpr TypeList<BugReportSaved, BugReportFailed> outbox<Kind::recorder>{};

template <>
inline constexpr TypeList<TakeKeyframe, GameSaved, SaveFailed> outbox<Kind::saver>{};

template <>
inline constexpr TypeList<Pause, Resume, StepTicks, Quit, Inject, Inspect> outbox<Kind::inject>{};

/// What a script may send to a service. The rest pass only between services.
using ServiceCommands = TypeList<Crash, Pause, Resume, StepTicks, SetSpeed, Seek, Quit, PlaySound,
                                 SetVolume, Save, SaveBugReport>;

template <Kind K, class T>
inline constexpr bool kind_sends = std::remove_const_t<decltype(outbox<K>)>::template contains<T> ||
                                   (is_in_rounds(K) && SentByAll::contains<T>);

}  // namespace zombs
