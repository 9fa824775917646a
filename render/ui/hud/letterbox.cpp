#include "render/ui/hud/letterbox.hpp"

#include <algorithm>
#include <string>

#include <fmt/core.h>

#include "render/ui/hud/panels.hpp"
#include "render/ui/hud/screens.hpp"

namespace zombs::render::ui {
namespace {

/// The height of each, as a part of the picture's. They leave 2.35 to 1 of 16 by 9.
constexpr float bar_part = 0.122F;

void draw_skip_hint(canvas::Canvas& canvas, const HudContext& context, const SceneStatus& status) {
  if (context.world.tick - context.rules.scene.skip_after_ticks < status.began_at) return;
  const bool has_asked = std::ranges::count(status.skippers, context.viewer()) > 0;
  std::string meaning = has_asked ? "Waiting for the others to skip" : "Skip";
  if (!status.skippers.empty())
    meaning += fmt::format(" ({} of {})", status.skippers.size(), context.world.players.size());
  const canvas::TextStyle style{
      .size = 16, .colour = canvas::colours::dim, .align = canvas::Align::right};
  const canvas::Point end{canvas.size().x - hud_margin, canvas.size().y * bar_part / 2 + 6};
  const float width = canvas.text(meaning, end, style);
  if (has_asked) return;
  const std::string key(context.control_labels.label_of(Action::jump));
  draw_key_cap(canvas, key, end - canvas::Point(width + key_cap_width(canvas, key) + 10, 19));
}

}  // namespace

void draw_letterbox(canvas::Canvas& canvas, const scene::Timeline& timeline) {
  constexpr float slide_seconds = 0.5F;
  const std::optional<SceneStatus>& status = timeline.world().staging.scene;
  if (!status) return;
  const auto slid = [&](Ticks since) {
    return glm::smoothstep(0.0F, slide_seconds, timeline.seconds_since(since));
  };
  const float left = status->ended_at == 0 ? 1 : 1 - slid(status->ended_at);
  if (left == 0) return;
  if (status->skipped_at != 0)
    return canvas.rectangle({0, 0}, canvas.size(), canvas::faded(canvas::colours::black, left));
  const canvas::Point bar{canvas.size().x,
                          canvas.size().y * bar_part * std::min(slid(status->began_at), left)};
  canvas.rectangle({0, 0}, bar, canvas::colours::black);
  canvas.rectangle({0, canvas.size().y - bar.y}, bar, canvas::colours::black);
}

void draw_scene_text(canvas::Canvas& canvas, const HudContext& context) {
  const Staging& staging = context.world.staging;
  if (staging.is_skipping()) return;
  draw_skip_hint(canvas, context, staging.scene.value());
  draw_caption(canvas, context, -6);  // A name and two lines just fit on the bar.
}

}  // namespace zombs::render::ui
