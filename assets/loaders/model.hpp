#pragma once

// A model ready to draw: metres, +Y up, facing +X, its right towards +Z, its feet at the origin,
// counter-clockwise triangles. docs/players/models.md describes the files and lists the characters'
// clips.
//
// To draw one:
//  1. For each of its layers choose a clip, and make a LayerPose with `sample_clip`.
//  2. Choose a level of detail with `level_at`.
//  3. Draw each part of that level with its vertices blended by its layer's pose, then moved by
//     `place_layer`. A prop has one layer, one level and one part, and needs no placing.

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/ext/quaternion_float.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "assets/loaders/asset_folders.hpp"
#include "assets/loaders/md2.hpp"

namespace zombs::assets {

/// A run of frames. Every part of a model has the same frames, so any layer can play any clip.
struct Clip {
  std::string name;  ///< The frames' name without its number.
  int first_frame = 0;
  int frame_count = 1;
  float frames_per_second = 10;
  bool loops = true;
  /// For a gait, the ground covered by one cycle, else 0. Feet stay planted when the phase is the
  /// distance travelled divided by this. Every gait of ours begins as the left foot lands.
  float metres_per_cycle = 0;

  /// How long it takes from phase 0 to phase 1 at its own pace.
  float seconds() const;
};

/// Where a layer meets its parent in one frame, in the model's space.
struct Joint {
  glm::vec3 position{0};
  glm::quat rotation{1, 0, 0, 0};
};

/// Parts that play one clip together: "legs", "torso" and "head", or just "body".
struct Layer {
  std::string name;
  int parent = -1;            ///< An earlier layer, or -1 for one that stands by itself.
  std::vector<Joint> joints;  ///< One for each frame, if there is a parent.
};

/// What comes off a body in one piece, and the trunk that is left.
enum class BodyRegion : std::uint8_t { trunk, head, left_arm, right_arm, left_leg, right_leg };

/// How a side file spells each region.
inline constexpr std::string_view region_letters = ".haAlL";
inline constexpr int region_count = region_letters.size();

struct ModelPart {
  std::string name;
  int layer = 0;
  bool is_held = false;  ///< Drawn only when the character carries the thing of this name.
  std::filesystem::path file;
  /// An sRGB image, which parts may share; empty if none was found. Alpha under 0.5 is a hole.
  std::filesystem::path skin;
  KeyframeMesh mesh;                ///< Closed, or with both sides given: cull back faces.
  std::vector<BodyRegion> regions;  ///< One for each vertex, or none if it cannot come apart.
};

struct DetailLevel {
  float from_metres = 0;  ///< The distance from the camera at which this level is good enough.
  std::vector<ModelPart> parts;
};

struct Model {
  std::vector<DetailLevel> levels;  ///< At least one, the finest first.
  std::vector<Layer> layers;        ///< At least one.
  std::vector<Clip> clips;          ///< At least one.
  glm::vec3 bounds_min{0};          ///< Around every frame of every part.
  glm::vec3 bounds_max{0};
  /// Whether a skin's alpha above 0.5 describes the surface: 1 is matt, falling to wet at 0.7, and
  /// at 0.6 it also glows in its own colour (eyes, lamps). So, each clamped to 0..1,
  /// gloss = (1 - alpha) / 0.3 and glow = (0.7 - alpha) / 0.1.
  bool has_finish_in_alpha = false;
};

/// Loads the character that NAME.toml describes, or else the plain model NAME.md2. Throws BadInput.
Model load_model(const AssetFolders& folders, std::string_view name);

/// The same, given the path of the side file or of the plain model.
Model load_model_file(const std::filesystem::path& path);

/// Null if the model has no such clip.
const Clip* find_clip(const Model& model, std::string_view name);

/// For other people's models: `name`, which is in lower case, in any case, or else a clip that can
/// stand in for it, as `stand` does for `idle`. Null if there is neither.
const Clip* find_likeliest_clip(const Model& model, std::string_view name);

/// An index into `model.levels`.
int level_at(const Model& model, float distance_metres);

/// A vertex is mix(frames[from], frames[to], amount).
struct FrameBlend {
  int from = 0;
  int to = 0;
  float amount = 0;
};

/// Phase 0 is a clip's start and 1 its end. Beyond these a looping clip wraps, so it can be played
/// backwards too, and any other holds its first or last frame.
FrameBlend sample_clip(const Clip& clip, float phase);

/// A vertex is mix(playing, fading, fading_weight), to cross-fade from one clip to the next.
struct LayerPose {
  FrameBlend playing;
  FrameBlend fading;
  float fading_weight = 0;
};

/// The rigid move, in the model's space, that keeps a layer on its parent while they play different
/// clips; the identity while they play the same. `poses` has one for each of the model's layers.
glm::mat4 place_layer(const Model& model, int layer, std::span<const LayerPose> poses);

/// Whether these are the 198 frames that the format's player models share, with perhaps some more.
bool has_usual_frames(std::span<const Md2Frame> frames);

/// Returns the 21 standard clips if the frames are the standard ones. Otherwise each run of frames
/// whose names differ only in a number is a clip. The names are unique.
std::vector<Clip> clips_of(std::span<const Md2Frame> frames);

/// Where the skins and parts of a model that is given by its path are looked for.
inline AssetFolders folder_of(const std::filesystem::path& model_file) {
  return model_file.has_parent_path() ? model_file.parent_path() : ".";
}

/// The image in `folders` that one of `skin_names` names, in any letter case and format. Empty if
/// there is none.
std::filesystem::path find_named_skin(const AssetFolders& folders,
                                      std::vector<std::string> skin_names);

/// The image in `folders` that the MD2 file `model_file` most likely means by its `skin_names`.
/// Empty if there is none.
std::filesystem::path find_skin(const AssetFolders& folders,
                                const std::filesystem::path& model_file,
                                std::vector<std::string> skin_names);

}  // namespace zombs::assets
