#pragma once

// What a level's triggers and scripts stage a scene with. A command's `label` comes back in the
// event that ends it, so that a trigger can wait for just that one.

#include "messages/snapshot/staging.hpp"
#include "messages/types/declare.hpp"

namespace zombs {

struct BeginScene {
  std::string name;
  std::optional<Ticks> ticks;
  bool holds_zombies = true;
  ZOMBS_MESSAGE(BeginScene,
                "Hold and protect the players until `EndScene`, or for this many ticks. Zombies "
                "that have no orders stand still, if it holds them.",
                name, ticks, holds_zombies)
  ZOMBS_OPTIONAL(ticks, holds_zombies)
};

struct SceneBegan {
  std::string name;
  bool holds_zombies = true;
  ZOMBS_EVENT(SceneBegan, story, "A scene began.", name, holds_zombies)
};

struct SkipScene {
  ZOMBS_MESSAGE(SkipScene, "Skip the scene. From a player, it waits until all of them have asked.")
};

struct SkipAsked {
  PlayerId by;
  ZOMBS_EVENT(SkipAsked, story, "A player asked to skip the scene.", by)
};

struct SceneSkipped {
  std::string name;
  ZOMBS_EVENT(SceneSkipped, story,
              "The rest of the scene's ticks will run fast, and be neither seen nor heard.", name)
};

struct EndScene {
  ZOMBS_MESSAGE(EndScene, "End the scene, and release its camera and its characters.")
};

struct SceneEnded {
  std::string name;
  bool skipped = false;
  ZOMBS_EVENT(SceneEnded, story, "A scene ended.", name, skipped)
};

struct Speak {
  std::string text;
  std::string name;
  std::optional<SurvivorKind> voice;
  std::optional<Ticks> ticks;
  std::string label;
  ZOMBS_MESSAGE(Speak,
                "Say a line, after those that were sent before it. Sent to the director, it is "
                "said by an unseen voice.",
                text, name, voice, ticks, label)
  ZOMBS_OPTIONAL(name, voice, ticks, label)
};

struct LineEnded {
  std::string text;
  CharacterId by;
  std::string label;
  ZOMBS_EVENT(LineEnded, story, "The line of a `Speak` has been said.", text, by, label)
};

struct WalkTo {
  Vec3 position{};
  bool runs = false;
  std::optional<float> speed;
  std::string label;
  ZOMBS_MESSAGE(WalkTo, "An order to go to a place by a route, opening doors on the way.", position,
                runs, speed, label)
  ZOMBS_OPTIONAL(runs, speed, label)
};

struct WalkEnded {
  bool arrived = false;
  std::string reason;
  std::string label;
  ZOMBS_EVENT(WalkEnded, figures, "A character arrived, or gave up a `WalkTo` for this reason.",
              arrived, reason, label)
};

struct TurnTo {
  std::optional<Vec3> point;
  CharacterId target;
  ZOMBS_MESSAGE(TurnTo, "An order to turn and face a point, or another character.", point, target)
  ZOMBS_OPTIONAL(point, target)
};

struct PlayClip {
  std::string clip;
  bool loops = false;
  Ticks ticks = 2 * ticks_per_second;
  std::string label;
  ZOMBS_MESSAGE(PlayClip,
                "An order to show a clip of the character's model for this many ticks. With 0 it "
                "lasts until the next order.",
                clip, loops, ticks, label)
  ZOMBS_OPTIONAL(loops, ticks, label)
};

struct ClipBegan {
  std::string clip;
  bool loops = false;
  std::string label;
  ZOMBS_EVENT(ClipBegan, figures, "A character began to play a clip.", clip, loops, label)
};

struct ClipEnded {
  std::string clip;
  std::string label;
  ZOMBS_EVENT(ClipEnded, figures, "A character finished or gave up a `PlayClip`.", clip, label)
};

struct PlaceCharacter {
  Vec3 position{};
  std::optional<Vec3> forward;
  ZOMBS_MESSAGE(PlaceCharacter, "Drop all orders, and stand upright at this place at once.",
                position, forward)
  ZOMBS_OPTIONAL(forward)
};

struct ReleaseCharacter {
  ZOMBS_MESSAGE(ReleaseCharacter, "Drop all orders.")
};

struct MoveCamera {
  Vec3 position{};
  std::optional<Vec3> look_at;
  CharacterId target;
  bool follows = false;
  float field_of_view_degrees = CameraShot().field_of_view_degrees;
  Ticks ticks = 0;
  ZOMBS_MESSAGE(MoveCamera,
                "In a scene, cut or glide to a place, and look at a point or at a target's face. "
                "If it follows, the position is measured from the target's feet.",
                position, look_at, target, follows, field_of_view_degrees, ticks)
  ZOMBS_OPTIONAL(look_at, target, follows, field_of_view_degrees, ticks)
};

struct CameraMoved {
  CameraShot shot;
  Ticks ticks = 0;
  ZOMBS_EVENT(CameraMoved, story, "The camera set off for a shot, and takes this long to reach it.",
              shot, ticks)
};

struct ReleaseCamera {
  Ticks ticks = 0;
  ZOMBS_MESSAGE(ReleaseCamera, "Cut or glide back to each player's own camera.", ticks)
  ZOMBS_OPTIONAL(ticks)
};

struct CameraReleased {
  Ticks ticks = 0;
  ZOMBS_EVENT(CameraReleased, story, "The camera set off back to each player's own.", ticks)
};

struct ShakeCamera {
  float strength = 0.5F;
  Ticks ticks = ticks_per_second;
  ZOMBS_MESSAGE(ShakeCamera,
                "Shake every player's picture, with a strength from 0 to 1 that dies away.",
                strength, ticks)
  ZOMBS_OPTIONAL(strength, ticks)
};

struct CameraShaken {
  float strength = 0;
  Ticks ticks = 0;
  ZOMBS_EVENT(CameraShaken, story, "The picture began to shake.", strength, ticks)
};

}  // namespace zombs
