#include "render/render_actor.hpp"

#include <SDL_events.h>

#include "levels/physics/queries.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/frame_timer.hpp"
#include "render/input/chat_box.hpp"
#include "render/input/stick_aim.hpp"
#include "render/ui/hud/hud.hpp"
#include "render/ui/hud/screens.hpp"
#include "render/ui/inspector/developer_tools.hpp"
#include "render/ui/menu/game_menu.hpp"
#include "render/window/display.hpp"
#include "render/world/stage.hpp"

namespace zombs {

struct RenderActor::Parts {
  Parts(Display& shared_display, Floors all_floors, Shared<Rules> game_rules, RenderOptions chosen,
        Backstage* shared_backstage)
      : display(shared_display),
        floors(std::move(all_floors)),
        rules(std::move(game_rules)),
        options(chosen),
        backstage(shared_backstage),
        hud(floors, *rules),
        controls(display.settings(), mode(), options.crosshair),
        menu(display.settings_file(), {.mode = mode(),
                                       .can_restart = !options.spectate && !options.is_online,
                                       .can_save = options.can_save,
                                       .needs_focus = options.needs_focus && !options.spectate,
                                       .is_online = options.is_online}) {
    if (backstage != nullptr) developer_tools.emplace(display, *backstage, options.inspected);
    if (!options.spectate) hud.teach();
    if (options.cel_shading) toggles.flip(Toggle::cel_shading);
    if (options.volumes) toggles.flip(Toggle::volumes);
    set_stage();
    // Until there is a player, the camera stands where one could.
    const Grid& grid = floors.front()->grid();
    any_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
      gaze.feet = grid.floor_of(cell, level_up);
      return !grid.is_solid(cell);
    });
  }

  void set_stage();
  void enter(const Chapter& next);
  void take_news(Attendance& game);
  std::optional<Wish> handle_events(Attendance& game);
  void aim_by_stick(float seconds);
  void advance(float game_seconds, float real_seconds);
  Mood mood(bool is_flying) const;
  void tell(std::string text, std::string detail, bool is_bad);
  void show_frame(float lap_seconds);
  void draw(const Viewport& output);
  void draw_game(const Viewport& output);

  Mode mode() const { return floors.front()->plan().mode; }
  std::optional<Quality> chosen_quality() const {
    return options.quality ? options.quality : quality_set;
  }
  Quality quality() const { return chosen_quality().value_or(display.governor().quality()); }
  bool shows_world() const { return timeline.has_begun() && stage; }
  bool has_ended() const {
    return timeline.has_begun() && ends_the_game(timeline.world().outcome, mode());
  }
  bool is_paused() const { return menu.menu().is_open(); }
  /// Then only an event can change the picture.
  bool stands_still() const {
    return is_paused() && !options.is_online && !has_tidings &&
           quality_set == display.settings().quality;
  }
  bool is_replay() const { return backstage != nullptr && backstage->playback.is_replay(); }
  bool is_in_control() const {
    return !options.spectate && !is_paused() && !has_ended() && chat.line() == nullptr &&
           !(developer_tools && developer_tools->is_open());
  }
  /// None while there is no picture for the developer's tools to stand beside.
  std::optional<InspectedScene> scene() const {
    if (!developer_tools || !stage || !timeline.has_begun() || is_paused()) return std::nullopt;
    const Point size = developer_tools->room_for_picture();
    return InspectedScene{*floors.at(chapter.floor), *rules, timeline.world(),
                          stage->lens(size.x / size.y), size};
  }

  Display& display;
  Floors floors;
  Shared<Rules> rules;
  RenderOptions options;
  Backstage* backstage;
  std::optional<DeveloperTools> developer_tools;
  std::optional<Target> inset;  ///< The game's picture, while those leave it less than the window.
  std::optional<Quality> quality_set = display.settings().quality;  ///< As the stage has it.
  FrameTimer timer;
  Chapter chapter;               ///< As it stood when it was entered.
  std::unique_ptr<Stage> stage;  ///< Null from a change of floor until `set_stage`.
  Hud hud;
  Controls controls;
  ChatBox chat;
  Toggles toggles;
  GameMenu menu;
  bool has_tidings = false;  ///< That have not been drawn yet.
  Timeline timeline;
  Gaze gaze;
};

