#include "render/window/window.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <thread>
#include <utility>

#include <GL/glew.h>
#include <SDL.h>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include "messages/text/bad_input.hpp"

namespace zombs::render::window {
namespace {

[[noreturn]] void lack_opengl(std::string_view reason) {
  throw BadInput("OpenGL",
                 "the game needs version 3.3 (core profile), which on Debian comes with libgl1, "
                 "libegl1, libegl-mesa0 and libgl1-mesa-dri: " +
                     printable(reason));
}

bool start_video(bool offscreen) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // Else SDL drops a click that it reads within 10 ms of the focus, as after a slow frame.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
  // Left to itself SDL would take over a console, even from a remote login. The user's own
  // SDL_VIDEODRIVER overrules this choice of desktops.
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, offscreen ? "offscreen" : "x11,wayland",
                          offscreen ? SDL_HINT_OVERRIDE : SDL_HINT_DEFAULT);
  return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

SDL_Window* open_window(glm::ivec2 size) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);  // The world is drawn into targets of its own.
  SDL_Window* window =
      SDL_CreateWindow("Zombs", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window == nullptr) lack_opengl(SDL_GetError());
  return window;
}

}  // namespace

Window::Video::Video(bool offscreen) {
  if (!start_video(offscreen)) lack_opengl(SDL_GetError());
}

Window::Video::~Video() {
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const settings::WindowSettings& settings, bool offscreen)
    : video_(offscreen),
      window_(open_window(settings.size), SDL_DestroyWindow),
      context_(SDL_GL_CreateContext(window_.get()), SDL_GL_DeleteContext),
      is_offscreen_(offscreen),
      applied_(settings) {
  if (!context_) lack_opengl(SDL_GetError());
  glewExperimental = GL_TRUE;
  // Under EGL there is no GLX to ask, but the functions are loaded by then.
  const GLenum status = glewInit();
  if (status != GLEW_OK && status != GLEW_ERROR_NO_GLX_DISPLAY) {
    lack_opengl(reinterpret_cast<const char*>(glewGetErrorString(status)));
  }
  if (!GLEW_VERSION_3_3) lack_opengl("the driver's version is older");
  if (settings.mode != settings::WindowMode::windowed) take_shape(settings.size);
  set_vertical_sync(settings.vertical_sync);
  SDL_StopTextInput();  // Or an input method may swallow keys that are held.
}

void Window::apply(const settings::WindowSettings& wanted) {
  const settings::WindowSettings last = std::exchange(applied_, wanted);
  if (wanted.vertical_sync != last.vertical_sync) set_vertical_sync(wanted.vertical_sync);
  if (wanted.mode != last.mode || (wanted.size != last.size && !fills_screen()))
    take_shape(wanted.size);
}

// The screen's own mode is never changed, so nothing has to be put right after a crash.
void Window::take_shape(glm::ivec2 wanted_size) {
  if (is_offscreen_) return;
  SDL_Window* const window = window_.get();
  SDL_Rect bounds{0, 0, wanted_size.x, wanted_size.y};
  SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &bounds);
  const glm::ivec2 screen{bounds.w, bounds.h};
  // It takes the screen's size itself, for an X server that has no window manager to give it.
  const glm::ivec2 size = fills_screen() ? screen : fitted_to_screen(wanted_size);
  SDL_SetWindowFullscreen(window, 0);
  SDL_SetWindowBordered(window,
                        applied_.mode == settings::WindowMode::borderless ? SDL_FALSE : SDL_TRUE);
  SDL_SetWindowSize(window, size.x, size.y);
  SDL_SetWindowPosition(window, bounds.x + (screen.x - size.x) / 2,
                        bounds.y + (screen.y - size.y) / 2);
  if (fills_screen()) SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::set_vertical_sync(bool wanted) {
  has_vertical_sync_ = SDL_GL_SetSwapInterval(wanted ? 1 : 0) == 0 && wanted;
}

gl::Viewport Window::viewport() const {
  glm::ivec2 size{};
  SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
  return {0, {std::max(size.x, 1), std::max(size.y, 1)}};
}

glm::ivec2 Window::size_in_points() const {
  glm::ivec2 size{};
  SDL_GetWindowSize(window_.get(), &size.x, &size.y);
  return {std::max(size.x, 1), std::max(size.y, 1)};
}

float Window::density() const {
  if (is_offscreen_ || viewport().size != size_in_points()) return 1;
  // A screen that does not answer leaves these at zero.
  const int screen = SDL_GetWindowDisplayIndex(window_.get());
  SDL_Rect bounds{};
  float dots_per_inch = 0;
  SDL_GetDisplayBounds(screen, &bounds);
  SDL_GetDisplayDPI(screen, nullptr, nullptr, &dots_per_inch);
  return density_of_screen({bounds.w, bounds.h}, dots_per_inch);
}

void Window::suit_density() {
  if (density() > 1 && !fills_screen()) take_shape(glm::vec2(applied_.size) * density());
}

bool Window::is_visible() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

float Window::refresh_seconds() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return has_vertical_sync_ && mode.refresh_rate > 0 ? 1.0F / mode.refresh_rate : 0;
}

void Window::capture_mouse(bool captured) {
  if (captured == has_mouse_) return;
  has_mouse_ = captured;
  // Where there is no relative mode, the mouse still looks about while it is over the window.
  if (SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE) != 0) {
    SDL_SetWindowMouseGrab(window_.get(), captured ? SDL_TRUE : SDL_FALSE);
  }
}

void Window::present() {
  using std::chrono::microseconds;
  // SDL's swap never returns if the compositor has gone since its last frame callback. Only reading
  // the events shows that it has.
  SDL_PumpEvents();
  if (!is_lost()) SDL_GL_SwapWindow(window_.get());
  // A driver may claim vertical sync and not wait, as most do for a hidden window.
  const bool stands_in_for_sync = applied_.vertical_sync && !has_vertical_sync_;
  const microseconds shortest(1'000'000 / (stands_in_for_sync ? 60 : 250));
  next_frame_ = std::max(next_frame_ + shortest, std::chrono::steady_clock::now());
  std::this_thread::sleep_until(next_frame_);
}

float density_of_screen(glm::ivec2 pixels, float dots_per_inch) {
  constexpr float usual_dots_per_inch = 96;
  constexpr float usual_rows = 1080;
  constexpr float slack = 0.03F;  // The size is known only to a millimetre.
  const float density = dots_per_inch > 0
                            ? dots_per_inch / usual_dots_per_inch + slack
                            : static_cast<float>(std::min(pixels.x, pixels.y)) / usual_rows;
  return std::max(std::floor(4 * density) / 4, 1.0F);
}

glm::ivec2 fitted_to_screen(glm::ivec2 size) {
  glm::ivec2 largest{};
  for (int screen = 0; screen < SDL_GetNumVideoDisplays(); ++screen) {
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(screen, &room) == 0 && room.w > largest.x)
      largest = {room.w, room.h};
  }
  return largest.x > 0 ? glm::min(size, largest) : size;
}

ScreenLink::ScreenLink() {
  if (!start_video(false)) return;
  const std::string driver = SDL_GetCurrentVideoDriver();
  is_up_ = driver != "offscreen" && driver != "dummy";
  if (!is_up_) SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

ScreenLink::~ScreenLink() {
  if (is_up_) SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

}  // namespace zombs::render::window
