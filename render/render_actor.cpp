#include "render/render_actor.hpp"

#include <chrono>
#include <utility>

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
#include "render/world/world_renderer.hpp"

namespace zombs::render {

struct RenderActor::Parts {
  Parts(window::Display& shared_display, levels::Floors all_floors, Shared<Rules> game_rules,
        RenderOptions chosen)
      : display(shared_display),
        floors(std::move(all_floors)),
        rules(std::move(game_rules)),
        options(chosen),
        hud(floors, *rules),
        controls(display.settings(), *rules, mode(), options.crosshair),
        menu(display.settings_file(), {.mode = mode(),
                                       .can_restart = !options.spectate && !options.is_online,
                                       .can_save = options.can_save,
                                       .needs_focus = options.needs_focus && !options.spectate,
                                       .is_online = options.is_online}) {
    if (options.inspector)
      developer_tools.emplace(display, options.inspector->playback, options.inspector->inspected);
    if (!options.spectate) hud.show_basic_controls();
    if (options.cel_shading) toggles.flip(settings::Toggle::cel_shading);
    if (options.volumes) toggles.flip(settings::Toggle::volumes);
    // Until there is a player, the camera stands where one could.
    const levels::Grid& grid = floors.front()->grid();
    levels::any_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
      gaze.feet = grid.floor_of(cell, levels::level_up);
      return !grid.is_solid(cell);
    });
  }

  void load_renderer();
  void enter(const Chapter& next);
  void take_news(bus::News news, bus::Outbox& game);
  void notice_service(const Body& event);
  void hold_game(bool is_held, bus::Outbox& game);
  void send_requests(bus::Outbox& game);
  void run_in_background(ui::UiCommand command, bus::Outbox& game);
  std::optional<ui::UiCommand> handle_events(bus::Outbox& game);
  void aim_by_stick(float seconds);
  void advance(float game_seconds, float real_seconds);
  world::ColourGrade colour_grade(bool is_flying) const;
  void tell(std::string text, std::string detail, bool is_bad);
  void show_frame(float lap_seconds);
  void draw(const gl::Viewport& output);
  void draw_game(const gl::Viewport& output);

  Mode mode() const { return floors.front()->plan().mode; }
  std::optional<gl::Quality> chosen_quality() const {
    return options.quality ? options.quality : quality_set;
  }
  gl::Quality quality() const { return chosen_quality().value_or(display.governor().quality()); }
  bool shows_world() const { return timeline.has_begun() && renderer; }
  bool has_ended() const {
    return timeline.has_begun() && levels::ends_the_game(timeline.world().outcome, mode());
  }
  bool is_paused() const { return menu.menu().is_open(); }
  /// Then only an event can change the picture.
  bool stands_still() const {
    return is_paused() && !options.is_online && !has_new_notice &&
           quality_set == display.settings().quality;
  }
  bool is_replay() const { return developer_tools && developer_tools->playback().is_replay(); }
  bool is_in_control() const {
    return !options.spectate && !is_paused() && !has_ended() && chat.line() == nullptr &&
           !(developer_tools && developer_tools->is_open());
  }
  /// None while there is no picture for the developer's tools to stand beside.
  std::optional<ui::InspectedScene> scene() const {
    if (!developer_tools || !renderer || !timeline.has_begun() || is_paused()) return std::nullopt;
    const canvas::Point size = developer_tools->room_for_picture();
    return ui::InspectedScene{*floors.at(chapter.floor),       *rules, timeline.world(),
                              renderer->view(size.x / size.y), size,   timeline.viewer()};
  }

  window::Display& display;
  levels::Floors floors;
  Shared<Rules> rules;
  RenderOptions options;
  std::optional<ui::DeveloperTools> developer_tools;
  std::optional<gl::Target>
      inset;  ///< The game's picture, while those leave it less than the window.
  std::optional<gl::Quality> quality_set = display.settings().quality;  ///< The renderer's.
  gl::FrameTimer timer;
  Chapter chapter;  ///< As it stood when it was entered.
  std::unique_ptr<world::WorldRenderer>
      renderer;  ///< Null from a change of floor until `load_renderer`.
  ui::Hud hud;
  input::Controls controls;
  input::ChatBox chat;
  input::Toggles toggles;
  ui::GameMenu menu;
  bool has_new_notice = false;  ///< That has not been drawn yet.
  scene::Timeline timeline;
  scene::Gaze gaze;

  /// What the other services of this game have been sent.
  struct Sent {
    bool is_paused = true;
    bool has_first_step = false;
    std::optional<Loudness> volume;
    std::size_t map_cells = 0;
    Ticks map_tick = 0;
    MessageId recap_request = no_cause;
  } sent;
};