void RenderActor::Parts::set_stage() {
  if (std::exchange(quality_set, display.settings().quality) != quality_set) {
    stage.reset();  // Its textures were loaded for the old one.
  }
  if (stage) return;
  // It loads the textures that the governor may step up to again.
  const QualityGovernor& governor = display.governor();
  stage = std::make_unique<Stage>(
      display.assets(), *floors.at(chapter.floor), *rules, display.font(),
      chosen_quality().value_or(std::max(governor.first(), governor.quality())));
}

void RenderActor::Parts::enter(const Chapter& next) {
  if (std::exchange(chapter, next).floor != next.floor) stage.reset();
  if (stage) stage->forget();
  hud.enter(next);
  toggles.clear_screen();
}

void RenderActor::Parts::take_news(Attendance& game) {
  News news = game.take_news();
  const Chapter next = news.snapshot ? news.snapshot->chapter : chapter;
  if (news.has_jumped) {
    timeline = {};
    hud.forget();
  }
  const bool has_moved =
      news.has_jumped || next.entered_at != chapter.entered_at || next.floor != chapter.floor;
  // Nothing glides from where it was before.
  if (has_moved) news.previous = nullptr;
  const bool is_first = !timeline.has_begun();
  timeline.take(news);
  if (!timeline.has_begun()) return;

  const WorldSnapshot& world = timeline.world();
  auto event = news.events.begin();
  if (has_moved) {
    for (; event != news.events.end() && event->tick <= next.entered_at; ++event)
      hud.notice(*event, world);
    enter(next);
    // What shows on entering a floor is not for one who has sought into the middle of it.
    if (is_first) hud.pass_over(world.tick - next.entered_at);
  }
  for (; event != news.events.end(); ++event) {
    if (stage) stage->notice(*event, world);
    hud.notice(*event, world);
    // Play goes on behind the map, and whoever is bitten there needs to see.
    if (event->from == first_player && event->body.as<Hurt>() != nullptr) toggles.clear_screen();
    if (event->from == first_player && event->body.as<Died>() != nullptr && backstage != nullptr) {
      hud.tell_of_death(backstage->probe.ask([&](const Chronicle& chronicle) {
        return recap_of(chronicle, event->id, world, *rules);
      }));
    }
  }
  const Character* player = find_character(world, first_player);
  controls.set_alive(player != nullptr && player->is_alive());
  if (const PlayerStatus* status = find_player(world, first_player)) controls.set_kit(status->kit);
  if (Gamepads* gamepad = display.gamepad(); gamepad != nullptr && !options.spectate) {
    if (const std::optional<Rumble> rumble = rumble_for(news.events, world))
      gamepad->rumble(*rumble);
  }
}

std::optional<Wish> RenderActor::Parts::handle_events(Attendance& game) {
  std::optional<Wish> wish;
  for (SDL_Event event; !wish && display.poll(event);) {
    if (const auto shown = scene(); shown && developer_tools->handle(event, *shown)) continue;
    if (options.is_online && !is_paused() && chat.handle(event, game)) continue;
    if (!is_paused() && !has_ended() && toggles.handle(event, controls.bindings())) continue;
    if (is_in_control() && timeline.has_begun()) controls.handle(event, game);
    if (is_replay() && event.type != SDL_QUIT) continue;
    wish = menu.handle(event, menu.area_on(display.canvas()), has_ended());
  }
  if (wish == Wish::save && !timeline.has_begun()) wish.reset();
  if (!wish && developer_tools) wish = developer_tools->take_wish();
  if ((wish && !is_errand(*wish)) || !is_in_control()) controls.release_all(game);
  display.window().capture_mouse(is_in_control() ||
                                 (chat.line() != nullptr && !is_paused() && !options.spectate) ||
                                 (developer_tools && developer_tools->is_turning()));
  return wish;
}

