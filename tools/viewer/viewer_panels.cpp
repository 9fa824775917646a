#include "tools/viewer/viewer_panels.hpp"

#include <fmt/core.h>

#include "render/ui/hud/inks.hpp"
#include "render/ui/hud/screens.hpp"
#include "tools/viewer/viewer_layout.hpp"

namespace zombs {
namespace {

void draw_clip_list(Canvas& canvas, const ViewerLayout& layout, const Transport& transport) {
  for (int index = layout.first_listed(); index < layout.end_of_listed(); ++index) {
    const Clip& clip = transport.clips()[index];
    const bool is_chosen = index == transport.clip_index();
    const Ink ink = is_chosen ? inks::hint : inks::bone;
    const auto [corner, size] = layout.row_of(index);
    canvas.rectangle(corner, size - Point(0, 2), inks::plate);
    canvas.rectangle(corner, {3, size.y - 2}, faded(ink, is_chosen ? 1 : 0.15F));
    canvas.text(clip.name, corner + Point(12, 16), {15, ink});
    canvas.text(std::to_string(clip.frame_count), corner + Point(size.x - 8, 16),
                {13, inks::dim, Face::plain, Align::right});
  }
}

void draw_play_button(Canvas& canvas, const ViewerArea& button, bool is_playing) {
  canvas.rectangle(button.corner, button.size, inks::plate);
  if (!is_playing) return canvas.symbol("▶", button.middle(), 22, inks::bone);
  for (const float x : {-7.0F, 2.0F}) {
    canvas.rectangle(button.middle() + Point(x, -8), {5, 16}, inks::bone);
  }
}

void draw_scrub_bar(Canvas& canvas, const ViewerLayout& layout, const Transport& transport) {
  constexpr int most_ticks = 200;
  const Clip& clip = transport.clip();
  const ViewerArea bar = layout.scrub_bar();
  const auto at = [&](float position) { return Point(layout.x_of(position), bar.middle().y); };
  canvas.rectangle(bar.corner, bar.size, inks::plate);
  for (int frame = 0; frame < clip.frame_count; frame += 1 + clip.frame_count / most_ticks) {
    canvas.rectangle(at(frame) - Point(1, 7), {2, 14}, faded(inks::dim, 0.6F));
  }
  canvas.line(at(0), at(clip.frame_count), 3, inks::dim);
  canvas.line(at(0), at(transport.position()), 5, inks::hint);
  canvas.symbol("●", at(transport.position()), 22, inks::hint);

  const std::string place =
      fmt::format("{} (clip {} of {}), frame {} (0 to {}), {:.3g} a second", clip.name,
                  transport.clip_index() + 1, transport.clips().size(), transport.frame(),
                  clip.frame_count - 1, clip.frames_per_second);
  canvas.text(place, bar.corner + Point(bar.size.x, -10),
              {16, inks::bone, Face::plain, Align::right});
}

}  // namespace

void draw_viewer_panels(Canvas& canvas, const ViewerHeading& heading, const Transport& transport) {
  canvas.text(heading.title, {20, 40}, {24, inks::bone, Face::bold});
  canvas.text(heading.facts, {20, 66}, {15, inks::dim});

  const ViewerLayout layout(canvas.size(), transport);
  draw_clip_list(canvas, layout, transport);
  draw_play_button(canvas, layout.play_button(), transport.is_playing());
  draw_scrub_bar(canvas, layout, transport);

  std::vector<KeyHint> hints{{"↑ ↓", "Clip"},   {"← →", "Frame"}, {"Space", "Play"},
                             {"WASD", "Orbit"}, {"Q E", "Zoom"},  {"R", "Reset"}};
  if (heading.can_hold) hints.push_back({"H", "Hold"});
  draw_key_hints(canvas, hints);
}

}  // namespace zombs
