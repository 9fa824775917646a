#pragma once

// What a level or a script has staged: a scene, a line, clips and the camera. Every part has the
// tick at which it began, so one snapshot is enough to draw it, after a load or a seek too.

#include <optional>
#include <string>
#include <vector>

#include "messages/values/address.hpp"
#include "messages/values/values.hpp"

namespace zombs {

inline constexpr std::size_t most_line_letters = 500;
/// Of a scene, a speaker, a clip or a label.
inline constexpr std::size_t most_label_letters = 64;
/// Of any one line, clip, glide or shake.
inline constexpr Ticks most_staged_ticks = 60 * 60 * ticks_per_second;

struct SceneStatus {
  std::string name;
  bool holds_zombies = true;
  Ticks began_at = 0;
  Ticks skipped_at = 0;  ///< 0 until it is, as is `ended_at`.
  Ticks ended_at = 0;
  std::vector<PlayerId> skippers;  ///< Those who have asked to skip it.
  ZOMBS_FIELDS(name, holds_zombies, began_at, skipped_at, ended_at, skippers)
};

struct LineStatus {
  CharacterId by;  ///< Nobody for an unseen voice.
  std::string name;
  std::string text;
  Ticks until = 0;
  ZOMBS_FIELDS(by, name, text, until)
};

/// A clip that a character shows in place of what it is doing.
struct ClipStatus {
  CharacterId id;
  std::string clip;
  bool loops = false;
  Ticks since = 0;
  ZOMBS_FIELDS(id, clip, loops, since)
};

struct CameraShot {
  static constexpr float narrowest_degrees = 10;
  static constexpr float widest_degrees = 120;

  Vec3 position{};  ///< If it `follows`, from the target's feet.
  Vec3 look_at{};   ///< Where the target was at first, if there is one.
  CharacterId target;
  bool follows = false;
  float field_of_view_degrees = 60;  ///< Across a picture of 16 by 9.
  ZOMBS_FIELDS(position, look_at, target, follows, field_of_view_degrees)
};

/// A glide from whatever the earlier moves show.
struct CameraMove {
  std::optional<CameraShot> shot;  ///< None for the player's own camera.
  Ticks since = 0;
  Ticks ticks = 0;  ///< 0 for a cut.
  ZOMBS_FIELDS(shot, since, ticks)
};

struct CameraShake {
  float strength = 0;
  Ticks since = 0;
  Ticks ticks = 0;
  ZOMBS_FIELDS(strength, since, ticks)
};

struct Staging {
  static constexpr std::size_t most_clips = 128;
  static constexpr std::size_t most_camera_moves = 8;

  std::optional<SceneStatus> scene;  ///< The last on this floor, as are the line and the shake.
  std::optional<LineStatus> line;
  std::vector<ClipStatus> clips;
  std::vector<CameraMove> camera;  ///< Oldest first.
  std::optional<CameraShake> shake;
  ZOMBS_FIELDS(scene, line, clips, camera, shake)

  bool is_in_scene() const { return scene && scene->ended_at == 0; }
  bool holds_zombies() const { return is_in_scene() && scene->holds_zombies; }
  bool is_skipping() const { return is_in_scene() && scene->skipped_at != 0; }
  /// Whether a tick passed unseen and unheard.
  bool was_skipped(Ticks tick) const {
    return scene && scene->skipped_at != 0 && tick >= scene->skipped_at &&
           (scene->ended_at == 0 || tick < scene->ended_at);
  }
  bool is_speaking_at(Ticks tick) const { return line && tick < line->until; }
};

}  // namespace zombs
