#include "assets/generator/characters/definitions/catalogue.hpp"
#include "assets/generator/characters/definitions/zombie_animations.hpp"

namespace zombs::generator::characters {
namespace {

/// Knock-kneed and hunched.
constexpr Pose cringe{.shift = {-0.04, -0.05, 0},
                      .pelvis = {.bow = 3},
                      .chest = {20, 0, -5},
                      .head = {-14, 0, 18},
                      .left_foot = {.out = 0.05, .splay = -20},
                      .right_foot = {.out = 0.05, .splay = -24}};

/// With its elbows wide, which is how it is known from afar.
constexpr Pose clutching_head{
    .left_arm = {.raise = 143, .spread = 62, .twist = 58, .elbow = 134, .palm = -76, .droop = -8},
    .right_arm = {.raise = 128, .spread = 54, .twist = 44, .elbow = 132, .palm = -70, .droop = -4}};

constexpr Arm mantis{.raise = 30, .spread = 30, .twist = 28, .elbow = 112, .palm = 80, .droop = 62};
constexpr Pose claws_up{.left_arm = mantis, .right_arm = mantis};

/// It rocks, and weeps.
Animation screamer_idle() {
  const Pose stand = cringe + one_foot_ahead + clutching_head;
  const Pose rocked =
      stand +
      Pose{.shift = {-0.02, -0.03, 0}, .chest = {.bow = 14}, .head = {.bow = 10}, .jaw = -12};
  return {.name = "idle",
          .seconds = 2.8,
          .frames = 28,
          .keys = {{0, stand},
                   {0.22, rocked},
                   {0.45, stand},
                   {0.66, rocked + Pose{.chest = {.tilt = 8}}},
                   {0.78, stand + Pose{.chest = {-8, 8, 6}, .head = {-16, 12, -30}, .jaw = 8}}},
          .twitch = 9};
}

/// On its toes, in fits.
Animation tiptoe(std::string name, const Pose& arms) {
  const Pose posture = cringe + arms + Pose{.shift = {0.04, 0, 0}};
  return {
      .name = std::move(name),
      .seconds = 0.95,
      .frames = 18,
      .gait = even_gait(1.1, {.stays_for = 0.6, .lift = 0.09, .heel_strike = -14, .toe_off = 45},
                        {.bob = 0.02, .lowest_at = 0.08, .sway = 0.03, .twist = 4}),
      .keys = {{0, posture},
               {0.4, posture + Pose{.chest = {5, 0, 8}}},
               {0.55, posture + Pose{.head = {0, 0, -22}}}},
      .twitch = 9};
}

/// Face first, with its arms streaming behind.
Animation screamer_run() {
  const Arm streaming{.raise = -22, .spread = 36, .elbow = 16, .palm = -30, .droop = -25};
  const Pose dart{.shift = {0.05, -0.09, 0},
                  .pelvis = {.bow = 20},
                  .chest = {.bow = 16},
                  .head = {.bow = -38},
                  .jaw = 14,
                  .left_arm = streaming,
                  .right_arm = streaming};
  return {
      .name = "run",
      .seconds = 0.62,
      .frames = 16,
      .gait = even_gait(
          3.2, {.stays_for = 0.35, .lead = 0.38, .lift = 0.22, .heel_strike = -8, .toe_off = 50},
          {.bob = 0.025,
           .lowest_at = 0.15,
           .sway = 0.02,
           .twist = 7,
           .left_swing = 12,
           .right_swing = 12}),
      .keys = {{0, dart + Pose{.head = {.tilt = 14}}}, {0.5, dart + Pose{.head = {.tilt = -10}}}},
      .twitch = 7};
}

/// It doubles up, then rises and arches in three gasps with its arms spreading. At 0.6 it has all
/// the air that it can hold, and throws itself forwards behind the scream.
Animation screamer_scream(const Pose& stand) {
  const Pose feet{.left_foot = stand.left_foot, .right_foot = stand.right_foot};
  const Arm hugging{.raise = 40, .spread = 8, .twist = 60, .elbow = 105, .droop = 30};
  const Pose empty = feet + Pose{.shift = {-0.1, -0.13, 0},
                                 .pelvis = {.bow = 12},
                                 .chest = {.bow = 36},
                                 .head = {.bow = -24},
                                 .jaw = -24,
                                 .left_arm = hugging,
                                 .right_arm = hugging};
  const Arm spread{.raise = -12, .spread = 112, .twist = -50, .elbow = 28, .droop = -30};
  const Pose full = feet + Pose{.shift = {0.06, 0.02, 0},
                                .pelvis = {.bow = -7},
                                .chest = {.bow = -24},
                                .head = {.bow = -32},
                                .jaw = 2,
                                .left_arm = spread,
                                .right_arm = spread,
                                .left_foot = {.tip = 24},
                                .right_foot = {.tip = 30}};
  const Arm flung{.raise = -12, .spread = 56, .elbow = 14, .droop = -35};
  const Pose shriek = feet + Pose{.shift = {0.02, -0.11, 0},
                                  .pelvis = {.bow = 20},
                                  .chest = {.bow = 24},
                                  .head = {.bow = -50},
                                  .jaw = 22,
                                  .left_arm = flung,
                                  .right_arm = flung};
  const auto filled = [&](float part) { return empty * (1 - part) + full * part; };
  return {.name = "scream",
          .seconds = 2,
          .frames = 36,
          .loops = false,
          .keys = {{0, stand},
                   {0.09, empty},
                   {0.19, filled(0.38)},
                   {0.25, filled(0.36)},
                   {0.35, filled(0.72)},
                   {0.41, filled(0.7)},
                   {0.52, full},
                   {0.58, full},
                   {0.65, shriek},
                   {0.8, shriek + Pose{.head = {0, 10, 10}}},
                   {1, shriek + Pose{.head = {0, -8, -8}}}},
          .twitch = 5};
}

/// With one arm, because two in the air mean a scream.
Animation screamer_swipe(const Pose& stand) {
  Animation swipe = clawing_blow(stand);
  for (PoseKey& key : swipe.keys) key.pose.left_arm = mantis;
  return swipe;
}

}  // namespace

std::vector<Animation> screamer_animations() {
  const Pose stand = cringe + one_foot_ahead + claws_up;
  Animation search = searching(stand, {.head = {.bow = -6}});
  search.twitch = 14;
  const Arm reach{.raise = 62, .spread = -14, .twist = -28, .elbow = -85, .droop = -70};
  std::vector<Animation> animations{
      screamer_idle(),
      tiptoe("walk", clutching_head),
      tiptoe("stalk", claws_up),
      search,
      screamer_run(),
      straining(stand + Pose{.jaw = 8, .left_arm = reach, .right_arm = reach}),
      screamer_scream(stand),
      screamer_swipe(stand),
      flinch(stand),
      collapse(stand)};
  for (const std::vector<Animation>& more : {pile_animations(), flight_animations(stand)})
    std::ranges::copy(more, std::back_inserter(animations));
  return animations;
}

}  // namespace zombs::generator::characters
