#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <glm/ext/matrix_float3x4.hpp>

#include "assets/loaders/model.hpp"
#include "levels/geometry/shapes.hpp"
#include "messages/values/address.hpp"
#include "render/gl/mesh.hpp"
#include "render/gl/program.hpp"
#include "render/gl/texture.hpp"
#include "render/scene/models/cuts.hpp"

namespace zombs::render::scene {

enum class ModelId : std::size_t {};

/// How one layer of a model stands in this frame.
struct PosedLayer {
  glm::mat4 placement{1};
  assets::LayerPose pose;
};

/// One of the models that could show something.
struct ModelChoice {
  std::string_view name;
  bool is_expected = true;  ///< Whether to warn if it has no file.
};

/// A tint and a glow for the part of one name, in place of the whole model's. A part that is held
/// is drawn only if it has an accent.
struct Accent {
  std::string part;
  glm::vec3 tint{1};
  float glow = 0;
};

struct Appearance {
  float distance = 0;  ///< From the camera, in metres.
  glm::vec3 tint{1};
  float glow = 0;
  bool bears_torch = false;  ///< Then the torch neither lights it nor is blocked by it.
  std::span<const Accent> accents;
  Address subject;  ///< The character or pickup that it shows, by which it gets its `StatusLook`.
  int least_level = 0;  ///< Of detail, however near it is. Past the model's last, that one.
  float dissolved = 0;  ///< The share of its pixels that are left out.
  Regions hidden =
      0;  ///< A model that cannot come apart is drawn whole, unless its trunk is hidden.
};

/// What fire, frost and X-ray add to a model's own appearance.
struct StatusLook {
  glm::vec3 tint{1};
  float glow = 0;
  float frost = 0;   ///< From 0 to 1.
  glm::vec3 aura{};  ///< The colour in which it shows through walls.

  glm::vec4 over(glm::vec4 tint_and_glow) const {
    return {glm::vec3(tint_and_glow) * tint, tint_and_glow.a + glow};
  }
};

/// Which instances a pass draws. The bearer is the player who holds the torch.
enum class Selection { all, bearer, all_but_bearer, auras };

/// The ways in which drawing saves work. They are turned off only to measure or to test them.
struct Optimisations {
  bool culling = true;
  bool instancing = true;
  bool detail_levels = true;  ///< Impostors count as the lowest level.
};

/// Models on the GPU, and this frame's instances of them. Each part takes one draw call, however
/// many instances it has.
class ModelBatches {
public:
  ModelBatches(assets::AssetFolders folders, gl::Quality quality);

  /// The first of `choices` that can be read, or else a placeholder that fills `stand_in`. Each
  /// model is read, or warned of, once.
  ModelId load(std::span<const ModelChoice> choices, const levels::Box& stand_in);
  ModelId load(std::string_view name, const levels::Box& stand_in);
  ModelId adopt(assets::Model model);
  const assets::Model& model(ModelId id) const {
    return models_[static_cast<std::size_t>(id)].model;
  }
  /// Round one keyframe, in the model's space.
  const levels::Box& bounds_of(ModelId id, int keyframe) const {
    return bounds_[number_of(id, keyframe)];
  }
  /// Null if the model cannot come apart.
  const RegionPose* pose_of(ModelId id, int keyframe, assets::BodyRegion region) const;
  /// Counts through the keyframes of all models.
  std::size_t number_of(ModelId id, int keyframe) const {
    return models_[static_cast<std::size_t>(id)].first_keyframe + keyframe;
  }

  /// Skins that are loaded stay as they are.
  void use_quality(gl::Quality quality) { quality_ = quality; }
  gl::Quality quality() const { return quality_; }
  void use_optimisations(Optimisations optimisations) { optimisations_ = optimisations; }
  Optimisations optimisations() const { return optimisations_; }

  void clear();
  /// `layers` has one for each of the model's layers, or one for them all.
  void add(ModelId id, std::span<const PosedLayer> layers, const Appearance& appearance);
  /// Applies the status look of each instance that has a subject, sorts all from near to far, and
  /// hands them to the GPU.
  void upload(const std::function<StatusLook(Address)>& status_look_of = {});

  /// Draws those within `metres` of the camera. Returns the draw calls that it made.
  int draw(const gl::Program& program, float metres, Selection selection = Selection::all) const;

  /// Portraits are instances apart from the frame's. They are drawn once, before its `upload`.
  void add_portrait(ModelId id, const PosedLayer& layer, Regions hidden);
  int draw_portraits(const gl::Program& program);

private:
  struct Instance {
    glm::mat3x4 placement;
    glm::vec4 frames;
    glm::vec4 blend;
    glm::vec4 tint_and_glow;
    glm::vec4 aura_and_frost;
    float hidden;
    float dissolved;
    float distance;
    Address subject;
  };

  struct Batch {
    gl::Texture keyframes;
    const gl::Texture* skin;
    int vertex_count;
    bool has_finish_in_alpha;
    Regions regions;  ///< Those that it has vertices of; none if it cannot come apart.
    gl::GpuMesh mesh{{4}, {4, 4, 4, 4, 4, 4, 4, 4}};
    std::vector<Instance> instances;
    std::vector<Instance> portraits;
    std::size_t bearers = 0;
    bool has_auras = false;
  };

  struct LoadedModel {
    assets::Model model;
    std::vector<std::size_t> first_batches;  ///< For each level of detail.
    std::size_t first_keyframe = 0;
    std::vector<RegionPose> region_poses;  ///< Of each region, keyframe after keyframe.
  };

  static bool shows(const Batch& batch, Regions hidden);
  static Instance instance_of(const Batch& batch, const PosedLayer& layer, Regions hidden);
  void add_batch(const assets::ModelPart& part, const Cuts& cuts, bool has_finish_in_alpha);
  static void bind(const Batch& batch, const gl::Program& program);
  std::optional<ModelId> read(const ModelChoice& choice);
  ModelId placeholder_for(const levels::Box& box);
  void measure(const assets::Model& model);
  const gl::Texture& skin_from(const std::filesystem::path& file);

  assets::AssetFolders folders_;
  gl::Quality quality_;
  Optimisations optimisations_;
  std::deque<LoadedModel> models_;
  /// With no id for one that could not be read.
  std::map<std::string, std::optional<ModelId>, std::less<>> by_name_;
  std::vector<ModelId> placeholders_;
  std::unique_ptr<gl::Texture> placeholder_skin_;
  std::vector<Batch> batches_;
  std::vector<levels::Box> bounds_;  ///< By `number_of`.
  std::map<std::filesystem::path, gl::Texture> skins_;
};

/// Round something of this length, height and width that stands on the origin.
inline levels::Box standing_box(glm::vec3 size) {
  return {size * glm::vec3(-0.5F, 0, -0.5F), size * glm::vec3(0.5F, 1, 0.5F)};
}

/// From a model's axes to the world's.
glm::mat4 placement_at(glm::vec3 feet, glm::vec3 forward, glm::vec3 up,
                       glm::vec3 scale = glm::vec3(1));

}  // namespace zombs::render::scene