void RenderActor::Parts::aim_by_stick(float seconds) {
  const Gamepads* gamepad = display.gamepad();
  if (gamepad == nullptr || !is_in_control() || !timeline.has_begun()) return;
  // Nothing helps one who does nothing.
  if (gamepad->right_stick() == glm::vec2(0) && !gamepad->is_left_stick_tilted()) return;
  const auto to_enemy =
      turn_to_enemy(gaze, *floors.at(chapter.floor), timeline.world(), rules->body);
  controls.turn(
      turn_by_stick(gamepad->right_stick(), to_enemy, display.settings().gamepad, seconds));
}

void RenderActor::Parts::advance(float game_seconds, float real_seconds) {
  if (!timeline.has_begun()) return;
  const Character* character = find_character(timeline.world(), first_player);
  const PlayerStatus* status = find_player(timeline.world(), first_player);
  if (character != nullptr && status != nullptr) {
    gaze = timeline.gaze_of(*character);
    // The feet glide between ticks, but the view is the mouse's at once.
    if (!options.spectate && character->is_alive()) {
      gaze = controls.foresee({gaze.feet, character->forward, character->up, status->pitch},
                              status->look_sequence);
    }
  }
  if (const auto shown = scene()) {
    developer_tools->advance(*shown, real_seconds);
    stage->hold_camera(developer_tools->lens());
  }
  if (stage) {
    stage->use_comfort(display.settings().comfort);
    stage->advance(timeline, gaze, game_seconds, real_seconds);
  }
  hud.advance(timeline, gaze, real_seconds);
}

Mood RenderActor::Parts::mood(bool is_flying) const {
  const bool is_dimmed = is_paused() && !menu.menu().page().shows_game;
  const bool is_plain = !is_dimmed && (is_flying || is_paused());
  Mood graded = is_plain ? Mood() : hud.mood(timeline, is_dimmed);
  // The screen shows about the square root of the light.
  const float brightness = display.settings().brightness_percent / 100.0F;
  graded.exposure = brightness * brightness;
  return graded;
}

void RenderActor::Parts::tell(std::string text, std::string detail, bool is_bad) {
  has_tidings = true;
  if (is_paused()) return menu.tell({detail.empty() ? text : text + ": " + detail, is_bad});
  if (is_bad) toggles.clear_screen();
  hud.say(std::move(text), std::move(detail));
}

void RenderActor::Parts::show_frame(float lap_seconds) {
  Window& window = display.window();
  const bool is_measured = !chosen_quality() && !display.is_offscreen() && window.is_visible() &&
                           shows_world() && !is_paused();
  if (is_measured) timer.start(window.viewport());
  draw(window.viewport());
  if (is_measured) display.governor().count({lap_seconds, timer.stop(), window.refresh_seconds()});
  window.present();
}

void RenderActor::Parts::draw(const Viewport& output) {
  const std::optional<InspectedScene> shown = scene();
  if (!shown || !developer_tools->is_open()) return draw_game(output);
  const glm::ivec2 size =
      glm::ceil(Point(output.size) * shown->size / Gui::size_of(display.window()));
  if (!inset || inset->viewport().size != size) inset.emplace(size, TexelFormat::colour);
  draw_game(inset->viewport());
  inset->viewport().copy_to_corner_of(output);
  developer_tools->draw(*shown, output);
}

void RenderActor::Parts::draw_game(const Viewport& output) {
  Canvas& canvas = display.canvas();
  canvas.begin(output);
  const bool is_flying = developer_tools && developer_tools->lens();
  if (shows_world()) {
    stage->use_quality(quality());
    stage->show_volumes(toggles.is_on(Toggle::volumes));
    stage->use_cel_shading(toggles.is_on(Toggle::cel_shading));
    stage->draw(timeline, mood(is_flying), output);
  } else {
    canvas.rectangle({0, 0}, canvas.size(), inks::black);
  }
  if (is_paused()) {
    menu.draw(canvas, {controls.bindings(), display.uses_gamepad()});
  } else if (!stage) {
    hud.draw_curtain(canvas);
  } else if (timeline.has_begun() && !is_flying) {
    hud.draw(canvas, timeline, gaze, stage->lens(output.aspect()), controls, toggles,
             display.uses_gamepad());
    if (has_ended() && !is_replay())
      draw_ending_keys(canvas, menu.can_restart(), display.uses_gamepad());
    hud.draw_chat(canvas, chat.line());
  }
  canvas.finish();
}

