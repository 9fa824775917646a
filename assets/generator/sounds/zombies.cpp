#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

Signal zombie_groan(Rng& rng) {
  const std::array<std::vector<Vowel>, 4> mouths{
      {{oo, uh, ah, aw, oo}, {er, uh, aa, uh, er}, {oo, aw, aw, er}, {uh, ah, er, aw, uh, oo}}};
  const float hz = rng.between(78, 135);
  const float crest = rng.between(0.2F, 0.55F);
  const float seconds = rng.between(1.5F, 2.6F);
  const Utterance moan{
      .seconds = seconds,
      .pitch_hz = {{0, hz * 0.7F}, {crest, rng.around(hz * 1.25F)}, {0.8F, hz * 0.9F}, {1, 42}},
      .loudness = {{0, 0}, {0.08F, 0.5F}, {crest, 1}, {0.8F, rng.between(0.5F, 0.9F)}, {1, 0}},
      .vowels = mouths[static_cast<std::size_t>(rng.between(0, mouths.size() - 0.01F))],
      .throat = rng.between(1, 1.22F),
      .rasp = {{0, 0.8F}, {crest, rng.between(0.15F, 0.45F)}, {0.7F, 0.5F}, {1, 1}},
      .breath = {{0, 0.5F}, {crest, 0.2F}, {1, 0.5F}},
      .gurgle = rng.between(0.25F, 0.6F)};
  return Signal()
      .add(1, rotten(rng, moan, 0.45F, 1.5F))
      .add(0.2F, wheeze(rng, rng.around(0.6F)), seconds + 0.06F);
}

Signal zombie_shriek(Rng& rng) {
  const float hz = rng.between(380, 540);
  const float crack = rng.between(0.3F, 0.5F);
  Utterance scream{.seconds = rng.around(1.3F),
                   .pitch_hz = {{0, hz * 0.4F},
                                {0.12F, hz},
                                {crack, hz * 1.08F},
                                {crack + 0.02F, hz * 1.42F},
                                {0.72F, hz * 1.2F},
                                {1, hz * 0.45F}},
                   .loudness = {{0, 0}, {0.08F, 0.9F}, {0.6F, 1}, {0.85F, 0.5F}, {1, 0}},
                   .vowels = {er, aa, aa, eh, ah, uh},
                   .throat = 0.84F,
                   .rasp = {{0, 0.9F}, {0.2F, 0.3F}, {0.6F, 0.5F}, {1, 1}},
                   .breath = 0.3F,
                   .gurgle = 0.45F};
  // Loudness that flutters some 70 times a second is what makes a scream alarming.
  Signal shriek = rotten(rng, scream, 0.4F, 3);
  return shriek.modulate(saw(rng, scream.seconds, 70, 0.3F).low_pass(200), 0.25F);
}

Signal zombie_snarl(Rng& rng) {
  const float hz = rng.between(140, 200);
  const Utterance snarl{.seconds = rng.around(0.7F),
                        .pitch_hz = {{0, hz * 0.5F}, {0.55F, hz * 1.3F}, {1, hz * 0.6F}},
                        .loudness = {{0, 0}, {0.07F, 0.55F}, {0.55F, 1}, {0.8F, 0.8F}, {1, 0}},
                        .vowels = {er, er, aa, ah, uh},
                        .throat = rng.around(1.02F, 0.07F),
                        .rasp = 0.95F,
                        .breath = 0.55F,
                        .gurgle = 0.75F};
  return Signal()
      .add(1, rotten(rng, snarl, 0.7F, 3.5F))
      .add(0.35F, rattle(rng, {1300, 4800, 7, 0.025F}, 0.02F, 2), snarl.seconds * 0.93F);
}

Signal zombie_pain(Rng& rng) {
  const float hz = rng.between(170, 270);
  return rotten(rng,
                {.seconds = rng.around(0.42F, 0.2F),
                 .pitch_hz = {{0, hz}, {0.15F, hz * 1.35F}, {1, hz * 0.4F}},
                 .loudness = {{0, 0}, {0.05F, 1}, {0.45F, 0.75F}, {1, 0}},
                 .vowels = {eh, aa, uh, er},
                 .throat = rng.around(1.05F, 0.08F),
                 .rasp = {{0, 0.55F}, {1, 1}},
                 .breath = 0.4F,
                 .gurgle = 0.5F},
                0.5F, 2.5F);
}

Signal zombie_death(Rng& rng) {
  const float hz = rng.between(160, 230);
  const Utterance last_breath{
      .seconds = rng.around(1.8F),
      .pitch_hz = {{0, hz}, {0.08F, hz * 1.3F}, {0.4F, hz * 0.45F}, {0.7F, 36}, {1, 14}},
      .loudness = {{0, 0}, {0.03F, 1}, {0.3F, 0.7F}, {0.7F, 0.4F}, {1, 0}},
      .vowels = {aa, ah, aw, uh, er, oo},
      .throat = 1.12F,
      .rasp = {{0, 0.5F}, {0.5F, 1}},
      .breath = {{0, 0.3F}, {1, 0.6F}},
      .gurgle = 0.8F};
  return rotten(rng, last_breath, 0.4F, 2);
}

/// It begins with the death, and the body takes a moment to come down.
Signal body_fall(Rng& rng) {
  return Signal().add(1, collapse(rng), 0.45F).add(0.22F, squelch(rng, 0.4F), 0.72F);
}

/// One bare foot slaps down, and the other is hauled after it.
Signal zombie_step(Rng& rng) {
  const float drag = rng.around(0.42F, 0.25F);
  Signal scrape;
  scrape.add(1, hiss(rng, drag).band_pass({{0, rng.around(600)}, {1, rng.around(1300)}}, 1.3F))
      .add(0.9F, crackle(rng, drag, 1100).band_pass(2800, 0.9F))
      .low_pass(5500)
      .modulate(wander(rng, drag, 45), 0.7F)
      .shape({{0, 0}, {0.3F, 0.8F}, {0.7F, 1}, {1, 0}});
  return Signal()
      .add(1, thump(rng, 0.16F, rng.around(82)))
      .add(0.45F, hiss(rng, 0.07F).band_pass(rng.around(1000), 1).decay(0.07F), 0.012F)
      .add(0.13F, squelch(rng, 0.13F), 0.02F)
      .add(0.36F, scrape, rng.around(0.14F));
}

/// A blow of the hand that lands: a slap, and nails through cloth.
Signal zombie_claw(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.25F, rng.around(75)))
      .add(0.7F, hiss(rng, 0.08F).band_pass(1300, 0.8F).decay(0.08F))
      .add(0.6F,
           friction(rng, 0.2F, {{0, 500}, {1, 160}})
               .modulate(hiss(rng, 0.2F), 0.8F)
               .band_pass(2400, 1)
               .shape({{0, 0}, {0.2F, 1}, {1, 0}}),
           0.02F)
      .add(0.4F, squelch(rng, 0.25F), 0.04F)
      .saturate(1.8F);
}

}  // namespace

std::vector<Recipe> zombie_recipes() {
  return {{"zombie_groan", 8, zombie_groan}, {"zombie_shriek", 3, zombie_shriek},
          {"zombie_snarl", 4, zombie_snarl}, {"zombie_pain", 4, zombie_pain},
          {"zombie_death", 3, zombie_death}, {"zombie_step", 5, zombie_step},
          {"zombie_claw", 3, zombie_claw},   {"body_fall", 4, body_fall}};
}

}  // namespace zombs::generator::sounds
