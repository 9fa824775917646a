#pragma once

#include <optional>
#include <string_view>

#include "messages/codec/fields.hpp"

namespace zombs {

/// `low` is for software renderers, and `medium` for weak graphics cards.
ZOMBS_ENUM(Quality, low, medium, high)

/// What a quality spends. Beyond these figures, `low` lights only vertices and has no pass after
/// the scene's, and only `high` has multisampling and reflections.
struct QualityPreset {
  float most_pixels;  ///< Of the world's picture, which is stretched over the window.
  int shadow_texels;
  float shadow_metres;
  float coarseness;      ///< Multiplies the distance by which a model's level of detail is chosen.
  float particle_share;  ///< Of what each emitter asks for.
  // Of a crowd, only the nearest may have their finest model, and only the nearest any model. The
  // rest are impostors, if they are beyond `impostor_metres`.
  std::uint32_t finest_figures;
  std::uint32_t meshed_figures;
  float impostor_metres;
  int viewer_level;  ///< The finest level of detail for the first player's own figure.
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

/// Guesses a quality from the renderer's name, and steps it down for as long as frames stay slow.
/// It never steps up: a picture that keeps changing is worse than a plainer one.
class QualityGovernor {
public:
  /// A quality that was `chosen` is kept, however slow.
  QualityGovernor(std::optional<Quality> chosen, std::string_view renderer);

  Quality quality() const { return quality_; }
  void count_frame(float seconds);

private:
  Quality quality_;
  bool is_fixed_;
  // Of the stretch of frames that is being judged.
  float seconds_ = 0;
  int frames_ = 0;
  int slow_frames_ = 0;
};

}  // namespace zombs
