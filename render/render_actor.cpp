#include "render/render_actor.hpp"

#include <SDL_events.h>

#include "levels/queries.hpp"
#include "render/gl/driver.hpp"
#include "render/hud/hud.hpp"
#include "render/input/controls.hpp"
#include "render/stage.hpp"
#include "render/window.hpp"

namespace zombs {
namespace {

Quality quality_for(const RenderOptions& options) {
  const bool is_slow = !options.offscreen && draws_in_software();
  return options.quality.value_or(is_slow ? Quality::low : Quality::high);
}

}  // namespace

struct RenderActor::Parts {
  Parts(const std::filesystem::path& data_folder, Shared<Level> shown_level,
        Shared<Rules> game_rules, RenderOptions chosen)
      : level(std::move(shown_level)),
        rules(std::move(game_rules)),
        options(chosen),
        window({options.width, options.height}, options.offscreen),
        font(data_folder / "fonts"),
        stage(data_folder, *level, *rules, font, quality_for(options)),
        canvas(data_folder / "shaders", font),
        hud(*level, *rules, story_bindings(), options.can_restart) {
    // Until there is a player, the camera stands where one could.
    any_cell(Cell(0), level->grid().size() - 1, [&](Cell cell) {
      gaze.feet = level->grid().floor_of(cell, level_up);
      return !level->grid().is_solid(cell);
    });
  }

  void take_news(Attendance& game);
  std::optional<Wish> handle_events(Attendance& game);
  std::optional<Wish> handle_menu_key(const SDL_Keysym& key);
  void advance(float game_seconds, float real_seconds);
  void draw(const Viewport& output);

  bool has_ended() const {
    return timeline.has_begun() && timeline.world().outcome != Outcome::running;
  }
  bool is_in_control() const {
    const Figure* player =
        timeline.has_begun() ? find_figure(timeline.world(), first_player) : nullptr;
    return !options.spectate && !is_paused && !has_ended() && player != nullptr &&
           player->is_alive();
  }

  Shared<Level> level;
  Shared<Rules> rules;
  RenderOptions options;
  Window window;  // Before all that needs its context.
  Font font;
  Stage stage;
  Canvas canvas;
  Hud hud;
  Controls controls{story_bindings()};
  Timeline timeline;
  Gaze gaze;
  bool is_paused = false;
  std::chrono::steady_clock::time_point last_frame = std::chrono::steady_clock::now();
};

void RenderActor::Parts::take_news(Attendance& game) {
  const News news = game.take_news();
  timeline.take(news);
  if (!timeline.has_begun()) return;
  for (const Envelope& event : news.events) {
    stage.notice(event, timeline.world());
    hud.notice(event);
  }
}

std::optional<Wish> RenderActor::Parts::handle_events(Attendance& game) {
  std::optional<Wish> wish;
  for (SDL_Event event; !wish && SDL_PollEvent(&event) != 0;) {
    if (is_in_control()) controls.handle(event, game);
    if (event.type == SDL_QUIT) wish = Wish::quit;
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0)
      wish = handle_menu_key(event.key.keysym);
    if (event.type == SDL_MOUSEBUTTONDOWN) is_paused = false;
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
      is_paused = is_paused || !options.spectate;
    }
  }
  is_paused = is_paused && !has_ended();
  if (!is_in_control()) controls.release_all(game);
  controls.send_look(game);
  window.capture_mouse(is_in_control());
  return wish;
}

// The screens name these keys by their letters, so they go by letter and not by position.
std::optional<Wish> RenderActor::Parts::handle_menu_key(const SDL_Keysym& key) {
  const bool is_enter = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
  if (has_ended()) {
    if (key.sym == SDLK_ESCAPE) return Wish::quit;
    if (is_enter && options.can_restart) return Wish::restart;
  } else if (is_paused) {
    if (key.sym == SDLK_q) return Wish::quit;
    if (key.sym == SDLK_n && options.can_restart) return Wish::restart;
    is_paused = key.sym != SDLK_ESCAPE && !is_enter;
  } else {
    is_paused = key.sym == SDLK_ESCAPE;
  }
  return std::nullopt;
}

void RenderActor::Parts::advance(float game_seconds, float real_seconds) {
  if (!timeline.has_begun()) return;
  const Figure* figure = find_figure(timeline.world(), first_player);
  const PlayerStatus* status = find_player(timeline.world(), first_player);
  if (figure != nullptr && status != nullptr) {
    gaze = timeline.gaze_of(*figure);
    // The feet glide between ticks, but the view is the mouse's at once.
    if (!options.spectate && figure->is_alive()) {
      gaze = controls.foresee({gaze.feet, figure->forward, figure->up, status->pitch},
                              status->look_sequence);
    }
  }
  stage.advance(timeline, gaze, game_seconds, real_seconds);
  hud.advance(timeline, gaze, real_seconds);
}

void RenderActor::Parts::draw(const Viewport& output) {
  canvas.begin(output);
  if (timeline.has_begun()) {
    stage.draw(timeline, hud.mood(timeline, is_paused), output);
    hud.draw(canvas, timeline, gaze, stage.lens(output.aspect()), is_paused);
  } else {
    canvas.rectangle({0, 0}, canvas.size(), {0, 0, 0, 1});
  }
  canvas.finish();
}

RenderActor::RenderActor(const std::filesystem::path& data_folder, Shared<Level> level,
                         Shared<Rules> rules, RenderOptions options)
    : parts_(std::make_unique<Parts>(data_folder, std::move(level), std::move(rules), options)) {}

RenderActor::~RenderActor() = default;

Interest RenderActor::interest() {
  return {{Topic::figures, Topic::weapons, Topic::things, Topic::faults}};
}

Wish RenderActor::frame(Attendance& game) {
  constexpr float longest_frame_seconds = 0.25F;
  Parts& parts = *parts_;
  parts.take_news(game);
  const std::optional<Wish> wish = parts.handle_events(game);

  const auto now = std::chrono::steady_clock::now();
  const std::chrono::duration<float> passed = now - std::exchange(parts.last_frame, now);
  const float seconds = parts.is_paused ? 0 : std::min(passed.count(), longest_frame_seconds);
  parts.advance(parts.timeline.advance(seconds), seconds);
  parts.draw(parts.window.viewport());
  parts.window.present();
  return wish.value_or(parts.is_paused ? Wish::pause : Wish::play);
}

void RenderActor::follow(Attendance& game) {
  parts_->take_news(game);
  const float seconds = parts_->timeline.catch_up();
  parts_->advance(seconds, seconds);
}

void RenderActor::begin_again() {
  parts_->timeline = {};
  parts_->controls = Controls(story_bindings());
  parts_->stage.forget();
  parts_->hud.forget();
  parts_->is_paused = false;
}

Image RenderActor::screenshot() {
  const RenderOptions& options = parts_->options;
  const Target picture(options.offscreen ? glm::ivec2(options.width, options.height)
                                         : parts_->window.viewport().size,
                       TexelFormat::colour);
  parts_->draw(picture.viewport());
  return picture.viewport().read();
}

bool has_display() {
  return can_open_window();
}

}  // namespace zombs
