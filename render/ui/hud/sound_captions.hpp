#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "render/ui/hud/hud_context.hpp"

namespace zombs::render::ui {

/// The sounds that the viewer has lately heard, for one who cannot hear them.
class SoundCaptions {
public:
  struct Caption {
    std::string_view text;
    std::optional<Vec3> position;  ///< None for a sound that has no place.
    float loudness = 0;            ///< From 0 at the limit of hearing to 1.
    bool is_threat = false;
    Ticks heard_at = 0;
  };

  void on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer,
                const levels::Level& level, const Rules& rules);
  /// At the right edge, each with an arrow that points to it as on a map: upwards is ahead.
  void draw(canvas::Canvas& canvas, const HudContext& context) const;

  /// A crowd has one for each kind of sound: the nearest.
  const std::vector<Caption>& captions() const { return captions_; }

private:
  void add(const Caption& heard);

  std::vector<Caption> captions_;
};

}  // namespace zombs::render::ui
