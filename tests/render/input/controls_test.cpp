#include "render/input/controls.hpp"

#include <SDL_events.h>
#include <doctest/doctest.h>

#include "tests/render/fixtures.hpp"

namespace zombs::testing {

using namespace render::input;
using namespace render::settings;

namespace {

struct Desk {
  UserSettings settings;
  Rules rules = shipped_rules();
  Controls controls{settings, rules, Mode::story};
  ScriptedGame game;

  Desk() { controls.set_player(first_player, game); }

  void key(Uint32 type, SDL_Scancode position, SDL_Keycode letter = 0, Uint8 repeat = 0) {
    controls.handle({.key = {.type = type, .repeat = repeat, .keysym = {position, letter}}}, game);
  }
  void tap(SDL_Scancode position) {
    key(SDL_KEYDOWN, position);
    key(SDL_KEYUP, position);
  }
  void click(Uint8 button) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      controls.handle({.button = {.type = type, .button = button}}, game);
    }
  }
  void move_mouse(int right, int down) {
    controls.handle({.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}}, game);
  }

  /// What was sent: `+` for a press, `-` for a release and `=` for a choice of weapon.
  doctest::String transcript() const {
    std::string text;
    for (const Body& body : game.sent) {
      if (const auto* press = body.as<Press>()) (text += '+') += name_of(press->action);
      if (const auto* release = body.as<Release>()) (text += '-') += name_of(release->action);
      if (const auto* choice = body.as<SelectWeapon>())
        (text += '=') += rules.names.of(choice->weapon);
    }
    return text.c_str();
  }
};

}  // namespace

TEST_CASE_FIXTURE(Desk, "a key goes by its position, and its repeats count for nothing") {
  key(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z);
  key(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z, 1);
  key(SDL_KEYUP, SDL_SCANCODE_W, SDLK_z);
  key(SDL_KEYDOWN, SDL_SCANCODE_Y, SDLK_w);
  CHECK(transcript() == "+forward-forward");
}

TEST_CASE_FIXTURE(Desk, "inputs go to the new player, and what the last one held is released") {
  const PlayerId second(2);
  key(SDL_KEYDOWN, SDL_SCANCODE_W);
  controls.set_player(second, game);
  tap(SDL_SCANCODE_S);
  CHECK(transcript() == "+forward-forward+back-back");
  CHECK((game.receivers == std::vector<Address>{first_player, first_player, second, second}));
}

TEST_CASE_FIXTURE(Desk, "the buttons swing and jump, and the digits choose a weapon") {
  click(SDL_BUTTON_LEFT);
  click(SDL_BUTTON_RIGHT);
  for (int digit = 0; digit < 7; ++digit) {
    key(SDL_KEYDOWN, static_cast<SDL_Scancode>(SDL_SCANCODE_1 + digit));
  }
  CHECK(transcript() == "+melee+jump=melee=flamethrower=extinguisher=bomb=laser=lure=xray");
}

TEST_CASE_FIXTURE(Desk, "Z, X and G use adrenaline, X-ray and a lure") {
  for (const SDL_Scancode position : {SDL_SCANCODE_Z, SDL_SCANCODE_X, SDL_SCANCODE_G})
    key(SDL_KEYDOWN, position);
  CHECK(transcript() == "+adrenaline+xray+lure");
}

TEST_CASE_FIXTURE(Desk,
                  "while he is held the controls of a panic struggle, until they are all up") {
  key(SDL_KEYDOWN, SDL_SCANCODE_V);
  controls.set_activity(Activity::held, game);
  CHECK(transcript() == "+shove+struggle");
  click(SDL_BUTTON_LEFT);
  key(SDL_KEYUP, SDL_SCANCODE_V);
  tap(SDL_SCANCODE_Z);
  CHECK(transcript() == "+shove+struggle+struggle-struggle+adrenaline");
  game.sent.clear();
  key(SDL_KEYDOWN, SDL_SCANCODE_R);
  controls.set_activity(Activity::idle, game);
  key(SDL_KEYUP, SDL_SCANCODE_R);
  click(SDL_BUTTON_LEFT);
  CHECK(transcript() == "+struggle-struggle+melee");
}

