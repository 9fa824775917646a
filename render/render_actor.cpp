#include "render/render_actor.hpp"

#include <SDL_events.h>

#include "levels/queries.hpp"
#include "render/display.hpp"
#include "render/gl/driver.hpp"
#include "render/hud/hud.hpp"
#include "render/hud/screens.hpp"
#include "render/input/game_menu.hpp"
#include "render/stage.hpp"

namespace zombs {
namespace {

Quality quality_for(const RenderOptions& options, const Display& display) {
  const bool is_slow = !display.is_offscreen() && draws_in_software();
  return options.quality.value_or(is_slow ? Quality::low : Quality::high);
}

}  // namespace

struct RenderActor::Parts {
  Parts(Display& shared_display, Floors game_floors, Shared<Rules> game_rules, RenderOptions chosen)
      : display(shared_display),
        floors(std::move(game_floors)),
        rules(std::move(game_rules)),
        options(chosen),
        controls(bindings_in(floors.front()->plan().mode), options.crosshair),
        menu(options.spectate) {
    show_floor(0);
    const Shared<Level>& level = floors.front();
    // Until there is a player, the camera stands where one could.
    any_cell(Cell(0), level->grid().size() - 1, [&](Cell cell) {
      gaze.feet = level->grid().floor_of(cell, level_up);
      return !level->grid().is_solid(cell);
    });
  }

  void show_floor(std::uint32_t index) {
    floor = index;
    stage.emplace(display.assets(), *floors[floor], *rules, display.font(),
                  quality_for(options, display));
    stage->use_cel_shading(options.cel_shading);
    stage->show_volumes(options.volumes);
    hud.emplace(*floors[floor], *rules);
  }

  void take_news(Attendance& game);
  std::optional<Wish> handle_events(Attendance& game);
  void advance(float game_seconds, float real_seconds);
  void draw(const Viewport& output);

  bool has_ended() const {
    return timeline.has_begun() && timeline.world().outcome != Outcome::running;
  }
  bool is_paused() const { return menu.shown() != nullptr; }
  bool is_in_control() const { return !options.spectate && !is_paused() && !has_ended(); }

  Display& display;
  Floors floors;
  std::uint32_t floor = 0;
  Shared<Rules> rules;
  RenderOptions options;
  std::optional<Stage> stage;
  std::optional<Hud> hud;
  Controls controls;
  GameMenu menu;
  Timeline timeline;
  Gaze gaze;
};

void RenderActor::Parts::take_news(Attendance& game) {
  const News news = game.take_news();
  timeline.take(news);
  if (!timeline.has_begun()) return;
  if (timeline.world().chapter.floor != floor) show_floor(timeline.world().chapter.floor);
  for (const Envelope& event : news.events) {
    stage->notice(event, timeline.world());
    hud->notice(event, timeline.world());
  }
  const Figure* player = find_figure(timeline.world(), first_player);
  controls.set_alive(player != nullptr && player->is_alive());
}

std::optional<Wish> RenderActor::Parts::handle_events(Attendance& game) {
  std::optional<Wish> wish;
  for (SDL_Event event; !wish && display.poll(event);) {
    if (is_in_control() && timeline.has_begun()) controls.handle(event, game);
    wish = menu.handle(event, pause_menu_corner(display.canvas()), has_ended());
  }
  if (wish || !is_in_control()) controls.release_all(game);
  controls.send_look(game);
  display.window().capture_mouse(is_in_control());
  return wish;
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
  stage->advance(timeline, gaze, game_seconds, real_seconds);
  hud->advance(timeline, gaze, real_seconds);
}

void RenderActor::Parts::draw(const Viewport& output) {
  Canvas& canvas = display.canvas();
  canvas.begin(output);
  if (timeline.has_begun()) {
    stage->draw(timeline, hud->mood(timeline, is_paused()), output);
  } else {
    canvas.rectangle({0, 0}, canvas.size(), {0, 0, 0, 1});
  }
  if (is_paused()) {
    draw_pause(canvas, *menu.shown(), controls.bindings());
  } else if (timeline.has_begun()) {
    hud->draw(canvas, timeline, gaze, stage->lens(output.aspect()), controls);
    if (has_ended()) draw_ending_keys(canvas, !options.spectate);
  }
  canvas.finish();
}

RenderActor::RenderActor(Display& display, Floors floors, Shared<Rules> rules,
                         RenderOptions options)
    : parts_(std::make_unique<Parts>(display, std::move(floors), std::move(rules), options)) {}

RenderActor::~RenderActor() = default;

Interest RenderActor::interest() {
  return {{Topic::figures, Topic::weapons, Topic::things, Topic::faults}};
}

Wish RenderActor::frame(Attendance& game) {
  Parts& parts = *parts_;
  parts.take_news(game);
  const std::optional<Wish> wish = parts.handle_events(game);

  const float lap = parts.display.lap_seconds();
  const float seconds = parts.is_paused() ? 0 : lap;
  parts.advance(parts.timeline.advance(seconds), seconds);
  parts.draw(parts.display.window().viewport());
  parts.display.window().present();
  return wish.value_or(parts.is_paused() ? Wish::pause : Wish::play);
}

void RenderActor::follow(Attendance& game) {
  parts_->take_news(game);
  const float seconds = parts_->timeline.catch_up();
  parts_->advance(seconds, seconds);
}

void RenderActor::begin_again() {
  parts_->timeline = {};
  parts_->controls = Controls(parts_->controls.bindings(), crosshair());
  parts_->stage->forget();
  parts_->hud->forget();
}

Image RenderActor::screenshot() {
  const Target picture(parts_->display.picture_size(), TexelFormat::colour);
  parts_->draw(picture.viewport());
  return picture.viewport().read();
}

Crosshair RenderActor::crosshair() const {
  return parts_->controls.crosshair();
}

}  // namespace zombs
