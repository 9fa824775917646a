#pragma once

#include <chrono>
#include <memory>

#include <SDL_events.h>

#include "render/gl/target.hpp"
#include "render/settings/user_settings.hpp"

namespace zombs::render::window {

/// Notices that a Wayland compositor has gone, after which nobody can answer a question. SDL tells
/// of that only by a quit event which no closing of the window has led to.
class DisplayWatch {
public:
  DisplayWatch() { SDL_AddEventWatch(notice, this); }
  DisplayWatch(const DisplayWatch&) = delete;
  DisplayWatch& operator=(const DisplayWatch&) = delete;
  ~DisplayWatch() { SDL_DelEventWatch(notice, this); }

  bool is_lost() const { return quits_ > closings_; }

private:
  static int notice(void* watch, SDL_Event* event) {
    auto& self = *static_cast<DisplayWatch*>(watch);
    if (event->type == SDL_QUIT) ++self.quits_;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE)
      ++self.closings_;
    return 0;
  }

  int quits_ = 0;
  int closings_ = 0;
};

/// SDL's video, a window and its OpenGL context, which is current for as long as this lives.
class Window {
public:
  /// An offscreen one needs no display, and has nothing to present. Throws BadInput.
  Window(const settings::WindowSettings& settings, bool offscreen);

  /// Follows those that have changed. A size that the user has dragged it to stays until then.
  void apply(const settings::WindowSettings& wanted);

  /// Its size is in pixels, which on a dense screen are more than the window's points.
  gl::Viewport viewport() const;
  glm::ivec2 size_in_points() const;
  /// By how much text must be enlarged to be readable. It is 1 where the system has done that by
  /// giving a point several pixels, as Wayland does and X11 does not.
  float density() const;
  /// Enlarges the window by its density, as far as the screen has room.
  void suit_density();

  /// False while it is minimised or hidden. No system says whether it is covered.
  bool is_visible() const;
  /// Whether its compositor has gone.
  bool is_lost() const { return watch_.is_lost(); }
  /// The time between two of its screen's pictures, or 0 if frames do not wait for them.
  float refresh_seconds() const;

  void capture_mouse(bool captured);
  /// Shows what was drawn, and waits until the next frame is due.
  void present();

private:
  struct Video {
    explicit Video(bool offscreen);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  bool fills_screen() const { return applied_.mode == settings::WindowMode::fullscreen; }
  void take_shape(glm::ivec2 wanted_size);
  void set_vertical_sync(bool wanted);

  Video video_;
  DisplayWatch watch_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
  bool is_offscreen_;
  settings::WindowSettings applied_;
  bool has_vertical_sync_ = false;
  bool has_mouse_ = false;
  std::chrono::steady_clock::time_point next_frame_;
};

/// The density of a screen whose points are pixels. It comes in quarters, and is at least 1.
/// For one that does not know its size, `dots_per_inch` is 0, and its pixels decide.
float density_of_screen(glm::ivec2 pixels, float dots_per_inch);

/// No larger than the largest screen, if any is known: the window's menu would be out of reach.
glm::ivec2 fitted_to_screen(glm::ivec2 size);

/// Looks for a real screen, and stays connected to it: an X server may restart when its last client
/// leaves, and would then turn the window away.
class ScreenLink {
public:
  ScreenLink();
  ScreenLink(const ScreenLink&) = delete;
  ScreenLink& operator=(const ScreenLink&) = delete;
  ~ScreenLink();

  bool is_up() const { return is_up_; }

private:
  bool is_up_ = false;
};

}  // namespace zombs::render::window
