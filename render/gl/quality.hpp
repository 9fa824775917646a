#pragma once

#include <string_view>
#include <vector>

#include "messages/codec/fields.hpp"

namespace zombs::render::gl {

/// `low` is for software renderers, and `medium` for weak graphics cards.
ZOMBS_ENUM(Quality, low, medium, high)

/// The budget of a quality level. Beyond these values, `low` lights only vertices and has no pass
/// after the scene's, and only `high` has multisampling and reflections.
struct QualityPreset {
  float most_pixels;  ///< Of the world's picture, which is stretched over the window.
  int shadow_texels;
  float shadow_metres;
  float coarseness;      ///< Multiplies the distance by which a model's level of detail is chosen.
  float particle_share;  ///< Of what each emitter asks for.
  // Of a crowd, only the nearest may have their finest model, and only the nearest any model. The
  // rest are impostors, if they are beyond `impostor_metres`.
  std::uint32_t finest_characters;
  std::uint32_t meshed_characters;
  float impostor_metres;
  int viewer_level;  ///< The finest level of detail for the viewer's own character.
};

constexpr QualityPreset preset_of(Quality quality) {
  switch (quality) {
    case Quality::low: return {640 * 360, 512, 10, 1.3F, 0.55F, 8, 40, 4, 1};
    case Quality::medium: return {1280 * 720, 1024, 16, 1, 0.8F, 48, 300, 16, 0};
    case Quality::high: break;
  }
  return {2560 * 1440, 1536, 22, 0.75F, 1, 128, 1000, 24, 0};
}

/// Whether the renderer that OpenGL names so draws on the processor.
bool is_software(std::string_view renderer);

/// Moves the quality down while frames cost too much, and up while the next one would fit. It
/// judges what drawing costs, not how often frames are shown: that also depends on vertical sync,
/// and on whether anybody can see the window.
class QualityGovernor {
public:
  struct Frame {
    float seconds;              ///< Since the last one.
    float cost_seconds;         ///< Of drawing it, without any wait for the screen.
    float refresh_seconds = 0;  ///< Of the screen, if frames wait for it.
  };

  explicit QualityGovernor(Quality first) : first_(first), quality_(first) {}

  Quality first() const { return first_; }
  Quality quality() const { return quality_; }
  void count(const Frame& frame);

private:
  void judge(float budget_seconds);

  Quality first_;
  Quality quality_;
  // Of the stretch of frames that is being judged.
  std::vector<float> costs_;
  float seconds_ = 0;

  int easy_stretches_ = 0;   ///< Consecutive stretches in which the next quality would have fitted.
  int trial_stretches_ = 0;  ///< For which the last step up may still prove a mistake.
  // Learnt from steps up that had to be taken back.
  float step_ratio_ = 2;     ///< How many times as much the next quality is expected to cost.
  float cost_given_up_ = 0;  ///< At the quality above, if the last stretch took a step back.
  int stretches_to_wait_ = 2;
};

}  // namespace zombs::render::gl
