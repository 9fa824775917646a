#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator shoe_on_tile{170, 4200, 26, 0.11F};

/// The heel, then the sole, with a little grit under it.
Signal player_step(Rng& rng) {
  const float sole = rng.between(0.045F, 0.075F);
  return Signal()
      .add(0.7F, thump(rng, 0.09F, rng.around(105)))
      .add(1, strike(rng, shoe_on_tile, rng.around(0.45F, 0.3F)))
      .add(0.3F, hiss(rng, 0.06F).band_pass(rng.around(1300), 1).decay(0.06F, 0.004F), sole)
      .add(0.14F, crackle(rng, 0.14F, 900).band_pass(4200, 1).decay(0.22F), sole)
      .add(0.05F, cloth(rng, 0.24F), 0.03F);
}

Signal player_jump(Rng& rng) {
  return Signal()
      .add(0.6F, hiss(rng, 0.12F).band_pass({{0, 700}, {1, 1900}}, 1.2F).decay(0.14F, 0.02F))
      .add(0.5F, cloth(rng, 0.3F))
      .add(1, exhale(rng, 0.22F), 0.02F);
}

Signal player_land(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.28F, 68))
      .add(0.7F, player_step(rng))
      .add(0.6F, player_step(rng), rng.around(0.035F))
      .add(0.16F, cloth(rng, 0.35F))
      .add(0.2F, exhale(rng, 0.25F), 0.05F);
}

Signal player_pain(Rng& rng) {
  const float hz = rng.between(165, 225);
  const Utterance grunt{.seconds = rng.around(0.33F, 0.2F),
                        .pitch_hz = {{0, hz * 0.9F}, {0.2F, hz * 1.15F}, {1, hz * 0.6F}},
                        .loudness = {{0, 0}, {0.05F, 1}, {0.55F, 0.8F}, {1, 0}},
                        .vowels = {uh, rng.between(0, 1) < 0.5F ? ah : aa, uh},
                        .rasp = {{0, 0.6F}, {0.25F, 0.25F}, {1, 0.8F}},
                        .breath = {{0, 0.4F}, {0.3F, 0.25F}, {1, 0.7F}}};
  return Signal()
      .add(1, utter(rng, grunt).saturate(1.8F))
      .add(0.2F, exhale(rng, 0.3F), grunt.seconds * 0.75F);
}

Signal player_death(Rng& rng) {
  const Utterance scream{.seconds = 1.4F,
                         .pitch_hz = {{0, 200}, {0.1F, 335}, {0.4F, 290}, {0.75F, 140}, {1, 50}},
                         .loudness = {{0, 0}, {0.03F, 1}, {0.45F, 0.9F}, {0.8F, 0.4F}, {1, 0}},
                         .vowels = {aa, ah, ah, uh, er},
                         .rasp = {{0, 0.5F}, {0.2F, 0.3F}, {0.6F, 0.6F}, {1, 1}},
                         .breath = {{0, 0.3F}, {0.6F, 0.3F}, {1, 0.7F}},
                         .gurgle = 0.25F};
  return Signal()
      .add(1, utter(rng, scream).saturate(2.2F))
      .add(0.9F, collapse(rng), 0.7F)
      .add(0.14F, exhale(rng, 1.1F), 1.5F);
}

/// A sole bites, and he snatches a breath.
Signal player_sprint(Rng& rng) {
  const Signal squeak = friction(rng, 0.09F, {{0, 900}, {1, rng.around(1500)}});
  return Signal()
      .add(0.5F, ring(rng, {900, 4200, 8, 0.02F}, squeak))
      .add(0.5F, cloth(rng, 0.35F))
      .add(1, inhale(rng, rng.around(0.26F)), 0.04F);
}

Signal player_pant(Rng& rng) {
  const float drawn = rng.around(0.3F);
  return Signal()
      .add(0.6F, inhale(rng, drawn))
      .add(1, exhale(rng, rng.around(0.42F)), drawn + 0.03F);
}

/// Saturation adds the overtones by which small speakers suggest the bass that they lack.
Signal heartbeat(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.3F, 50))
      .add(0.65F, thump(rng, 0.22F, 64), 0.25F)
      .saturate(2.2F)
      .low_pass(260);
}

/// A wrapper torn, a bandage wound twice, and a breath let go.
Signal player_heal(Rng& rng) {
  return Signal()
      .add(0.9F, crackle(rng, 0.22F, {{0, 300}, {0.8F, 3500}, {1, 400}})
                     .band_pass({{0, 1800}, {1, 3800}}, 1.2F))
      .add(0.6F, cloth(rng, 0.3F), 0.26F)
      .add(0.5F, cloth(rng, 0.3F), 0.52F)
      .add(0.25F, inhale(rng, 0.4F), 0.45F)
      .add(0.55F, exhale(rng, 0.85F), 0.9F);
}

}  // namespace

std::vector<Recipe> player_recipes() {
  return {{"player_step", 6, player_step},    {"player_jump", 2, player_jump},
          {"player_land", 2, player_land},    {"player_pain", 4, player_pain},
          {"player_death", 1, player_death},  {"player_pant", 3, player_pant},
          {"player_heal", 1, player_heal},    {"heartbeat", 1, heartbeat},
          {"player_sprint", 3, player_sprint}};
}

}  // namespace zombs::generator::sounds
