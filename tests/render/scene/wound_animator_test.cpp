#include "render/scene/models/wound_animator.hpp"

#include <doctest/doctest.h>

#include "tests/render/fixtures.hpp"

namespace zombs::testing {
namespace {

struct WoundedWalker {
  /// The clip that it is in after so long, or "usual".
  std::string plays(Activity activity, float seconds = 0.02F, float speed = 0) {
    zombie.activity = activity;
    const render::scene::AnimationStep step{.seconds = seconds, .speed = speed};
    return animator.play(body, clips, zombie, rules.of(usual_zombie), step) ? body.clip()->name
                                                                            : "usual";
  }

  Rules rules = shipped_rules();
  assets::Model model = assets::load_model(ZOMBS_DATA_DIR "/models", "walker");
  render::scene::WoundClips clips{model, {}};
  render::scene::WoundAnimator animator;
  render::scene::Playhead body;
  Character zombie;
};

}  // namespace

TEST_CASE_FIXTURE(WoundedWalker, "a flinch depends on the side that was hit") {
  CHECK(plays(Activity::flinching) == "usual");
  for (const Side side : {Side::back, Side::left, Side::right}) {
    zombie.hit_from = side;
    CHECK(plays(Activity::flinching) == "pain_" + std::string(name_of(side)));
    CHECK(plays(Activity::running) == "usual");
  }
}

TEST_CASE_FIXTURE(WoundedWalker, "one that loses a leg drops, and then does all from the floor") {
  plays(Activity::running);
  zombie.posture = Posture::prone;
  CHECK(plays(Activity::flinching) == "drop");
  CHECK(plays(Activity::running, 1, 0.9F) == "drag");
  CHECK(plays(Activity::running) == "drag_idle");
  for (const Activity attack : {Activity::attacking, Activity::lunging, Activity::holding})
    CHECK(plays(attack) == "drag_attack");
  CHECK(plays(Activity::flinching) == "drag_pain");
  CHECK(plays(Activity::dead) == "drag_death");
}

TEST_CASE_FIXTURE(WoundedWalker, "one that dies as it loses a leg falls from where it stood") {
  plays(Activity::running);
  zombie.posture = Posture::prone;
  CHECK(plays(Activity::dead) == "usual");
  CHECK(plays(Activity::dead, 2) == "usual");
}

}  // namespace zombs::testing
