#include "render/display.hpp"

#include <utility>

#include <SDL_events.h>

namespace zombs {

Display::Display(const AssetFolders& assets, glm::ivec2 size, bool offscreen)
    : assets_(assets),
      size_(size),
      offscreen_(offscreen),
      window_(size, offscreen),
      font_(assets.shipped() / "fonts"),
      canvas_(assets.shipped() / "shaders", font_) {
  canvas_.begin(window_.viewport());
}

bool Display::poll(SDL_Event& event) {
  if (SDL_PollEvent(&event) == 0) return false;
  const auto convert = [&](Sint32& x, Sint32& y) {
    const Point place = Point(x, y) / Point(window_.size_in_points()) * canvas_.size();
    x = static_cast<Sint32>(place.x);
    y = static_cast<Sint32>(place.y);
  };
  if (event.type == SDL_MOUSEMOTION) convert(event.motion.x, event.motion.y);
  if (event.type == SDL_MOUSEBUTTONDOWN) convert(event.button.x, event.button.y);
  return true;
}

bool Display::await_event() {
  constexpr int patience_milliseconds = 100;
  const bool has_come = SDL_WaitEventTimeout(nullptr, patience_milliseconds) != 0;
  lap_seconds();
  return has_come;
}

float Display::lap_seconds() {
  constexpr float longest_frame_seconds = 0.25F;
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<float> passed = now - std::exchange(last_lap_, now);
  return std::min(passed.count(), longest_frame_seconds);
}

}  // namespace zombs