RenderActor::RenderActor(Display& display, Floors floors, Shared<Rules> rules,
                         RenderOptions options, Backstage* backstage)
    : parts_(std::make_unique<Parts>(display, std::move(floors), std::move(rules), options,
                                     backstage)) {}

RenderActor::~RenderActor() = default;

Interest RenderActor::interest() {
  return {
      {Topic::figures, Topic::weapons, Topic::things, Topic::noises, Topic::story, Topic::faults}};
}

Wish RenderActor::frame(Attendance& game) {
  Parts& parts = *parts_;
  if (parts.stands_still() && !parts.display.await_event()) return Wish::pause;
  parts.has_tidings = false;
  parts.set_stage();
  parts.take_news(game);
  const std::optional<Wish> wish = parts.handle_events(game);

  const float lap = parts.display.lap_seconds();
  const float seconds = parts.is_paused() ? 0 : lap;
  parts.aim_by_stick(seconds);
  parts.controls.send_look(game);
  parts.advance(parts.timeline.advance(
                    seconds * (parts.developer_tools ? parts.developer_tools->speed() : 1)),
                seconds);
  const Quality drawn_at = parts.quality();
  parts.show_frame(lap);
  if (wish) return *wish;
  // The game waits while the next frame loads a new floor, or compiles a new quality's shaders.
  if (parts.is_paused() || !parts.stage || parts.quality() != drawn_at) return Wish::pause;
  return parts.timeline.has_begun() ? Wish::play : Wish::step;
}

void RenderActor::warm_up(std::uint32_t floor) {
  Parts& parts = *parts_;
  if (std::exchange(parts.chapter.floor, floor) != floor) parts.stage.reset();
  parts.set_stage();
  const LevelPlan& plan = parts.floors.at(parts.chapter.floor)->plan();
  WorldSnapshot world{.players = {{first_player}}};
  world.characters.push_back({first_player, parts.gaze.feet, parts.gaze.forward});
  world.doors.resize(plan.doors.size());
  Timeline timeline;
  timeline.take({.snapshot = std::make_shared<const WorldSnapshot>(std::move(world))});
  parts.stage->use_quality(parts.quality());
  parts.stage->advance(timeline, parts.gaze, 0, 0);
  parts.stage->draw(timeline, {}, parts.display.window().viewport());
  finish_drawing();
  parts.stage->forget();
}

void RenderActor::follow(Attendance& game) {
  parts_->take_news(game);
  parts_->set_stage();
  const float seconds = parts_->timeline.catch_up();
  parts_->advance(seconds, seconds);
}

void RenderActor::say(std::string text, std::string detail) {
  parts_->tell(std::move(text), std::move(detail), false);
}

void RenderActor::warn(std::string text, std::string cause) {
  parts_->tell(std::move(text), std::move(cause), true);
}

void RenderActor::begin_again() {
  parts_->timeline = {};
  parts_->controls = Controls(parts_->display.settings(), parts_->mode(), crosshair());
  parts_->enter({});
  parts_->hud.forget();
}

const SeenFloor& RenderActor::seen() const {
  return parts_->hud.seen();
}

void RenderActor::recall(SeenFloor earlier) {
  parts_->hud.recall(std::move(earlier));
}

Image RenderActor::screenshot() {
  parts_->set_stage();
  const Target picture(parts_->display.picture_size(), TexelFormat::colour);
  parts_->draw(picture.viewport());
  return picture.viewport().read();
}

Crosshair RenderActor::crosshair() const {
  return parts_->controls.crosshair();
}

}  // namespace zombs
