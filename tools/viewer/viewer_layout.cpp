#include "tools/viewer/viewer_layout.hpp"

#include <algorithm>

namespace zombs {
namespace {

constexpr float viewer_margin = 20;
constexpr Point clip_list_corner{viewer_margin, 84};
constexpr Point clip_row_size{190, 24};
constexpr float transport_from_bottom = 116;
constexpr float transport_height = 40;
constexpr float scrub_bar_inset = 16;

}  // namespace

bool ViewerArea::contains(Point point) const {
  const Point within = point - corner;
  return within.x >= 0 && within.y >= 0 && within.x < size.x && within.y < size.y;
}

ViewerLayout::ViewerLayout(Point canvas_size, const Transport& transport)
    : canvas_size_(canvas_size), last_frame_(transport.clip().frame_count - 1) {
  const float room = play_button().corner.y - clip_list_corner.y;
  const int rows = std::max(static_cast<int>(room / clip_row_size.y), 1);
  first_listed_ = transport.clip_index() / rows * rows;
  end_of_listed_ = std::min<int>(first_listed_ + rows, transport.clips().size());
}

ViewerArea ViewerLayout::row_of(int clip) const {
  return {clip_list_corner + Point(0, (clip - first_listed_) * clip_row_size.y), clip_row_size};
}

std::optional<int> ViewerLayout::clip_at(Point point) const {
  for (int clip = first_listed_; clip < end_of_listed_; ++clip) {
    if (row_of(clip).contains(point)) return clip;
  }
  return std::nullopt;
}

ViewerArea ViewerLayout::play_button() const {
  return {{viewer_margin, canvas_size_.y - transport_from_bottom}, Point(transport_height)};
}

ViewerArea ViewerLayout::scrub_bar() const {
  const Point corner = play_button().corner + Point(transport_height + 4, 0);
  return {corner, {canvas_size_.x - viewer_margin - corner.x, transport_height}};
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

}  // namespace zombs
