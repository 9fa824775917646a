#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator door_leaf{62, 2200, 44, 0.42F};
constexpr Resonator door_latch{700, 8000, 34, 0.075F};
constexpr Resonator door_hinge{420, 6500, 18, 0.07F};
constexpr Resonator door_key{2700, 11500, 11, 0.32F};

Signal door_open(Rng& rng) {
  const float hz = rng.around(340, 0.25F);
  const Curve slips{{0, 22},           {0.18F, 70}, {0.26F, hz}, {0.55F, hz * 1.4F},
                    {0.8F, hz * 0.7F}, {1, 30}};
  const Signal hinge =
      friction(rng, rng.around(0.9F), slips).shape({{0, 0.6F}, {0.2F, 1}, {0.65F, 0.7F}, {1, 0}});
  return Signal()
      .add(0.5F, rattle(rng, door_latch, 0.07F, 3))
      .add(0.8F, strike(rng, door_latch, 0.15F), 0.11F)
      .add(0.45F, strike(rng, door_leaf, 2.5F), 0.11F)
      .add(0.6F, ring(rng, door_hinge, hinge), 0.17F)
      .add(0.18F, ring(rng, door_leaf, hinge), 0.17F);
}

Signal door_close(Rng& rng) {
  return Signal()
      .add(0.1F, hiss(rng, 0.16F).low_pass(400).shape({{0, 0}, {0.9F, 1}, {1, 0}}))
      .add(1, strike(rng, door_leaf, 0.9F), 0.14F)
      .add(0.7F, thump(rng, 0.3F, 60), 0.14F)
      .add(0.5F, rattle(rng, door_latch, 0.06F, 2), 0.17F)
      .saturate(1.4F);
}

/// The handle is tried three times, and each time the bolt knocks in the frame.
Signal door_rattle(Rng& rng) {
  Signal tries;
  for (const float start : {0.0F, rng.around(0.17F), rng.around(0.36F, 0.06F)}) {
    tries.add(rng.around(0.8F, 0.25F), rattle(rng, door_latch, 0.09F, 4), start)
        .add(rng.around(0.6F, 0.25F), strike(rng, door_leaf, 1.4F), start + 0.035F);
  }
  return tries;
}

/// The key runs over the pins, turns, and throws the bolt.
Signal door_unlock(Rng& rng) {
  return Signal()
      .add(0.35F, ring(rng, {1900, 9000, 14, 0.03F}, friction(rng, 0.16F, {{0, 35}, {1, 70}})))
      .add(0.15F, rattle(rng, door_key, 0.2F, 4), 0.05F)
      .add(0.25F, ring(rng, door_latch, crackle(rng, 0.14F, 700)), 0.27F)
      .add(1, strike(rng, {380, 6000, 20, 0.16F}, 0.2F), 0.43F)
      .add(0.5F, strike(rng, door_leaf, 2), 0.435F);
}

Signal door_batter(Rng& rng) {
  return Signal()
      .add(1, strike(rng, door_leaf, rng.around(1.7F, 0.3F)))
      .add(0.9F, thump(rng, 0.4F, rng.around(56)))
      .add(0.3F, hiss(rng, 0.06F).band_pass(700, 0.8F).decay(0.06F))
      .add(0.22F, rattle(rng, door_latch, 0.24F, 6), 0.02F)
      .add(0.25F, ring(rng, {300, 3200, 18, 0.04F}, crackle(rng, 0.16F, {{0, 600}, {1, 30}})))
      .saturate(2.4F);
}

Signal key_pickup(Rng& rng) {
  return Signal()
      .add(0.8F, rattle(rng, door_key, 0.2F, 5))
      .add(1, rattle(rng, door_key, 0.3F, 7), 0.09F)
      .add(0.5F, rattle(rng, door_key, 0.12F, 4), 0.36F)
      .add(0.25F, cloth(rng, 0.3F), 0.38F);
}

Signal item_pickup(Rng& rng) {
  return Signal()
      .add(0.8F, rattle(rng, {330, 4200, 18, 0.07F}, 0.09F, 3))
      .add(0.45F, cloth(rng, 0.34F), 0.04F)
      .add(0.6F, thump(rng, 0.12F, 140), 0.27F)
      .add(0.4F, rattle(rng, door_latch, 0.05F, 2), 0.28F);
}

Signal note_pickup(Rng& rng) {
  const auto rustle = [&rng](float seconds) {
    return Signal()
        .add(1, crackle(rng, seconds, 1500).band_pass(3800, 0.6F))
        .add(0.35F, hiss(rng, seconds).band_pass(2200, 0.7F))
        .modulate(wander(rng, seconds, 28), 0.9F)
        .shape({{0, 0}, {0.4F, 1}, {1, 0}});
  };
  return Signal().add(0.7F, rustle(0.25F)).add(1, rustle(0.35F), 0.24F).saturate(1.5F);
}

}  // namespace

std::vector<Recipe> door_and_pickup_recipes() {
  return {{"door_open", 3, door_open},     {"door_close", 2, door_close},
          {"door_rattle", 2, door_rattle}, {"door_unlock", 1, door_unlock},
          {"door_batter", 4, door_batter}, {"key_pickup", 1, key_pickup},
          {"item_pickup", 2, item_pickup}, {"note_pickup", 2, note_pickup}};
}

}  // namespace zombs::generator::sounds
