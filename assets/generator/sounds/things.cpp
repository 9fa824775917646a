#include "assets/generator/sounds/flesh.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::synth {
namespace {

constexpr Body door_leaf{62, 2200, 44, 0.42F};
constexpr Body door_latch{700, 8000, 34, 0.075F};
constexpr Body door_hinge{420, 6500, 18, 0.07F};
constexpr Body door_key{2700, 11500, 11, 0.32F};

Signal door_open(Dice& dice) {
  const float hz = dice.around(340, 0.25F);
  const Curve slips{{0, 22},           {0.18F, 70}, {0.26F, hz}, {0.55F, hz * 1.4F},
                    {0.8F, hz * 0.7F}, {1, 30}};
  const Signal hinge =
      friction(dice, dice.around(0.9F), slips).shape({{0, 0.6F}, {0.2F, 1}, {0.65F, 0.7F}, {1, 0}});
  return Signal()
      .add(0.5F, rattle(dice, door_latch, 0.07F, 3))
      .add(0.8F, strike(dice, door_latch, 0.15F), 0.11F)
      .add(0.45F, strike(dice, door_leaf, 2.5F), 0.11F)
      .add(0.6F, ring(dice, door_hinge, hinge), 0.17F)
      .add(0.18F, ring(dice, door_leaf, hinge), 0.17F);
}

Signal door_close(Dice& dice) {
  return Signal()
      .add(0.1F, hiss(dice, 0.16F).low_pass(400).shape({{0, 0}, {0.9F, 1}, {1, 0}}))
      .add(1, strike(dice, door_leaf, 0.9F), 0.14F)
      .add(0.7F, thump(dice, 0.3F, 60), 0.14F)
      .add(0.5F, rattle(dice, door_latch, 0.06F, 2), 0.17F)
      .saturate(1.4F);
}

/// The handle is tried three times, and each time the bolt knocks in the frame.
Signal door_rattle(Dice& dice) {
  Signal tries;
  for (const float start : {0.0F, dice.around(0.17F), dice.around(0.36F, 0.06F)}) {
    tries.add(dice.around(0.8F, 0.25F), rattle(dice, door_latch, 0.09F, 4), start)
        .add(dice.around(0.6F, 0.25F), strike(dice, door_leaf, 1.4F), start + 0.035F);
  }
  return tries;
}

/// The key runs over the pins, turns, and throws the bolt.
Signal door_unlock(Dice& dice) {
  return Signal()
      .add(0.35F, ring(dice, {1900, 9000, 14, 0.03F}, friction(dice, 0.16F, {{0, 35}, {1, 70}})))
      .add(0.15F, rattle(dice, door_key, 0.2F, 4), 0.05F)
      .add(0.25F, ring(dice, door_latch, crackle(dice, 0.14F, 700)), 0.27F)
      .add(1, strike(dice, {380, 6000, 20, 0.16F}, 0.2F), 0.43F)
      .add(0.5F, strike(dice, door_leaf, 2), 0.435F);
}

Signal door_batter(Dice& dice) {
  return Signal()
      .add(1, strike(dice, door_leaf, dice.around(1.7F, 0.3F)))
      .add(0.9F, thump(dice, 0.4F, dice.around(56)))
      .add(0.3F, hiss(dice, 0.06F).band_pass(700, 0.8F).decay(0.06F))
      .add(0.22F, rattle(dice, door_latch, 0.24F, 6), 0.02F)
      .add(0.25F, ring(dice, {300, 3200, 18, 0.04F}, crackle(dice, 0.16F, {{0, 600}, {1, 30}})))
      .saturate(2.4F);
}

Signal key_pickup(Dice& dice) {
  return Signal()
      .add(0.8F, rattle(dice, door_key, 0.2F, 5))
      .add(1, rattle(dice, door_key, 0.3F, 7), 0.09F)
      .add(0.5F, rattle(dice, door_key, 0.12F, 4), 0.36F)
      .add(0.25F, cloth(dice, 0.3F), 0.38F);
}

Signal item_pickup(Dice& dice) {
  return Signal()
      .add(0.8F, rattle(dice, {330, 4200, 18, 0.07F}, 0.09F, 3))
      .add(0.45F, cloth(dice, 0.34F), 0.04F)
      .add(0.6F, thump(dice, 0.12F, 140), 0.27F)
      .add(0.4F, rattle(dice, door_latch, 0.05F, 2), 0.28F);
}

Signal note_pickup(Dice& dice) {
  const auto rustle = [&dice](float seconds) {
    return Signal()
        .add(1, crackle(dice, seconds, 1500).band_pass(3800, 0.6F))
        .add(0.35F, hiss(dice, seconds).band_pass(2200, 0.7F))
        .modulate(wander(dice, seconds, 28), 0.9F)
        .shape({{0, 0}, {0.4F, 1}, {1, 0}});
  };
  return Signal().add(0.7F, rustle(0.25F)).add(1, rustle(0.35F), 0.24F).saturate(1.5F);
}

}  // namespace

std::vector<Recipe> thing_recipes() {
  return {{"door_open", 3, door_open},     {"door_close", 2, door_close},
          {"door_rattle", 2, door_rattle}, {"door_unlock", 1, door_unlock},
          {"door_batter", 4, door_batter}, {"key_pickup", 1, key_pickup},
          {"item_pickup", 2, item_pickup}, {"note_pickup", 2, note_pickup}};
}

}  // namespace zombs::synth
