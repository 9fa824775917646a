#include <doctest/doctest.h>

#include "levels/physics/movement.hpp"
#include "levels/physics/queries.hpp"
#include "render/scene/style/chance.hpp"
#include "render/scene/view/camera.hpp"
#include "tests/render/fixtures.hpp"

namespace zombs::testing {

using namespace levels;
using namespace render::scene;

namespace {

/// A player who hangs in the middle of a hall of 15 m each way, and hooks as the rules have it.
struct HookRig {
  static Shared<Level> hall() {
    const std::string layer = "'''\n+++\n+++\n+++\n''', ";
    const std::string file = "cell = 5.0\nlayers = [" + layer + layer + layer + "]";
    return read_level(parse_toml(file, "hall"), shipped_rules());
  }

  void place(Viewpoint viewpoint, Axis up, Axis forward) {
    motion = {.position = Vec3(7.5F) - direction_of(up) * (rules.body.height / 2),
              .forward = direction_of(forward),
              .up = up};
    camera = Camera(rules.body, viewpoint);
    follow();
  }

  void hook(HookSide side) {
    const Axis up = up_after_hook(motion.forward, motion.up, side);
    motion = with_up(motion, up, space, rules.body).value_or(motion);
  }

  Gaze gaze() const { return {motion.position, motion.forward, motion.up, pitch}; }

  void follow(bool is_alive = true) {
    camera.follow(gaze(), is_alive, {&space, 1}, tick_seconds);
    const CameraView next = camera.view(16.0F / 9, 50);
    // The angle of the rotation between two frames follows from the trace of its matrix.
    const float trace = glm::dot(next.ahead, view.ahead) + glm::dot(next.above, view.above) +
                        glm::dot(next.right(), view.right());
    last_turn = std::acos(std::clamp((trace - 1) / 2, -1.0F, 1.0F));
    last_step = glm::distance(next.position, view.position);
    view = next;
  }

  struct Roll {
    float whole_turn = 0;
    float widest_turn = 0;
    float longest_step = 0;
  };

  void watch(int frames, Roll& roll) {
    for (int frame = 0; frame < frames; ++frame) {
      follow();
      roll.whole_turn += last_turn;
      roll.widest_turn = std::max(roll.widest_turn, last_turn);
      roll.longest_step = std::max(roll.longest_step, last_step);
    }
  }

  void check_settled() const {
    CHECK(glm::dot(view.ahead, gaze().direction()) > 0.99F);
    CHECK(glm::dot(view.right(), gaze().right()) > 0.99F);
  }

  template <class Trial>
  void for_each_outlook(Trial&& trial) {
    for (const Viewpoint viewpoint : {Viewpoint::eyes, Viewpoint::shoulder}) {
      for (const Axis up : all_axes) {
        for (const Axis forward : all_axes) {
          if (dimension_of(up) == dimension_of(forward)) continue;
          for (const float degrees : {0.0F, 90.0F, -90.0F}) {
            INFO("viewpoint ", static_cast<int>(viewpoint), ", up ", name_of(up), ", forward ",
                 name_of(forward), ", pitch ", degrees);
            pitch = radians(degrees);
            trial([&] { place(viewpoint, up, forward); });
          }
        }
      }
    }
  }

  Rules rules = shipped_rules();
  Shared<Level> level = hall();
  Space space = level->space_with_doors_open();
  Camera camera{rules.body};
  Motion motion;
  float pitch = 0;
  CameraView view;
  float last_turn = 0;
  float last_step = 0;
};

}  // namespace

TEST_CASE_FIXTURE(HookRig, "every hook rolls the view by a smooth quarter turn, at any pitch") {
  for_each_outlook([&](const auto& begin) {
    for (const HookSide side : all_hook_sides) {
      begin();
      hook(side);
      Roll roll;
      watch(18, roll);
      CHECK(roll.whole_turn == doctest::Approx(pi / 2).epsilon(0.01));
      CHECK(roll.widest_turn < radians(10));
      CHECK(roll.longest_step < 0.45F);
      check_settled();
    }
  });
}

TEST_CASE_FIXTURE(HookRig, "two hooks in quick succession never flip the view") {
  for_each_outlook([&](const auto& begin) {
    for (const HookSide first : all_hook_sides) {
      for (const HookSide second : all_hook_sides) {
        for (const int frames_between : {0, 1, 6}) {
          begin();
          Roll roll;
          hook(first);
          watch(frames_between, roll);
          hook(second);
          watch(18, roll);
          CHECK(roll.whole_turn < 1.01F * pi);
          CHECK(roll.widest_turn < radians(18));
          check_settled();
        }
      }
    }
  });
}

TEST_CASE_FIXTURE(HookRig, "the eyes glide, and keep clear of walls, when hooking in a corner") {
  place(Viewpoint::eyes, level_up, Axis::plus_x);
  Chance chance(1);
  Roll roll;
  for (int turn = 0; turn < 200; ++turn) {
    motion.position -= motion.bounds(rules.body).min - 0.08F;
    for (int frame = 0; frame < 2; ++frame) follow();  // In the corner, and at rest.
    hook(all_hook_sides[chance.below(all_hook_sides.size())]);
    for (int frame = chance.below(20); frame >= 0; --frame) {
      watch(1, roll);
      REQUIRE(space.fits(Box::around(view.position, Vec3(Camera::clearance))));
    }
  }
  CHECK(roll.longest_step < 0.4F);
}

TEST_CASE_FIXTURE(HookRig, "the view leaves the eyes of the dead, and cuts to a respawn") {
  place(Viewpoint::eyes, Axis::minus_z, Axis::plus_y);
  CHECK(glm::distance(view.position, eyes_at(motion.position, motion.up, rules.body)) < 0.001F);
  CHECK(2 * std::atan(view.half_height * view.aspect) ==
        doctest::Approx(radians(100)).epsilon(0.01));
  CHECK(camera.is_too_close());

  for (int frame = 0; frame < ticks_per_second; ++frame) follow(false);
  CHECK_FALSE(camera.is_too_close());
  CHECK(glm::dot(view.ahead, glm::normalize(motion.position - view.position)) > 0.9F);

  motion = {.position = {0, 3, 3}, .forward = {0, 0, 1}, .up = Axis::plus_x};
  follow();
  CHECK(glm::distance(view.position, eyes_at(motion.position, motion.up, rules.body)) < 0.001F);
  check_settled();
}

}  // namespace zombs::testing
