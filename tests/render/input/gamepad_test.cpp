#include <algorithm>

#include <SDL.h>
#include <doctest/doctest.h>

#include "render/input/stick_aim.hpp"
#include "render/render_actor.hpp"
#include "tests/render/story_hud_fixture.hpp"

namespace zombs::testing {

using namespace render::input;

namespace {

/// One that SDL takes for real. It is plugged in for as long as it lives.
class VirtualPad {
public:
  VirtualPad() {
    // An offscreen window never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                        .naxes = SDL_CONTROLLER_AXIS_MAX,
                                        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                        .userdata = this};
    description.Rumble = [](void* pad, Uint16 heavy, Uint16 /*light*/) {
      int& strongest = static_cast<VirtualPad*>(pad)->strongest_rumble;
      strongest = std::max<int>(strongest, heavy);
      return 0;
    };
    index_ = SDL_JoystickAttachVirtualEx(&description);
    joystick_ = SDL_JoystickOpen(index_);
    REQUIRE(joystick_ != nullptr);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad() {
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(index_);
  }

  void press(SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(joystick_, button, 1);
  }
  void tilt(SDL_GameControllerAxis axis, float share) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
  }

  int strongest_rumble = 0;

private:
  int index_;
  SDL_Joystick* joystick_;
};

/// A story that is already running when a gamepad is plugged in.
struct Couch {
  Couch() {
    world.characters.push_back({first_player, {21, 0, 15}, {1, 0, 0}, {}, 100});
    frame();
    pad.emplace();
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
  template <class T>
  bool has_sent(Action action) const {
    return std::ranges::any_of(game.sent, [&](const Body& body) {
      return body.as<T>() != nullptr && body.as<T>()->action == action;
    });
  }

  render::window::Display display{ZOMBS_DATA_DIR, {160, 90}, true};
  render::RenderActor render{
      display,
      {story_hall("objectives = [{ deed = 'reach', position = [27, 0, 15], text = 'Go' }]")},
      std::make_shared<const Rules>(shipped_rules()),
      {.quality = render::gl::Quality::low}};
  ScriptedGame game{&render};
  WorldSnapshot world{.tick = 600, .players = {{first_player}}, .doors = {{}}};
  std::optional<VirtualPad> pad;
};

}  // namespace

TEST_CASE_FIXTURE(Couch,
                  "a gamepad that is plugged in during a game plays it, beyond its dead zones") {
  pad->press(SDL_CONTROLLER_BUTTON_A);
  frame();
  CHECK(has_sent<Press>(Action::jump));

  game.sent.clear();
  pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.2F);
  pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.1F);
  frame();
  CHECK(game.sent.empty());

  pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.9F);
  pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.25F);
  pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.5F);
  pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  frame();
  CHECK(has_sent<Press>(Action::forward));
  CHECK_FALSE(has_sent<Press>(Action::right));
  CHECK(has_sent<Press>(Action::fire));
  REQUIRE(game.sent.back().as<Look>() != nullptr);
  CHECK(game.sent.back().as<Look>()->yaw < 0);
}

TEST_CASE_FIXTURE(Couch, "unplugging lets go and pauses, and the next gamepad goes on") {
  pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
  CHECK(frame());
  pad.reset();
  CHECK_FALSE(frame());
  CHECK(has_sent<Release>(Action::forward));
  pad.emplace();
  frame();
  pad->press(SDL_CONTROLLER_BUTTON_START);
  CHECK(frame());
}

TEST_CASE_FIXTURE(Couch, "a wound rumbles, if it is his own and he holds the gamepad") {
  const auto rumble_after_wound = [&](Address victim) {
    frame({{.tick = world.tick, .from = victim, .body = Hurt{20, 80}}});
    return pad->strongest_rumble;
  };
  CHECK(rumble_after_wound(first_player) == 0);
  pad->press(SDL_CONTROLLER_BUTTON_A);
  frame();
  CHECK(rumble_after_wound(ZombieId(1)) == 0);
  CHECK(rumble_after_wound(first_player) > 0x8000);
}

TEST_CASE_FIXTURE(Couch, "a shove rumbles, and a grab rumbles harder") {
  pad->press(SDL_CONTROLLER_BUTTON_A);
  frame();
  frame({{.tick = world.tick, .from = first_player, .body = Shoved{.victims = 1}}});
  const int shove = pad->strongest_rumble;
  CHECK(shove > 0);
  frame({{.tick = world.tick, .from = first_player, .body = Grabbed{ZombieId(1)}}});
  CHECK(pad->strongest_rumble > shove);
}

TEST_CASE("a stick that is held in a menu steps once, waits, and then repeats") {
  using std::chrono::milliseconds;
  const render::settings::GamepadSettings settings;
  Gamepads pads(settings);
  pads.digest({.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                         .axis = SDL_CONTROLLER_AXIS_LEFTY,
                         .value = 30000}},
              {});
  const auto steps_at = [&](milliseconds time) {
    pads.catch_up(Gamepads::Time(time));
    int steps = 0;
    for (SDL_Event event; pads.take(event);)
      steps +=
          event.type == nudge_event && static_cast<Nudge>(event.user.code) == Nudge::down ? 1 : 0;
    return steps;
  };
  CHECK(steps_at(milliseconds(0)) == 1);
  CHECK(steps_at(milliseconds(200)) == 0);
  CHECK(steps_at(milliseconds(500)) == 1);
}

TEST_CASE("aim assist leans towards an enemy in sight, and not through a wall") {
  const Shared<levels::Level> level = two_rooms();
  const BodyRules body = shipped_rules().body;
  const auto turn_to = [&](Vec3 feet) {
    WorldSnapshot world{.players = {{first_player}}, .doors = {{}}};
    world.characters = {{first_player, {1, 0, 3}, {1, 0, 0}, {}, 100},
                        {ZombieId(1), feet, {-1, 0, 0}, {}, 100}};
    return turn_to_enemy(first_player, {.feet = {1, 0, 3}}, *level, world, body);
  };
  CHECK_FALSE(turn_to({9, 0, 2.8F}));
  CHECK_FALSE(turn_to({5, 0, 1}));
  const std::optional<glm::vec2> to_the_left = turn_to({5.5F, 0, 2.8F});
  REQUIRE(to_the_left);
  CHECK(turn_by_stick({}, to_the_left, {}, 0.1F).x > 0);
  CHECK(turn_by_stick({}, to_the_left, {.aim_assist_percent = 0}, 0.1F).x == 0);
  CHECK(turn_by_stick({-1, 0}, to_the_left, {}, 0.1F).x < turn_by_stick({-1, 0}, {}, {}, 0.1F).x);
}

}  // namespace zombs::testing