void RenderActor::Parts::load_renderer() {
  if (std::exchange(quality_set, display.settings().quality) != quality_set) {
    renderer.reset();  // Its textures were loaded for the old one.
  }
  if (renderer) return;
  // It loads the textures that the governor may step up to again.
  const gl::QualityGovernor& governor = display.governor();
  renderer = std::make_unique<world::WorldRenderer>(
      display.assets(), *floors.at(chapter.floor), *rules, display.font(),
      chosen_quality().value_or(std::max(governor.first(), governor.quality())));
}

void RenderActor::Parts::enter(const Chapter& next) {
  if (std::exchange(chapter, next).floor != next.floor) renderer.reset();
  if (renderer) renderer->forget();
  hud.enter(next);
  toggles.clear_screen();
}

void RenderActor::Parts::take_news(bus::News news, bus::Outbox& game) {
  for (const Envelope& event : news.second_lane) notice_service(event.body);
  if (!news.snapshot) return;
  const Chapter next = news.snapshot->chapter;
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

  const WorldSnapshot& world = timeline.world();
  const PlayerId viewer = timeline.viewer();
  hud.set_viewer(viewer);
  controls.set_player(viewer, game);
  auto event = news.events.begin();
  if (has_moved) {
    for (; event != news.events.end() && event->tick <= next.entered_at; ++event)
      hud.on_event(*event, world);
    enter(next);
    // What shows on entering a floor is not for one who has sought into the middle of it.
    if (is_first) hud.skip(world.tick - next.entered_at);
  }
  for (; event != news.events.end(); ++event) {
    if (renderer) renderer->on_event(*event, world, viewer);
    hud.on_event(*event, world);
    // Play goes on behind the map, and whoever is bitten there needs to see.
    if (event->from == viewer && event->body.as<Hurt>() != nullptr) toggles.clear_screen();
    if (event->body.as<SceneEnded>() != nullptr) toggles.clear_screen();
    if (event->from == viewer && event->body.as<Died>() != nullptr && developer_tools)
      sent.recap_request = game.send(the_app, Explain{event->id});
  }
  const Character* player = levels::find_character(world, viewer);
  controls.set_alive(player != nullptr && player->is_alive());
  if (player != nullptr) controls.set_activity(player->activity, game);
  if (const PlayerStatus* status = levels::find_player(world, viewer))
    controls.set_kit(status->kit);
  if (input::Gamepads* gamepad = display.gamepad(); gamepad != nullptr && !options.spectate) {
    if (const std::optional<input::Rumble> rumble =
            input::rumble_for(news.events, world, viewer, *rules))
      gamepad->rumble(*rumble);
  }
}

void RenderActor::Parts::notice_service(const Body& event) {
  if (developer_tools) developer_tools->playback().on_event(event);
  if (const auto* saved = event.as<GameSaved>()) {
    tell(saved->is_automatic ? "Saved." : "The game is saved.", {}, false);
  } else if (const auto* unsaved = event.as<SaveFailed>()) {
    tell("The game could not be saved", unsaved->reason, true);
  } else if (const auto* report = event.as<BugReportSaved>()) {
    tell("The bug report is saved", *report->file, false);
  } else if (const auto* unreported = event.as<BugReportFailed>()) {
    tell("The bug report could not be saved", unreported->reason, true);
  } else if (const auto* lost = event.as<DeadLetter>();
             lost != nullptr && lost->type == SaveBugReport::type_name) {
    tell("The bug report could not be saved", "this game is not recording itself", true);
  }
}

