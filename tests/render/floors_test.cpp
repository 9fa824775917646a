#include <SDL_events.h>
#include <doctest/doctest.h>

#include "render/render_actor.hpp"
#include "tests/render/story_hud_fixture.hpp"

namespace zombs::testing {
namespace {

/// The render actor in a story of two floors, of which the second is lit red.
struct Viewer {
  static Shared<levels::Level> floor_under(const std::string& lamp) {
    return story_hall(
        "objectives = [{ deed = 'reach', position = [27, 0, 15], text = 'Go' }]\n"
        "lamps = [{ position = [22, 0, 15], kind = '" +
        lamp + "' }]");
  }

  Viewer() {
    world.characters.push_back({first_player, {21, 0, 15}, {1, 0, 0}, {}, 100});
    frame();
  }

  /// Returns whether the game is then to run.
  bool frame(std::vector<Envelope> events = {}) {
    ++world.tick;
    game.news = {.snapshot = std::make_shared<const WorldSnapshot>(world),
                 .events = std::move(events)};
    render.frame(game);
    return !game.is_paused;
  }
  void press(SDL_Scancode position, SDL_Keycode letter = 0) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {position, letter}}};
    SDL_PushEvent(&event);
  }
  HudPicture picture_after(Ticks ticks) {
    world.tick += ticks;
    game.news = {.snapshot = std::make_shared<const WorldSnapshot>(world)};
    render.follow(game);
    return {render.screenshot(), {1280, 720}};
  }
  /// Of the floor to the right of the player.
  Vec3 floor_colour_after(Ticks ticks) { return picture_after(ticks).colour_at(70 * 160 + 100); }
  bool has_released() const {
    return std::ranges::any_of(game.sent,
                               [](const Body& body) { return body.as<Release>() != nullptr; });
  }

  render::window::Display display{ZOMBS_DATA_DIR, {160, 90}, true};
  render::RenderActor render{display,
                             {floor_under("blue"), floor_under("red")},
                             std::make_shared<const Rules>(shipped_rules()),
                             {.quality = render::gl::Quality::low}};
  ScriptedGame game{&render};
  WorldSnapshot world{.tick = 600, .players = {{first_player}}, .doors = {{}}};
};

}  // namespace

TEST_CASE_FIXTURE(Viewer,
                  "the game waits while a new floor is loaded behind black, and then it shows") {
  const Vec3 first = floor_colour_after(1);
  world.chapter = {.floor = 1, .entered_at = world.tick + 1};
  CHECK_FALSE(frame());
  CHECK(frame());
  CHECK(glm::length(floor_colour_after(1)) == 0);
  const Vec3 second = floor_colour_after(6 * ticks_per_second);
  CHECK(second.r - second.b > first.r - first.b + 0.05F);
}

TEST_CASE_FIXTURE(Viewer,
                  "a game takes a single step, and does not run, until its world is shown") {
  render.begin_again();
  render.warm_up(0);
  game.news = {};
  render.start(game);
  render.frame(game);
  render.frame(game);
  CHECK(game.is_paused);
  CHECK(game.count<StepTicks>() == 1);
  CHECK(frame());
}

TEST_CASE_FIXTURE(Viewer, "each frame says which tick it showed, and how long it took") {
  frame();
  REQUIRE(game.count<FrameDrawn>() == 2);
  const FrameDrawn* drawn = game.second_lane.back().body.as<FrameDrawn>();
  REQUIRE(drawn != nullptr);
  CHECK(drawn->tick == world.tick);
  CHECK(drawn->milliseconds > 0);
}

TEST_CASE_FIXTURE(Viewer, "a later floor that was loaded before joining shows in the first frame") {
  render.begin_again();
  render.warm_up(1);
  world.chapter = {.floor = 1, .entered_at = 1};
  CHECK(frame());
}

TEST_CASE_FIXTURE(Viewer, "a bite lifts a new floor's black card at once") {
  world.chapter = {.floor = 1, .entered_at = world.tick + 1};
  frame();
  frame();
  REQUIRE(glm::length(floor_colour_after(1)) == 0);
  frame({{.tick = world.tick + 1, .from = first_player, .body = Hurt{1, 99}}});
  CHECK(glm::length(floor_colour_after(1)) > 0);
}

TEST_CASE_FIXTURE(Viewer, "a held key stays held through a death, a retry and a change of floor") {
  press(SDL_SCANCODE_W);
  frame();
  REQUIRE(game.sent.size() == 1);
  world.outcome = Outcome::lost;
  frame();
  world.outcome = Outcome::running;
  world.chapter = {.entered_at = world.tick + 1, .is_retry = true};
  frame();
  world.chapter = {.floor = 1, .entered_at = world.tick + 1};
  frame();
  CHECK_FALSE(has_released());
}

TEST_CASE_FIXTURE(Viewer, "M shows the map and H the controls, until Escape or a bite") {
  const auto shows_health = [&] {
    return picture_after(1).has(render::canvas::colours::blood, {{800, 0}, {-1, 100}});
  };
  REQUIRE(shows_health());
  press(SDL_SCANCODE_M);
  frame();
  CHECK_FALSE(shows_health());
  frame({{.tick = world.tick, .from = first_player, .body = Hurt{1, 99}}});
  CHECK(shows_health());
  press(SDL_SCANCODE_H);
  frame();
  CHECK_FALSE(shows_health());
  press(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE);
  CHECK(frame());
  CHECK(shows_health());
  CHECK(game.sent.empty());
}

}  // namespace zombs::testing
