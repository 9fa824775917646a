#include "render/input/controls.hpp"

#include <SDL_events.h>
#include <doctest/doctest.h>

#include "tests/render/fixtures.hpp"

namespace zombs::testing {
namespace {

struct Desk {
  Controls controls{bindings_in(Mode::story)};
  ScriptedGame game;

  void key(Uint32 type, SDL_Scancode position, SDL_Keycode letter = 0, Uint8 repeat = 0) {
    controls.handle({.key = {.type = type, .repeat = repeat, .keysym = {position, letter}}}, game);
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
      if (const auto* choice = body.as<SelectWeapon>()) (text += '=') += name_of(choice->weapon);
    }
    return text.c_str();
  }
};

}  // namespace

TEST_CASE_FIXTURE(Desk, "a key goes by its position, and its repeats count for nothing") {
  key(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z);
  key(SDL_KEYDOWN, SDL_SCANCODE_W, SDLK_z, 1);
  key(SDL_KEYUP, SDL_SCANCODE_W, SDLK_z);
  key(SDL_KEYDOWN, SDL_SCANCODE_Z, SDLK_w);
  CHECK(transcript() == "+forward-forward");
}

TEST_CASE_FIXTURE(Desk, "the buttons swing and jump, and the digits choose a weapon") {
  click(SDL_BUTTON_LEFT);
  click(SDL_BUTTON_RIGHT);
  key(SDL_KEYDOWN, SDL_SCANCODE_2);
  CHECK(transcript() == "+melee+jump=laser");
}

TEST_CASE_FIXTURE(Desk, "letting go of everything releases each held key once") {
  key(SDL_KEYDOWN, SDL_SCANCODE_SPACE);
  key(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT);
  controls.release_all(game);
  key(SDL_KEYUP, SDL_SCANCODE_SPACE);
  CHECK(transcript() == "+fire+sprint-sprint-fire");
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
    const Gaze gaze;
    const Vec3 foreseen = controls.foresee(gaze, acknowledged).forward;
    return angle_between(gaze.forward, foreseen, gaze.up) / Controls::radians_per_count;
  };
  CHECK(lead_after(0) == doctest::Approx(200).epsilon(0.001));
  CHECK(lead_after(1) == doctest::Approx(100).epsilon(0.001));
  CHECK(lead_after(2) == doctest::Approx(0));
}

}  // namespace zombs::testing