void RenderActor::Parts::hold_game(bool is_held, bus::Outbox& game) {
  const bool wants_pause =
      !options.is_online &&
      (is_held || (developer_tools && developer_tools->playback().is_paused()));
  if (std::exchange(sent.is_paused, wants_pause) != wants_pause)
    wants_pause ? game.send(the_app, Pause{}) : game.send(the_app, Resume{});
  if (developer_tools)
    developer_tools->send_requests(timeline.has_begun() ? timeline.world().tick : 0, game);
}

void RenderActor::Parts::send_requests(bus::Outbox& game) {
  constexpr Ticks between_maps = ticks_per_second / 2;
  if (const Loudness& volume = display.settings().loudness; sent.volume != volume)
    game.send(the_audio_mixer, SetVolume{sent.volume.emplace(volume)});
  if (!timeline.has_begun()) {
    // One tick gives it something to show. A replay seeks instead, and a server waits for nobody.
    if (!is_replay() && !options.is_online && !std::exchange(sent.has_first_step, true))
      game.send(the_app, StepTicks{1});
  } else if (options.can_save && hud.seen().cells.size() != sent.map_cells &&
             timeline.world().tick >= sent.map_tick + between_maps) {
    sent.map_cells = hud.seen().cells.size();
    sent.map_tick = timeline.world().tick;
    game.send(the_saver, RememberMap{attach(hud.seen())});
  }
}

void RenderActor::Parts::run_in_background(ui::UiCommand command, bus::Outbox& game) {
  if (command == ui::UiCommand::report) {
    tell("Saving a bug report", "It will hold the last three minutes.", false);
    game.send(the_recorder, SaveBugReport{});
  } else if (options.can_save && timeline.has_begun()) {
    game.send(the_saver, RememberMap{attach(hud.seen())});
    game.send(the_saver, Save{});
  }
}

std::optional<ui::UiCommand> RenderActor::Parts::handle_events(bus::Outbox& game) {
  std::optional<ui::UiCommand> command;
  for (SDL_Event event; !command && display.poll(event);) {
    if (const auto shown = scene(); shown && developer_tools->handle(event, *shown)) continue;
    if (options.is_online && !is_paused() && chat.handle(event, game)) continue;
    if (!is_paused() && !has_ended() && toggles.handle(event, controls.bindings())) continue;
    if (is_in_control() && timeline.has_begun()) controls.handle(event, game);
    if (is_replay() && event.type != SDL_QUIT) continue;
    command = menu.handle(event, menu.area_on(display.canvas()), has_ended());
  }
  if (command && ui::runs_in_background(*command))
    run_in_background(*std::exchange(command, std::nullopt), game);
  if (!command && developer_tools) command = developer_tools->take_command();
  if (command || !is_in_control()) controls.release_all(game);
  display.window().capture_mouse(is_in_control() ||
                                 (chat.line() != nullptr && !is_paused() && !options.spectate) ||
                                 (developer_tools && developer_tools->is_turning()));
  return command;
}

void RenderActor::Parts::aim_by_stick(float seconds) {
  const input::Gamepads* gamepad = display.gamepad();
  if (gamepad == nullptr || !is_in_control() || !timeline.has_begun()) return;
  // Nothing helps one who does nothing.
  if (gamepad->right_stick() == glm::vec2(0) && !gamepad->is_left_stick_tilted()) return;
  const auto to_enemy = input::turn_to_enemy(timeline.viewer(), gaze, *floors.at(chapter.floor),
                                             timeline.world(), rules->body);
  controls.turn(
      input::turn_by_stick(gamepad->right_stick(), to_enemy, display.settings().gamepad, seconds));
}

void RenderActor::Parts::advance(float game_seconds, float real_seconds) {
  if (!timeline.has_begun()) return;
  const Character* character = levels::find_character(timeline.world(), timeline.viewer());
  const PlayerStatus* status = levels::find_player(timeline.world(), timeline.viewer());
  if (character != nullptr && status != nullptr) {
    gaze = timeline.gaze_of(*character);
    // The feet glide between ticks, but the view is the mouse's at once.
    if (!options.spectate && character->is_alive() && !timeline.world().staging.is_in_scene()) {
      gaze = controls.foresee({gaze.feet, character->forward, character->up, status->pitch},
                              status->look_sequence);
    }
  }
  if (const auto shown = scene()) {
    developer_tools->advance(*shown, real_seconds);
    renderer->hold_camera(developer_tools->view());
  }
  if (renderer) {
    renderer->use_comfort(display.settings().comfort);
    renderer->advance(timeline, gaze, game_seconds, real_seconds);
  }
  hud.advance(timeline, gaze, real_seconds);
}