TEST_CASE_FIXTURE(Desk, "a gamepad's Y shoves on the ground, and hooks in the air") {
  for (const Activity activity : {Activity::running, Activity::jumping, Activity::falling}) {
    controls.set_activity(activity, game);
    for (const Uint32 type : {SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP})
      controls.handle({.cbutton = {.type = type, .button = SDL_CONTROLLER_BUTTON_Y}}, game);
  }
  CHECK(transcript() == "+shove+hook_forward+hook_forward");
}

TEST_CASE_FIXTURE(Desk, "a look that was on its way at a death does not turn the view afterwards") {
  move_mouse(100, 0);
  controls.send_look(game);
  controls.set_alive(false);
  controls.set_alive(true);
  CHECK(controls.foresee({}, 0).forward.z == 0);
}

TEST_CASE_FIXTURE(Desk, "letting go of everything releases each held key once") {
  key(SDL_KEYDOWN, SDL_SCANCODE_SPACE);
  key(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT);
  controls.release_all(game);
  key(SDL_KEYUP, SDL_SCANCODE_SPACE);
  CHECK(transcript() == "+fire+sprint-sprint-fire");
}

TEST_CASE_FIXTURE(Desk, "a toggled walk lasts until the next press, or until a sprint") {
  settings.walk = settings.sprint = HoldMode::toggle;
  for (int press = 0; press < 3; ++press) tap(SDL_SCANCODE_LCTRL);
  tap(SDL_SCANCODE_LSHIFT);
  CHECK(transcript() == "+walk-walk+walk-walk+sprint");
}

TEST_CASE_FIXTURE(Desk, "a toggled sprint ends when he stands still") {
  settings.sprint = HoldMode::toggle;
  key(SDL_KEYDOWN, SDL_SCANCODE_W);
  tap(SDL_SCANCODE_LSHIFT);
  tap(SDL_SCANCODE_A);
  key(SDL_KEYUP, SDL_SCANCODE_W);
  CHECK(transcript() == "+forward+sprint+left-left-forward-sprint");
}

TEST_CASE_FIXTURE(Desk, "what two controls hold lasts until both are up") {
  settings.story_bindings[0].controls.push_back(on_key(SDL_SCANCODE_UP));
  key(SDL_KEYDOWN, SDL_SCANCODE_W);
  tap(SDL_SCANCODE_UP);
  CHECK(transcript() == "+forward");
}

TEST_CASE_FIXTURE(Desk,
                  "weapons that share a number key take turns, and the wheel finds them all") {
  rules = rules_with("[nailgun]\nlike = 'laser'\n[spare]\nlike = 'melee'\nnumber_key = 0");
  const auto kind = [&](std::string_view name) { return *rules.names.find<WeaponKind>(name); };
  controls.set_kit({.weapons = {basic_weapon, kind("spare"), kind("nailgun"), kind("laser")},
                    .tiers = {1, 1, 1, 1}});
  for (int press = 0; press < 3; ++press) tap(SDL_SCANCODE_5);
  for (int notch = 0; notch < 3; ++notch)
    controls.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}}, game);
  CHECK(transcript() == "=laser=nailgun=laser=nailgun=spare=melee");
}

TEST_CASE_FIXTURE(Desk, "a number key asks for its weapon even if that is not carried") {
  tap(SDL_SCANCODE_2);
  CHECK(transcript() == "=flamethrower");
}

TEST_CASE_FIXTURE(Desk, "the wheel goes round the weapons that are carried") {
  controls.set_kit(
      {.weapons = {basic_weapon, weapon_named("hook"), weapon_named("bomb")}, .tiers = {1, 1, 1}});
  for (int notch = 0; notch < 2; ++notch)
    controls.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}}, game);
  CHECK(transcript() == "=bomb=melee");
}

