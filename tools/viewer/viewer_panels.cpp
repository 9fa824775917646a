#include "tools/viewer/viewer_panels.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/canvas/colours.hpp"
#include "render/ui/hud/screens.hpp"

namespace zombs::viewer {
namespace {

constexpr float viewer_margin = 20;
constexpr render::canvas::Point clip_list_corner{viewer_margin, 84};
constexpr render::canvas::Point clip_row_size{190, 24};
constexpr float playback_bar_from_bottom = 116;
constexpr float playback_bar_height = 40;
constexpr float scrub_bar_inset = 16;

void draw_clip_list(render::canvas::Canvas& canvas, const ViewerLayout& layout,
                    const ClipPlayer& playback) {
  for (int index = layout.first_listed(); index < layout.end_of_listed(); ++index) {
    const assets::Clip& clip = playback.clips()[index];
    const bool is_chosen = index == playback.clip_index();
    const render::canvas::Rgba colour =
        is_chosen ? render::canvas::colours::hint : render::canvas::colours::bone;
    const auto [corner, size] = layout.row_of(index);
    canvas.rectangle(corner, size - render::canvas::Point(0, 2), render::canvas::colours::plate);
    canvas.rectangle(corner, {3, size.y - 2}, render::canvas::faded(colour, is_chosen ? 1 : 0.15F));
    canvas.text(clip.name, corner + render::canvas::Point(12, 16), {15, colour});
    canvas.text(std::to_string(clip.frame_count), corner + render::canvas::Point(size.x - 8, 16),
                {13, render::canvas::colours::dim, render::canvas::Face::plain,
                 render::canvas::Align::right});
  }
}

void draw_play_button(render::canvas::Canvas& canvas, const ViewerArea& button, bool is_playing) {
  canvas.rectangle(button.corner, button.size, render::canvas::colours::plate);
  if (!is_playing) return canvas.symbol("▶", button.middle(), 22, render::canvas::colours::bone);
  for (const float x : {-7.0F, 2.0F}) {
    canvas.rectangle(button.middle() + render::canvas::Point(x, -8), {5, 16},
                     render::canvas::colours::bone);
  }
}

void draw_scrub_bar(render::canvas::Canvas& canvas, const ViewerLayout& layout,
                    const ClipPlayer& playback) {
  constexpr int most_ticks = 200;
  const assets::Clip& clip = playback.clip();
  const ViewerArea bar = layout.scrub_bar();
  const auto at = [&](float position) {
    return render::canvas::Point(layout.x_of(position), bar.middle().y);
  };
  canvas.rectangle(bar.corner, bar.size, render::canvas::colours::plate);
  for (int frame = 0; frame < clip.frame_count; frame += 1 + clip.frame_count / most_ticks) {
    canvas.rectangle(at(frame) - render::canvas::Point(1, 7), {2, 14},
                     render::canvas::faded(render::canvas::colours::dim, 0.6F));
  }
  canvas.line(at(0), at(clip.frame_count), 3, render::canvas::colours::dim);
  canvas.line(at(0), at(playback.position()), 5, render::canvas::colours::hint);
  canvas.symbol("●", at(playback.position()), 22, render::canvas::colours::hint);

  const std::string place =
      fmt::format("{} (clip {} of {}), frame {} (0 to {}), {:.3g} a second", clip.name,
                  playback.clip_index() + 1, playback.clips().size(), playback.frame(),
                  clip.frame_count - 1, clip.frames_per_second);
  canvas.text(place, bar.corner + render::canvas::Point(bar.size.x, -10),
              {16, render::canvas::colours::bone, render::canvas::Face::plain,
               render::canvas::Align::right});
}

}  // namespace

bool ViewerArea::contains(render::canvas::Point point) const {
  const render::canvas::Point within = point - corner;
  return within.x >= 0 && within.y >= 0 && within.x < size.x && within.y < size.y;
}

ViewerLayout::ViewerLayout(render::canvas::Point canvas_size, const ClipPlayer& playback)
    : canvas_size_(canvas_size), last_frame_(playback.clip().frame_count - 1) {
  const float room = play_button().corner.y - clip_list_corner.y;
  const int rows = std::max(static_cast<int>(room / clip_row_size.y), 1);
  first_listed_ = playback.clip_index() / rows * rows;
  end_of_listed_ = std::min<int>(first_listed_ + rows, playback.clips().size());
}

ViewerArea ViewerLayout::row_of(int clip) const {
  return {clip_list_corner + render::canvas::Point(0, (clip - first_listed_) * clip_row_size.y),
          clip_row_size};
}

std::optional<int> ViewerLayout::clip_at(render::canvas::Point point) const {
  for (int clip = first_listed_; clip < end_of_listed_; ++clip) {
    if (row_of(clip).contains(point)) return clip;
  }
  return std::nullopt;
}

ViewerArea ViewerLayout::play_button() const {
  return {{viewer_margin, canvas_size_.y - playback_bar_from_bottom},
          render::canvas::Point(playback_bar_height)};
}

ViewerArea ViewerLayout::scrub_bar() const {
  const render::canvas::Point corner =
      play_button().corner + render::canvas::Point(playback_bar_height + 4, 0);
  return {corner, {canvas_size_.x - viewer_margin - corner.x, playback_bar_height}};
}

float ViewerLayout::x_of(float position) const {
  const ViewerArea bar = scrub_bar();
  const float part = std::min(position, last_frame_) / std::max(last_frame_, 1.0F);
  return bar.corner.x + scrub_bar_inset + part * (bar.size.x - 2 * scrub_bar_inset);
}

float ViewerLayout::position_at(float x) const {
  const ViewerArea bar = scrub_bar();
  return last_frame_ * (x - bar.corner.x - scrub_bar_inset) / (bar.size.x - 2 * scrub_bar_inset);
}

void draw_viewer_panels(render::canvas::Canvas& canvas, const ViewerHeading& heading,
                        const ClipPlayer& playback) {
  canvas.text(heading.title, {20, 40},
              {24, render::canvas::colours::bone, render::canvas::Face::bold});
  canvas.text(heading.facts, {20, 66}, {15, render::canvas::colours::dim});

  const ViewerLayout layout(canvas.size(), playback);
  draw_clip_list(canvas, layout, playback);
  draw_play_button(canvas, layout.play_button(), playback.is_playing());
  draw_scrub_bar(canvas, layout, playback);

  std::vector<render::ui::KeyHint> hints{{"↑ ↓", "Clip"},   {"← →", "Frame"}, {"Space", "Play"},
                                         {"WASD", "Orbit"}, {"Q E", "Zoom"},  {"R", "Reset"}};
  if (heading.can_hold) hints.push_back({"H", "Hold"});
  render::ui::draw_key_hints(canvas, hints);
}

}  // namespace zombs::viewer