world::ColourGrade RenderActor::Parts::colour_grade(bool is_flying) const {
  const bool is_dimmed = is_paused() && !menu.menu().page().shows_game;
  const bool is_plain = !is_dimmed && (is_flying || is_paused());
  world::ColourGrade graded =
      is_plain ? world::ColourGrade() : hud.colour_grade(timeline, is_dimmed);
  // The screen shows about the square root of the light.
  const float brightness = display.settings().brightness_percent / 100.0F;
  graded.exposure = brightness * brightness;
  return graded;
}

void RenderActor::Parts::tell(std::string text, std::string detail, bool is_bad) {
  has_new_notice = true;
  if (is_paused()) return menu.tell({detail.empty() ? text : text + ": " + detail, is_bad});
  if (is_bad) toggles.clear_screen();
  hud.say(std::move(text), std::move(detail));
}

void RenderActor::Parts::show_frame(float lap_seconds) {
  window::Window& window = display.window();
  const bool is_measured = !chosen_quality() && !display.is_offscreen() && window.is_visible() &&
                           shows_world() && !is_paused();
  if (is_measured) timer.start(window.viewport());
  draw(window.viewport());
  if (is_measured) display.governor().count({lap_seconds, timer.stop(), window.refresh_seconds()});
  window.present();
}

void RenderActor::Parts::draw(const gl::Viewport& output) {
  const std::optional<ui::InspectedScene> shown = scene();
  if (!shown || !developer_tools->is_open()) return draw_game(output);
  const glm::ivec2 size =
      glm::ceil(canvas::Point(output.size) * shown->size / ui::Gui::size_of(display.window()));
  if (!inset || inset->viewport().size != size) inset.emplace(size, gl::TexelFormat::colour);
  draw_game(inset->viewport());
  inset->viewport().copy_to_corner_of(output);
  developer_tools->draw(*shown, output);
}

void RenderActor::Parts::draw_game(const gl::Viewport& output) {
  canvas::Canvas& canvas = display.canvas();
  canvas.begin(output);
  const bool is_flying = developer_tools && developer_tools->view();
  if (shows_world()) {
    renderer->use_quality(quality());
    renderer->show_volumes(toggles.is_on(settings::Toggle::volumes));
    renderer->use_cel_shading(toggles.is_on(settings::Toggle::cel_shading));
    renderer->draw(timeline, colour_grade(is_flying), output);
  } else {
    canvas.rectangle({0, 0}, canvas.size(), canvas::colours::black);
  }
  if (is_paused()) {
    menu.draw(canvas, {controls.bindings(), display.uses_gamepad()});
  } else if (!renderer) {
    hud.draw_transition(canvas);
  } else if (timeline.has_begun() && !is_flying) {
    hud.draw(canvas, timeline, gaze, renderer->view(output.aspect()), controls, toggles,
             display.uses_gamepad());
    if (has_ended() && !is_replay())
      ui::draw_ending_keys(canvas, menu.can_restart(), display.uses_gamepad());
    hud.draw_chat(canvas, chat.line());
  }
  canvas.finish();
}

RenderActor::RenderActor(window::Display& display, levels::Floors floors, Shared<Rules> rules,
                         RenderOptions options)
    : parts_(std::make_unique<Parts>(display, std::move(floors), std::move(rules), options)) {}

RenderActor::~RenderActor() = default;

std::optional<bus::Interest> RenderActor::interest() const {
  return bus::Interest{{Topic::figures, Topic::weapons, Topic::things, Topic::noises, Topic::story,
                        Topic::faults, Topic::clock, Topic::files}};
}

void RenderActor::start(bus::Outbox& out) {
  parts_->sent = {};
  if (parts_->developer_tools) parts_->developer_tools->forget_application();
  out.send(the_app, Pause{});
}

