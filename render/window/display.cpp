#include "render/window/display.hpp"

#include <utility>

#include <SDL_events.h>
#include <spdlog/spdlog.h>

#include "assets/loaders/unused_replacements.hpp"
#include "messages/text/bad_input.hpp"
#include "render/gl/driver.hpp"
#include "render/input/keyboard_layout.hpp"

namespace zombs::render::window {
namespace {

settings::SettingsFile settings_for_size(glm::ivec2 size) {
  settings::SettingsFile unkept;
  unkept.overrule({.window = {.size = size}});
  return unkept;
}

}  // namespace

Display::Display(const assets::AssetFolders& assets, glm::ivec2 size, bool offscreen)
    : Display(assets, settings_for_size(size), offscreen) {}

Display::Display(const assets::AssetFolders& assets, settings::SettingsFile settings,
                 bool offscreen)
    : assets_(assets),
      settings_(std::move(settings)),
      offscreen_(offscreen),
      window_(settings_.settings().window, offscreen),
      font_(assets.shipped() / "fonts"),
      canvas_(assets.shipped() / "shaders", font_),
      // Nobody waits for a picture that is drawn offscreen.
      governor_(!offscreen && gl::is_software(gl::renderer_name()) ? gl::Quality::low
                                                                   : gl::Quality::high) {
  canvas_.begin(window_.viewport());
  for (const std::filesystem::path& file :
       assets::unused_replacements({assets.shipped(), assets.own()})) {
    spdlog::warn("{}", located(file.string(), {}, "replaces no asset, and is not used"));
  }
}

bool Display::poll(SDL_Event& event) {
  if (!take_event(event)) return false;
  last_in_points_ = event;
  const auto convert = [&](Sint32& x, Sint32& y) {
    const canvas::Point place =
        canvas::Point(x, y) / canvas::Point(window_.size_in_points()) * canvas_.size();
    x = static_cast<Sint32>(place.x);
    y = static_cast<Sint32>(place.y);
  };
  if (event.type == SDL_MOUSEMOTION) convert(event.motion.x, event.motion.y);
  if (event.type == SDL_MOUSEBUTTONDOWN) convert(event.button.x, event.button.y);
  return true;
}

bool Display::take_event(SDL_Event& event) {
  if (!gamepads_) gamepads_.emplace(settings().gamepad);
  const auto now = std::chrono::steady_clock::now();
  while (!gamepads_->take(event)) {
    if (!input::poll_with_shortcut_codes(event)) {
      window_.apply(settings().window);
      gamepads_->catch_up(now);
      return gamepads_->take(event);
    }
    if (!gamepads_->digest(event, now)) break;
  }
  return true;
}

bool Display::await_event() {
  constexpr int patience_milliseconds = 100;
  const bool has_come = (gamepads_ && gamepads_->has_more()) ||
                        SDL_WaitEventTimeout(nullptr, patience_milliseconds) != 0;
  lap_seconds();
  return has_come;
}

float Display::lap_seconds() {
  constexpr float longest_frame_seconds = 0.25F;
  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<float> passed = now - std::exchange(last_lap_, now);
  return std::min(passed.count(), longest_frame_seconds);
}

}  // namespace zombs::render::window
