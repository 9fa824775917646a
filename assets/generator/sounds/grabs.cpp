// Fighting at arm's length: grabs, shoves and quiet kills.

#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator teeth{1100, 5200, 8, 0.03F};

Signal slap(Rng& rng) {
  return hiss(rng, 0.07F).band_pass(rng.around(1100), 0.8F).decay(0.07F);
}

/// It sucks in air as it crouches, and barks as it leaps. A snarl swells instead, so the ear can
/// tell the two apart in time to dodge.
Signal zombie_lunge(Rng& rng) {
  constexpr float crouch = 0.34F;
  const float hz = rng.between(230, 310);
  const Utterance bark{.seconds = rng.around(0.42F),
                       .pitch_hz = {{0, hz * 0.8F}, {0.25F, hz * 1.4F}, {1, hz * 0.7F}},
                       .loudness = {{0, 0}, {0.04F, 1}, {0.6F, 0.85F}, {1, 0}},
                       .vowels = {eh, aa, aa, ah},
                       .throat = rng.around(0.95F, 0.06F),
                       .rasp = 0.8F,
                       .breath = 0.45F,
                       .gurgle = 0.5F};
  return Signal()
      .add(0.55F, wheeze(rng, crouch))
      .add(0.45F, inhale(rng, crouch))
      .add(1, rotten(rng, bark, 0.5F, 3.5F), crouch)
      .add(0.35F, whoosh(rng, 0.3F, rng.around(480)), crouch);
}

/// Two hands land, and wring the cloth.
Signal zombie_grab(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.22F, rng.around(88)))
      .add(0.8F, slap(rng))
      .add(0.7F, slap(rng), rng.around(0.07F))
      .add(0.55F, cloth(rng, 0.45F), 0.05F)
      .add(0.3F,
           friction(rng, 0.3F, {{0, 90}, {1, 260}})
               .band_pass(1500, 1.5F)
               .shape({{0, 0}, {0.6F, 1}, {1, 0}}),
           0.12F)
      .saturate(1.8F);
}

/// The jaws close, something tears, and it growls with its mouth full.
Signal zombie_bite(Rng& rng) {
  const float hz = rng.between(95, 130);
  const Utterance gnaw{.seconds = rng.around(0.42F),
                       .pitch_hz = {{0, hz}, {0.4F, hz * 1.2F}, {1, hz * 0.7F}},
                       .loudness = {{0, 0}, {0.2F, 0.9F}, {0.7F, 0.7F}, {1, 0}},
                       .vowels = {er, oo, er},
                       .rasp = 0.9F,
                       .gurgle = 0.9F};
  return Signal()
      .add(0.8F, strike(rng, teeth, 0.2F))
      .add(0.7F, thump(rng, 0.14F, rng.around(110)))
      .add(1, crackle(rng, 0.16F, {{0, 2500}, {1, 300}}).band_pass(rng.around(1700), 0.9F), 0.01F)
      .add(0.8F, squelch(rng, 0.4F), 0.06F)
      .add(0.5F, rotten(rng, gnaw, 0.6F, 2).low_pass(1100), 0.08F)
      .saturate(2);
}

/// He strains through his teeth.
Signal player_struggle(Rng& rng) {
  const float hz = rng.between(135, 185);
  const Utterance strain{.seconds = rng.around(0.4F, 0.2F),
                         .pitch_hz = {{0, hz * 0.85F}, {0.7F, hz * 1.2F}, {1, hz}},
                         .loudness = {{0, 0}, {0.15F, 0.7F}, {0.75F, 1}, {1, 0}},
                         .vowels = {er, er, uh},
                         .rasp = 0.65F,
                         .breath = 0.3F};
  return Signal()
      .add(1, utter(rng, strain).saturate(2))
      .add(0.4F, cloth(rng, 0.45F))
      .add(0.25F, exhale(rng, 0.15F), strain.seconds * 0.9F);
}

/// A shout, a sleeve that rips, and a gasp.
Signal player_free(Rng& rng) {
  const float hz = rng.between(190, 230);
  const Utterance shout{.seconds = rng.around(0.36F),
                        .pitch_hz = {{0, hz}, {0.25F, hz * 1.25F}, {1, hz * 0.7F}},
                        .loudness = {{0, 0}, {0.05F, 1}, {0.6F, 0.9F}, {1, 0}},
                        .vowels = {eh, ah, ah},
                        .rasp = 0.4F,
                        .breath = 0.3F};
  return Signal()
      .add(1, utter(rng, shout).saturate(2))
      .add(0.6F, friction(rng, 0.22F, {{0, 200}, {1, 750}})
                     .modulate(hiss(rng, 0.22F), 0.8F)
                     .band_pass(2800, 1)
                     .shape({{0, 0}, {0.7F, 1}, {1, 0}}))
      .add(0.3F, inhale(rng, 0.3F), shout.seconds + 0.08F);
}

Signal shove_swing(Rng& rng) {
  return Signal()
      .add(1, exhale(rng, 0.2F))
      .add(0.6F, whoosh(rng, 0.22F, rng.around(380)))
      .add(0.4F, cloth(rng, 0.25F));
}

/// Two palms on a hollow chest. Nothing in it is wet, since a shove does no harm.
Signal shove_hit(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.26F, rng.around(92)))
      .add(0.7F, strike(rng, {160, 900, 10, 0.1F}, 2.5F))
      .add(0.5F, slap(rng))
      .add(0.25F, cloth(rng, 0.3F), 0.02F)
      .saturate(1.8F);
}

/// A neck cracks, and the air leaves with no voice in it.
Signal quiet_kill(Rng& rng) {
  return Signal()
      .add(1, rattle(rng, {500, 3600, 9, 0.02F}, 0.05F, 3))
      .add(0.6F, thump(rng, 0.14F, rng.around(100)))
      .add(0.3F, exhale(rng, rng.around(0.7F)).modulate(wander(rng, 0.8F, 35), 0.6F), 0.12F)
      .add(0.2F, cloth(rng, 0.5F), 0.3F)
      .add(0.45F, collapse(rng).low_pass(700), 0.45F);
}

/// The bad foot is set down softly and dragged, and he draws a breath at it.
Signal player_limp(Rng& rng) {
  const float drag = rng.around(0.3F);
  return Signal()
      .add(0.8F, thump(rng, 0.12F, rng.around(90)))
      .add(1,
           hiss(rng, drag)
               .band_pass({{0, rng.around(900)}, {1, rng.around(1900)}}, 1.2F)
               .modulate(wander(rng, drag, 60), 0.6F)
               .shape({{0, 0}, {0.25F, 1}, {0.7F, 0.7F}, {1, 0}}),
           0.04F)
      .add(0.3F, inhale(rng, 0.18F), 0.08F);
}

}  // namespace

std::vector<Recipe> grab_recipes() {
  return {{"zombie_lunge", 3, zombie_lunge}, {"zombie_grab", 3, zombie_grab},
          {"zombie_bite", 4, zombie_bite},   {"player_struggle", 4, player_struggle},
          {"player_free", 2, player_free},   {"shove_swing", 3, shove_swing},
          {"shove_hit", 3, shove_hit},       {"quiet_kill", 3, quiet_kill},
          {"player_limp", 4, player_limp}};
}

}  // namespace zombs::generator::sounds
