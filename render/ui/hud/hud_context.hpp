#pragma once

#include "levels/geometry/level.hpp"
#include "render/canvas/colours.hpp"
#include "render/scene/view/camera_view.hpp"
#include "render/scene/view/timeline.hpp"
#include "render/settings/user_settings.hpp"
#include "render/ui/hud/combat_log.hpp"

namespace zombs::render::ui {

/// Between the panels and the edge of the canvas.
inline constexpr float hud_margin = 28;

/// What the HUD's panels draw from. The panels keep no state of their own.
struct HudContext {
  const levels::Level& level;
  const Rules& rules;
  const scene::Timeline& timeline;
  const WorldSnapshot& world;
  const Character& character;
  const PlayerStatus& status;
  const CombatLog& combat;
  const settings::UserSettings& settings;
  settings::ControlLabels control_labels;
  scene::Gaze gaze;
  scene::CameraView view;

  PlayerId viewer() const { return status.id; }

  /// Null if there is nothing to do.
  const levels::ObjectivePlan* objective() const {
    const std::vector<levels::ObjectivePlan>& objectives = level.plan().objectives;
    const std::size_t index = world.objective.value_or(objectives.size());
    return index < objectives.size() ? &objectives[index] : nullptr;
  }

  /// The opacity of something that shows from `tick` for `seconds`, and fades over the last third.
  float freshness(Ticks tick, float seconds) const {
    return std::clamp(3 * (1 - timeline.seconds_since(tick) / seconds), 0.0F, 1.0F);
  }
  /// Rounded up, as a countdown is.
  int seconds_until(Ticks tick) const {
    return std::max(tick - world.tick + ticks_per_second - 1, 0) / ticks_per_second;
  }
};

}  // namespace zombs::render::ui
