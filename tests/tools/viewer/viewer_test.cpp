#include <SDL_events.h>
#include <doctest/doctest.h>

#include "tools/viewer/viewer_controls.hpp"

namespace zombs::testing {

using namespace viewer;

namespace {

/// A model viewer's controls, under a hand.
struct ViewerDesk {
  static constexpr render::canvas::Point canvas{1280, 720};
  ViewerControls controls{ClipPlayer({{"walk", 0, 4, 10}, {"death", 4, 11, 10, false}})};
  ClipPlayer& playback = controls.playback;

  ViewerLayout layout() const { return {canvas, playback}; }
  Vec3 camera() const { return controls.orbit.view(1).position; }

  void press(SDL_Scancode key) {
    controls.handle({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}}}, canvas);
  }
  void button(SDL_EventType type, glm::ivec2 at) {
    controls.handle({.button = {.type = type, .x = at.x, .y = at.y}}, canvas);
  }
  void move(glm::ivec2 to) {
    controls.handle({.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}}, canvas);
  }
  void roll(int notches) {
    controls.handle({.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}}, canvas);
  }
};

TEST_CASE_FIXTURE(ViewerDesk, "the viewer blends a looping clip's last frame into its first") {
  playback.advance(0.35F);
  CHECK(playback.blend().from == 3);
  CHECK(playback.blend().to == 0);
  CHECK(playback.blend().amount == doctest::Approx(0.5));
}

TEST_CASE_FIXTURE(ViewerDesk, "the viewer rests at the end of a death, and plays it again") {
  press(SDL_SCANCODE_DOWN);
  for (int step = 0; step < 6; ++step) playback.advance(0.25F);
  CHECK(playback.blend().from == 14);
  playback.advance(0.25F);
  CHECK(playback.blend().from == 4);
}

TEST_CASE_FIXTURE(ViewerDesk, "an arrow stops the viewer on the next frame, and Space plays on") {
  press(SDL_SCANCODE_LEFT);
  playback.advance(0.1F);
  CHECK(playback.position() == 3);
  press(SDL_SCANCODE_SPACE);
  playback.advance(0.25F);
  CHECK(playback.frame() == 1);
}

TEST_CASE_FIXTURE(ViewerDesk, "a click chooses a clip, and the scrub bar follows a drag") {
  const Vec3 before = camera();
  button(SDL_MOUSEBUTTONDOWN, layout().row_of(1).middle());
  CHECK(playback.clip().name == "death");
  button(SDL_MOUSEBUTTONDOWN, layout().scrub_bar().middle());
  CHECK(playback.position() == doctest::Approx(5));
  move({5000, 0});
  CHECK(playback.position() == 10);
  button(SDL_MOUSEBUTTONUP, {5000, 0});
  move({0, 0});
  CHECK(playback.position() == 10);
  CHECK(camera() == before);
}

TEST_CASE_FIXTURE(ViewerDesk, "dragging the model orbits it, and the wheel draws nearer") {
  const Vec3 before = camera();
  button(SDL_MOUSEBUTTONDOWN, {600, 300});
  move({600, 400});
  CHECK(camera().y > before.y);
  CHECK(glm::length(camera()) == doctest::Approx(glm::length(before)));
  roll(1);
  CHECK(glm::length(camera()) < 0.95F * glm::length(before));
}

TEST_CASE("a long list of clips turns to the page of the chosen one") {
  ClipPlayer playback(std::vector<assets::Clip>(100));
  playback.choose(-1);
  const ViewerLayout layout(ViewerDesk::canvas, playback);
  CHECK(layout.clip_at(layout.row_of(99).middle()) == 99);
  CHECK(layout.row_of(99).middle().y < layout.play_button().corner.y);
}

}  // namespace
}  // namespace zombs::testing