void RenderActor::observe(const bus::News& news, bus::Outbox& out) {
  parts_->take_news(news, out);
}

void RenderActor::handle(const Inspected& answer, bus::Outbox& /*out*/) {
  parts_->developer_tools.value().inspector().take(answer);
}

void RenderActor::handle(const Explained& answer, bus::Outbox& out) {
  Parts& parts = *parts_;
  if (out.message().cause != parts.sent.recap_request) {
    parts.developer_tools.value().inspector().take(answer);
  } else if (parts.timeline.has_begun()) {
    parts.hud.set_recap(ui::recap_of(*answer.explanation, parts.timeline.world(), *parts.rules));
  }
}

std::optional<ui::UiCommand> RenderActor::frame(bus::Subscription& game) {
  Parts& parts = *parts_;
  const bool has_no_input = parts.stands_still() && !parts.display.await_event();
  const bus::WallTime began = bus::WallTime::clock::now();
  parts.load_renderer();
  game.take_mail();
  if (!std::exchange(parts.has_new_notice, false) && has_no_input) return std::nullopt;
  const std::optional<ui::UiCommand> command = parts.handle_events(game);

  const float lap = parts.display.lap_seconds();
  const float seconds = parts.is_paused() ? 0 : lap;
  parts.aim_by_stick(seconds);
  parts.controls.send_look(game);
  parts.advance(parts.timeline.advance(
                    seconds * (parts.developer_tools ? parts.developer_tools->speed() : 1)),
                seconds);
  const gl::Quality drawn_at = parts.quality();
  parts.show_frame(lap);
  if (parts.timeline.has_begun()) {
    const std::chrono::duration<float, std::milli> taken = bus::WallTime::clock::now() - began;
    game.emit(FrameDrawn{parts.timeline.world().tick, taken.count()});
  }

  // The game also waits while the next frame loads a floor, or compiles a new quality's shaders.
  const bool is_loading = !parts.shows_world() || parts.quality() != drawn_at;
  parts.hold_game(command || parts.is_paused() || is_loading, game);
  parts.send_requests(game);
  return command;
}

void RenderActor::load() {
  parts_->load_renderer();
}

bool RenderActor::has_inspector() const {
  return parts_->developer_tools.has_value();
}

void RenderActor::warm_up(std::uint32_t floor) {
  Parts& parts = *parts_;
  if (std::exchange(parts.chapter.floor, floor) != floor) parts.renderer.reset();
  parts.load_renderer();
  const levels::LevelPlan& plan = parts.floors.at(parts.chapter.floor)->plan();
  WorldSnapshot world{.players = {{first_player}}};
  world.characters.push_back({first_player, parts.gaze.feet, parts.gaze.forward});
  world.doors.resize(plan.doors.size());
  scene::Timeline timeline;
  timeline.take({.snapshot = std::make_shared<const WorldSnapshot>(std::move(world))});
  parts.renderer->use_quality(parts.quality());
  parts.renderer->advance(timeline, parts.gaze, 0, 0);
  parts.renderer->draw(timeline, {}, parts.display.window().viewport());
  gl::finish_drawing();
  parts.renderer->forget();
}

void RenderActor::follow(bus::Subscription& game) {
  game.take_mail();
  parts_->load_renderer();
  const float seconds = parts_->timeline.catch_up();
  parts_->advance(seconds, seconds);
  parts_->hold_game(false, game);
}

void RenderActor::begin_again() {
  parts_->timeline = {};
  parts_->controls =
      input::Controls(parts_->display.settings(), *parts_->rules, parts_->mode(), crosshair());
  parts_->enter({});
  parts_->hud.forget();
}

const SeenFloor& RenderActor::seen() const {
  return parts_->hud.seen();
}

void RenderActor::recall(SeenFloor earlier) {
  parts_->hud.recall(std::move(earlier));
}

assets::Image RenderActor::screenshot() {
  parts_->load_renderer();
  const gl::Target picture(parts_->display.picture_size(), gl::TexelFormat::colour);
  parts_->draw(picture.viewport());
  return picture.viewport().read();
}

settings::Crosshair RenderActor::crosshair() const {
  return parts_->controls.crosshair();
}

}  // namespace zombs::render
