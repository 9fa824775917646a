#include "render/gl/quality.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace zombs::render::gl {
namespace {

Quality stepped(Quality quality, int steps) {
  return static_cast<Quality>(static_cast<int>(quality) + steps);
}

}  // namespace

bool is_software(std::string_view renderer) {
  constexpr std::array words{"llvmpipe", "softpipe", "SwiftShader", "Software"};
  return std::ranges::any_of(
      words, [&](const char* word) { return renderer.find(word) != std::string_view::npos; });
}

void QualityGovernor::count(const Frame& frame) {
  constexpr float stretch_seconds = 3;
  constexpr float budget_seconds = 1.0F / 50;
  costs_.push_back(frame.cost_seconds);
  seconds_ += frame.seconds;
  if (seconds_ < stretch_seconds) return;
  // Nothing is gained by drawing faster than a slow screen shows.
  judge(std::max(budget_seconds, frame.refresh_seconds));
  costs_.clear();
  seconds_ = 0;
}

// Three frames in four must agree, so that a stall or one explosion changes nothing.
void QualityGovernor::judge(float budget_seconds) {
  constexpr float headroom = 0.8F;
  constexpr int stretches_of_trial = 5;
  constexpr int longest_wait_stretches = 128;
  std::ranges::sort(costs_);
  const float cheap = costs_[costs_.size() / 4];
  const float dear = costs_[costs_.size() * 3 / 4];
  // The ratio is clamped in case the load changed at the same moment as the quality.
  if (cost_given_up_ > 0)
    step_ratio_ = std::clamp(std::exchange(cost_given_up_, 0) / cheap, 2.0F, 5.0F);

  const bool is_easy = dear * step_ratio_ < headroom * budget_seconds;
  easy_stretches_ = is_easy && quality_ != Quality::high ? easy_stretches_ + 1 : 0;
  if (cheap > budget_seconds && quality_ != Quality::low) {
    quality_ = stepped(quality_, -1);
    if (std::exchange(trial_stretches_, 0) == 0) return;
    cost_given_up_ = cheap;
    stretches_to_wait_ = std::min(4 * stretches_to_wait_, longest_wait_stretches);
  } else if (easy_stretches_ >= stretches_to_wait_) {
    quality_ = stepped(quality_, 1);
    easy_stretches_ = 0;
    trial_stretches_ = stretches_of_trial;
  } else if (trial_stretches_ > 0) {
    --trial_stretches_;
  }
}

}  // namespace zombs::render::gl
