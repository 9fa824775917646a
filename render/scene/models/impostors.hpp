#pragma once

#include <array>
#include <optional>
#include <span>

#include "render/gl/target.hpp"
#include "render/scene/models/model_batches.hpp"

namespace zombs::render::scene {

/// The back of a crowd: each character is a card with a portrait on it, and all take one draw call.
///
/// A portrait is an unlit image of one keyframe of a model from one direction, shared by every
/// character that is seen that way. It is rendered when first needed, and stays in the atlas until
/// its place is reused.
class Impostors {
public:
  Impostors(ModelBatches& models, std::filesystem::path shaders);

  void begin(Vec3 eye);
  /// Cards are drawn in this order, so the nearest should come first. Returns false if there is no
  /// room or time to render the portrait in this frame.
  bool add(ModelId model, int keyframe, const glm::mat4& placement, const Appearance& appearance);
  /// Paints the new portraits, and hands the cards to the GPU. It must come before the models' own
  /// `upload`. Returns the draw calls that it made.
  int upload(const std::function<StatusLook(Address)>& status_look_of);

  bool empty() const { return corners_.empty(); }
  /// With a program of impostor.vert in use. Returns the draw calls that it made.
  int draw() const;

private:
  struct Portrait {
    std::size_t key = 0;
    std::uint32_t used_in = 0;  ///< The number of a frame, or 0 while its place is free.
    /// In the model's space, anticlockwise from the bottom left.
    std::array<Vec3, 4> corners{};
    Vec3 towards_viewer{};
  };

  struct PortraitJob {
    ModelId model;
    int place;
    PosedLayer pose;
    Regions hidden;
  };

  struct Corner {
    Vec3 position;
    Vec3 normal;
    glm::vec2 uv;
    glm::vec4 tint_and_glow;
    glm::vec4 aura_and_frost;
  };

  /// Created when the first crowd appears, since most games never have one.
  struct Textures {
    Textures();

    gl::Target staging;  ///< New portraits are rendered here, and then copied into the atlas.
    gl::Texture atlas;
  };

  std::optional<int> queue_portrait(ModelId model, int keyframe, int view, Regions hidden,
                                    std::size_t key);
  std::optional<int> evict();
  int render_portraits(std::span<const PortraitJob> jobs);

  ModelBatches& models_;
  gl::ProgramCache programs_;
  std::optional<Textures> textures_;
  std::vector<Portrait> portraits_;     ///< By their places in the atlas.
  std::vector<std::int16_t> place_of_;  ///< By key; -1 if the portrait is not in the atlas.
  int next_place_ = 0;
  std::uint32_t frame_ = 0;
  Vec3 eye_{};
  std::vector<PortraitJob> jobs_;
  std::vector<Corner> corners_;
  std::vector<Address> subjects_;  ///< One for each card.
  gl::GpuMesh mesh_{{3, 3, 2, 4, 4}};
};

}  // namespace zombs::render::scene
