#pragma once

// Every message type, and which of them each kind of actor accepts.

#include <cstdint>
#include <type_traits>

#include "messages/types/bus.hpp"
#include "messages/types/characters.hpp"
#include "messages/types/input.hpp"
#include "messages/types/melee.hpp"
#include "messages/types/roster.hpp"
#include "messages/types/routes.hpp"
#include "messages/types/scenery.hpp"
#include "messages/types/scenes.hpp"
#include "messages/types/services.hpp"
#include "messages/types/snapshots.hpp"
#include "messages/types/story.hpp"
#include "messages/types/survivors.hpp"
#include "messages/types/things.hpp"
#include "messages/types/triggers.hpp"
#include "messages/types/weapons.hpp"

namespace zombs {

template <class... Types>
struct TypeList {
  static constexpr std::size_t size = sizeof...(Types);

  template <class T>
  static constexpr std::size_t index_of() {
    std::size_t index = 0;
    (void)((std::is_same_v<T, Types> || (++index, false)) || ...);
    return index;
  }

  template <class T>
  static constexpr bool contains = index_of<T>() < size;
};

/// Recordings store names, so this order is free to change.
using AllMessages = TypeList<
    // bus.hpp
    Tick, Subscribe, Unsubscribe, Despawn, Dismiss, Despawned, Crash, ActorRestarted, ActorRetired,
    DeadLetter, Tamper, Dropped, Delayed, Refused,
    // snapshots.hpp
    StartSpatialIndex, StartWorldState, FoldEvents, EventsFolded, PublishSnapshot,
    SnapshotPublished, FindNearby, NearbyFound,
    // story.hpp
    StartGame, GameStarted, SpawnPlayer, SpawnZombie, SpawnPickup, StartBot, RespawnPlayer,
    KillScored, TallyChanged, WaveBegan, WaveEnded, ObjectiveSet, Operate, ObjectiveMet,
    SetAwareness, RaiseAwareness, AwarenessChanged, PhaseChanged, Ambush, CheckpointReached, Retry,
    FloorEntered, Furnish, GameEnded,
    // roster.hpp
    Join, PlayerJoined, Leave, PlayerLeft, Say, Said,
    // input.hpp
    Press, Release, Look, AimAt, SelectWeapon, Steer, Steered,
    // characters.hpp
    StartPlayer, Equip, Equipped, DropKeys, Arrive, Respawn, Respawned, StartZombie, PlayerSpawned,
    ZombieSpawned, Moved, Turned, ActivityChanged, Jumped, Landed, GravityChanged, StaminaChanged,
    Damage, Shove, KnockDown, Topple, Pull, Slammed, BodyLanded, Slowed, Hurt, Healed, Died,
    Severed, InventoryChanged, Combined, AttractionChanged, NoiseMade, Stir, Rot, MindChanged,
    Groaned, Screamed,
    // melee.hpp
    AskToAttack, AttackAllowed, Grab, HoldOn, LetGo, Grabbed, Freed, Struggled, Shoved, Stunned,
    // survivors.hpp
    StartSurvivor, SurvivorSpawned, SurvivorFound, Whimpered, Spoke,
    // scenes.hpp
    BeginScene, SceneBegan, SkipScene, SkipAsked, SceneSkipped, EndScene, SceneEnded, Speak,
    LineEnded, WalkTo, WalkEnded, TurnTo, PlayClip, ClipBegan, ClipEnded, PlaceCharacter,
    ReleaseCharacter, MoveCamera, CameraMoved, ReleaseCamera, CameraReleased, ShakeCamera,
    CameraShaken,
    // weapons.hpp
    StartWeapon, WeaponReady, UseWeapon, ReleaseWeapon, SpendAmmunition, Boost, EffectBegan,
    EffectEnded, Exploded, GravityBombStuck, GravityBombEnded, Chill, WeaponUsed, LandBlow, Hit,
    WeaponChanged, Overheated, Cooled,
    // things.hpp
    StartDoor, DoorHung, ReleaseDoor, OpenDoor, CloseDoor, BatterDoor, DoorUnlocked, DoorOpened,
    DoorClosed, DoorRattled, DoorBattered, StartPickup, PickupPlaced, TakePickup, ReceiveItem,
    PickupTaken,
    // scenery.hpp
    StartLamp, LampHung, SwitchLamp, LampSwitched, SwitchPower, PowerSwitched, StartProp,
    PropPlaced, MoveProp, PropSetOff, PropArrived, MakeWay, StartBreakable, BreakablePlaced, Break,
    Broken,
    // triggers.hpp
    StartTriggers, FloorBegan, RegionEntered, RegionLeft, ThingSeen, SetFlag, AddToFlag,
    FlagChanged, TriggerStopped,
    // routes.hpp
    StartPathfinder, StartPathWorker, FindRoute, RouteFound, RouteEnded, ShareRoutes, SearchRoute,
    RouteSearched, BuildField, FieldBuilt,
    // services.hpp
    Pause, Resume, StepTicks, SetSpeed, Seek, Quit, Inject, Done, ReplayEnded, ReplayDiverged,
    Inspect, Inspected, Explain, Explained, FrameDrawn, SetVolume, PlaySound, SoundPlayed,
    SoundSkipped, Save, RememberMap, TakeKeyframe, KeyframeTaken, GameSaved, SaveFailed,
    SaveBugReport, BugReportSaved, BugReportFailed, SendPackets, ReceivePackets>;

template <class T>
concept Message = AllMessages::contains<T>;

template <class T>
concept Event = Message<T> && requires { T::type_topic; };

using MessageType = std::uint16_t;

template <Message T>
inline constexpr auto type_of = static_cast<MessageType>(AllMessages::index_of<T>());

/// What a kind of actor has handlers for. In the rounds the first is the message that starts it.
/// Every actor also accepts `Crash`.
template <Kind>
inline constexpr TypeList<> inbox;

template <>
inline constexpr TypeList<Subscribe, Unsubscribe, Despawn, EventsFolded, SnapshotPublished, Tamper>
    inbox<Kind::bus>{};

template <>
inline constexpr TypeList<StartGame, SpawnPlayer, SpawnZombie, SpawnPickup, RespawnPlayer, Tick,
                          Died, PickupTaken, DoorOpened, Operate, SurvivorFound, NoiseMade,
                          Screamed, SetAwareness, RaiseAwareness, Ambush, Retry, Furnish, Join,
                          Leave, Say, Landed, SwitchPower, BeginScene, SkipScene, EndScene, Speak,
                          MoveCamera, ReleaseCamera, ShakeCamera>
    inbox<Kind::director>{};

template <>
inline constexpr TypeList<
    StartWorldState, Moved, Turned, FoldEvents, PlayerSpawned, ZombieSpawned, Despawned,
    ActivityChanged, GravityChanged, StaminaChanged, Hurt, Healed, InventoryChanged, MindChanged,
    NoiseMade, WeaponUsed, WeaponChanged, DoorUnlocked, DoorOpened, DoorClosed, PickupPlaced,
    FieldBuilt, ObjectiveSet, GameEnded, GameStarted, Respawned, TallyChanged, WaveBegan, WaveEnded,
    Died, AttractionChanged, EffectBegan, DoorHung, SurvivorSpawned, SurvivorFound,
    AwarenessChanged, PhaseChanged, CheckpointReached, FloorEntered, PlayerJoined, PlayerLeft,
    KillScored, Equipped, LampHung, LampSwitched, PowerSwitched, PropPlaced, PropSetOff,
    BreakablePlaced, Broken, SceneBegan, SkipAsked, SceneSkipped, SceneEnded, Spoke, ClipBegan,
    ClipEnded, CameraMoved, CameraReleased, CameraShaken, Severed, Slowed, Grabbed, Freed,
    Struggled, Shoved>
    inbox<Kind::world_state>{};

template <>
inline constexpr TypeList<StartSpatialIndex, PublishSnapshot, FindNearby>
    inbox<Kind::spatial_index>{};

template <>
inline constexpr TypeList<StartPathfinder, Tick, FindRoute, ShareRoutes, RouteSearched, FieldBuilt,
                          DoorOpened, DoorClosed, Despawned, FloorEntered, PropArrived, Broken>
    inbox<Kind::pathfinder>{};

template <>
inline constexpr TypeList<StartPathWorker, Tick, SearchRoute, BuildField, FloorEntered>
    inbox<Kind::path_worker>{};

template <>
inline constexpr TypeList<StartBot, Tick, RouteFound, RouteEnded, FloorEntered, PlayerJoined>
    inbox<Kind::bot>{};

template <>
inline constexpr TypeList<StartPlayer, Tick, Pull, Press, Release, Look, AimAt, SelectWeapon,
                          Damage, WeaponReady, ReceiveItem, Respawn, Arrive, SpendAmmunition, Boost,
                          Steer, Dismiss, Equip, DropKeys, RouteFound, RouteEnded, Speak, WalkTo,
                          TurnTo, PlayClip, PlaceCharacter, ReleaseCharacter, AskToAttack, Grab,
                          LetGo, Shove, KnockDown>
    inbox<Kind::player>{};

template <>
inline constexpr TypeList<StartSurvivor, Tick, RouteFound, RouteEnded, Dismiss, Speak, WalkTo,
                          TurnTo, PlayClip, PlaceCharacter, ReleaseCharacter, AskToAttack, Grab,
                          LetGo>
    inbox<Kind::survivor>{};

template <>
inline constexpr TypeList<StartWeapon, Tick, UseWeapon, ReleaseWeapon, LandBlow, Chill, Dismiss>
    inbox<Kind::weapon>{};

template <>
inline constexpr TypeList<StartDoor, OpenDoor, CloseDoor, BatterDoor, ReleaseDoor, Dismiss>
    inbox<Kind::door>{};

template <>
inline constexpr TypeList<StartPickup, TakePickup, Dismiss> inbox<Kind::pickup>{};

template <>
inline constexpr TypeList<StartLamp, SwitchLamp, Dismiss> inbox<Kind::lamp>{};

template <>
inline constexpr TypeList<StartProp, Tick, MoveProp, Dismiss> inbox<Kind::prop>{};

template <>
inline constexpr TypeList<StartBreakable, Break, Dismiss> inbox<Kind::breakable>{};

template <>
inline constexpr TypeList<StartZombie, Tick, Pull, Stir, Damage, RouteFound, RouteEnded, Rot, Shove,
                          KnockDown, Topple, MakeWay, Dismiss, WalkTo, TurnTo, PlayClip,
                          PlaceCharacter, ReleaseCharacter, AttackAllowed, HoldOn>
    inbox<Kind::zombie>{};

/// It also gets a copy of each message that one of its triggers waits for.
template <>
inline constexpr TypeList<StartTriggers, SetFlag, AddToFlag, NearbyFound> inbox<Kind::triggers>{};

template <>
inline constexpr TypeList<Pause, Resume, StepTicks, SetSpeed, Seek, Quit, Inject, Inspect, Explain,
                          TakeKeyframe, ReceivePackets>
    inbox<Kind::app>{};

template <>
inline constexpr TypeList<Inspected, Explained> inbox<Kind::render>{};

template <>
inline constexpr TypeList<PlaySound, SetVolume> inbox<Kind::audio_mixer>{};

template <>
inline constexpr TypeList<SendPackets> inbox<Kind::network>{};

template <>
inline constexpr TypeList<SaveBugReport> inbox<Kind::recorder>{};

template <>
inline constexpr TypeList<Save, RememberMap, KeyframeTaken> inbox<Kind::saver>{};

template <>
inline constexpr TypeList<Done, Inspected> inbox<Kind::inject>{};

/// What the rounds answer a script, from a file or on the socket. No handler gets these: the script
/// reads them in the log.
using AnswersToScripts = TypeList<NearbyFound, RouteFound, RouteEnded>;

template <Kind K>
using Inbox = std::remove_const_t<decltype(inbox<K>)>;

template <Kind K, class T>
inline constexpr bool kind_accepts =
    Inbox<K>::template contains<T> ||
    ((is_in_rounds(K) || is_service(K)) && std::is_same_v<T, Crash>) ||
    ((K == Kind::script || K == Kind::inject) && AnswersToScripts::contains<T>);

template <Kind K, class T>
inline constexpr bool kind_starts_with = is_in_rounds(K) && Inbox<K>::template index_of<T>() == 0;

/// A message that an actor of any of `Kinds` can be sent.
template <class T, Kind... Kinds>
concept AcceptedBy = ((kind_accepts<Kinds, T> && !kind_starts_with<Kinds, T>) && ...);

}  // namespace zombs
