#include "render/quality.hpp"

#include <algorithm>
#include <initializer_list>

namespace zombs {
namespace {

bool mentions_any(std::string_view renderer, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return renderer.find(word) != std::string_view::npos; });
}

Quality quality_suiting(std::string_view renderer) {
  if (is_software(renderer)) return Quality::low;
  const bool is_weak =
      mentions_any(renderer, {"HD Graphics", "Iris", "Mali", "Adreno", "V3D", "virgl", "SVGA3D"});
  return is_weak ? Quality::medium : Quality::high;
}

}  // namespace

bool is_software(std::string_view renderer) {
  return mentions_any(renderer, {"llvmpipe", "softpipe", "SwiftShader", "Software"});
}

QualityGovernor::QualityGovernor(std::optional<Quality> chosen, std::string_view renderer)
    : quality_(chosen.value_or(quality_suiting(renderer))), is_fixed_(chosen.has_value()) {}

// Frames are counted, not averaged, so that a stall while a floor loads changes nothing.
void QualityGovernor::count_frame(float seconds) {
  constexpr float slow_seconds = 1.0F / 28;  // A screen of 30 Hz is no fault of the card's.
  constexpr float stretch_seconds = 3;
  if (is_fixed_ || quality_ == Quality::low) return;
  seconds_ += seconds;
  ++frames_;
  slow_frames_ += seconds > slow_seconds ? 1 : 0;
  if (seconds_ < stretch_seconds) return;
  if (4 * slow_frames_ >= 3 * frames_) {
    quality_ = quality_ == Quality::high ? Quality::medium : Quality::low;
  }
  seconds_ = 0;
  frames_ = slow_frames_ = 0;
}

}  // namespace zombs