TEST_CASE_FIXTURE(Desk, "sensitivity and inversion hold from the next motion") {
  settings.mouse = {.sensitivity_percent = 200, .inverts_y = true};
  move_mouse(10, 10);
  controls.send_look(game);
  const Look& look = *game.sent.at(0).as<Look>();
  CHECK(look.yaw == doctest::Approx(-20 * Controls::radians_per_count));
  CHECK(look.pitch == doctest::Approx(20 * Controls::radians_per_count));
}

TEST_CASE_FIXTURE(Desk, "in an arena the left button fires, Space jumps and Shift walks") {
  controls = Controls(settings, rules, Mode::practice);
  controls.set_player(first_player, game);
  click(SDL_BUTTON_LEFT);
  click(SDL_BUTTON_RIGHT);
  for (const SDL_Scancode position : {SDL_SCANCODE_SPACE, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_Q}) {
    key(SDL_KEYDOWN, position);
  }
  CHECK(transcript() == "+fire-fire+jump+jump+walk+hook_left");
}

TEST_CASE_FIXTURE(Desk,
                  "in an arena the digits and Tab change the HUD, and tell the game nothing") {
  controls = Controls(settings, rules, Mode::hook);
  controls.set_player(first_player, game);
  for (int digit = 0; digit < 7; ++digit) {
    key(SDL_KEYDOWN, static_cast<SDL_Scancode>(SDL_SCANCODE_1 + digit));
    CHECK(static_cast<int>(controls.crosshair()) == digit);
  }
  key(SDL_KEYDOWN, SDL_SCANCODE_TAB);
  CHECK(controls.shows_scores());
  key(SDL_KEYUP, SDL_SCANCODE_TAB);
  CHECK_FALSE(controls.shows_scores());
  CHECK(game.sent.empty());
}

TEST_CASE_FIXTURE(Desk, "a dead player is told only what is held and let go") {
  key(SDL_KEYDOWN, SDL_SCANCODE_W);
  key(SDL_KEYDOWN, SDL_SCANCODE_A);
  controls.set_alive(false);
  key(SDL_KEYUP, SDL_SCANCODE_A);
  key(SDL_KEYDOWN, SDL_SCANCODE_D);
  click(SDL_BUTTON_RIGHT);
  move_mouse(40, 0);
  controls.send_look(game);
  CHECK(transcript() == "+forward+left-left+right");
  CHECK(game.sent.size() == 4);
}

TEST_CASE_FIXTURE(Desk, "a frame's motion is one look, and a still mouse sends none") {
  move_mouse(30, 0);
  move_mouse(70, -50);
  controls.send_look(game);
  controls.send_look(game);
  REQUIRE(game.sent.size() == 1);
  const Look& look = *game.sent[0].as<Look>();
  CHECK(look.yaw == doctest::Approx(-100 * Controls::radians_per_count));
  CHECK(look.pitch == doctest::Approx(50 * Controls::radians_per_count));
}

TEST_CASE_FIXTURE(Desk, "the view runs ahead by the looks that are not yet acknowledged") {
  for (int frame = 0; frame < 2; ++frame) {
    move_mouse(-100, 0);
    controls.send_look(game);
  }
  const auto lead_after = [&](std::uint32_t acknowledged) {
    const render::scene::Gaze gaze;
    const Vec3 foreseen = controls.foresee(gaze, acknowledged).forward;
    return levels::angle_between(gaze.forward, foreseen, gaze.up) / Controls::radians_per_count;
  };
  CHECK(lead_after(0) == doctest::Approx(200).epsilon(0.001));
  CHECK(lead_after(1) == doctest::Approx(100).epsilon(0.001));
  CHECK(lead_after(2) == doctest::Approx(0));
}

}  // namespace zombs::testing
