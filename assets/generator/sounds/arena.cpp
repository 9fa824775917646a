#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator deck_plate{150, 6500, 30, 0.13F};
constexpr Resonator steel_latch{1100, 10000, 22, 0.09F};

/// A pure note with a glassy edge. Nothing in the world sounds so, which marks it as a signal.
Signal ping(float hz, float seconds) {
  return Signal()
      .add(1, sine(seconds, hz).decay(seconds))
      .add(0.35F, sine(seconds, hz * 2).decay(seconds * 0.6F))
      .add(0.15F, sine(seconds, hz * 3.01F).decay(seconds * 0.3F));
}

Signal click(Rng& rng) {
  return hiss(rng, 0.012F).band_pass(4500, 0.8F).decay(0.012F, 0.0002F);
}

/// The ear places a sound by its onset and its treble, so a boot has plenty of both.
Signal boot_step(Rng& rng) {
  return Signal()
      .add(1, strike(rng, deck_plate, rng.around(0.2F, 0.25F)))
      .add(0.35F, thump(rng, 0.1F, rng.around(120)))
      .add(0.8F, strike(rng, {1200, 7000, 14, 0.11F}, 0.1F))
      .add(0.45F, click(rng))
      .add(0.35F, strike(rng, deck_plate, 0.5F), rng.between(0.025F, 0.04F))
      .add(0.1F, rattle(rng, steel_latch, 0.06F, 3), 0.05F)
      .saturate(1.8F);
}

/// A kick off the deck, and a puff from the suit.
Signal boot_jump(Rng& rng) {
  const Curve puff{{0, 0}, {0.12F, 1}, {0.4F, 0.35F}, {1, 0}};
  return Signal()
      .add(0.7F, boot_step(rng))
      .add(1, hiss(rng, 0.24F).band_pass({{0, 600}, {1, rng.around(2600)}}, 2.5F).shape(puff))
      .add(0.4F, sine(0.16F, {{0, 130}, {1, rng.around(300)}}).shape(puff));
}

Signal boot_land(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.3F, 64))
      .add(0.7F, boot_step(rng))
      .add(0.6F, boot_step(rng), rng.around(0.03F))
      .add(0.3F, strike(rng, {90, 1400, 14, 0.4F}, 1.2F))
      .saturate(1.5F);
}

/// The latch bites, and the air swoops past for as long as the view takes to roll.
Signal hook(Rng& rng) {
  constexpr float seconds = 0.55F;
  const float hz = rng.around(1900);
  const Curve swoop{{0, hz * 0.2F}, {0.33F, hz}, {0.6F, hz * 0.35F}, {1, hz * 0.1F}};
  const Curve swell{{0, 0}, {0.15F, 0.35F}, {0.35F, 1}, {0.65F, 0.35F}, {1, 0}};
  return Signal()
      .add(0.7F, strike(rng, steel_latch, 0.08F))
      .add(1, strike(rng, {420, 8000, 20, 0.16F}, 0.12F), 0.03F)
      .add(0.5F, thump(rng, 0.12F, 130), 0.03F)
      .add(0.8F, hiss(rng, seconds).band_pass(swoop, 4.5F).low_pass(5000).shape(swell), 0.03F)
      .add(0.3F, sine(seconds, {{0, 70}, {0.33F, 170}, {1, 45}}).shape(swell), 0.03F)
      .saturate(1.4F);
}

/// A charge that gathers quickly, since the player can already move, and rings out in fifths.
Signal respawn(Rng& rng) {
  constexpr float gathering = 0.22F;
  const Curve swell{{0, 0.1F}, {0.9F, 1}, {1, 0}};
  return Signal()
      .add(0.5F, saw(rng, gathering, {{0, 110}, {0.6F, 260}, {1, 587}}, 0.01F)
                     .low_pass({{0, 500}, {1, 5000}})
                     .shape(swell))
      .add(0.4F, hiss(rng, gathering).band_pass({{0, 700}, {1, 7000}}, 3).shape(swell))
      .add(0.8F, thump(rng, 0.25F, 80), gathering)
      .add(0.6F, ping(587, 0.9F), gathering)
      .add(0.45F, ping(880, 0.8F), gathering)
      .add(0.15F, bubbles(rng, 0.4F, 26, 3000, 7000), gathering);
}

/// Pitched above the body of a shot, and all but over before the next bolt can land.
Signal body_hit(Rng& rng) {
  return Signal().add(1, ping(1760, 0.2F)).add(0.5F, click(rng));
}

Signal head_hit(Rng& rng) {
  return Signal()
      .add(1, ping(2349, 0.45F))
      .add(0.7F, ping(3520, 0.4F), 0.012F)
      .add(0.9F, click(rng));
}

/// It starts low and climbs, to stay clear of the hit that comes with it.
Signal kill_chime(Rng& rng) {
  return Signal()
      .add(1, thump(rng, 0.3F, 73))
      .add(0.6F, ping(587, 0.4F), 0.05F)
      .add(0.6F, ping(880, 0.45F), 0.13F)
      .add(0.75F, ping(1175, 0.8F), 0.21F)
      .saturate(1.3F);
}

/// Far machinery, kept below the band in which steps are heard. Each tone fits the loop a whole
/// number of times.
Signal arena_hum(Rng& rng) {
  constexpr float seconds = 4;
  return Signal()
      .add(1, sine(seconds, 73.5F))
      .add(0.55F, sine(seconds, 110))
      .add(0.3F, sine(seconds, 147))
      .add(0.12F, sine(seconds, 147.25F))
      .add(0.1F, sine(seconds, 220.5F))
      .add(0.25F, hiss(rng, seconds).pad(0.5F).band_pass(300, 0.7F).low_pass(700))
      .wrap(seconds);
}

}  // namespace

std::vector<Recipe> arena_recipes() {
  return {
      {"boot_step", 6, boot_step}, {"boot_jump", 2, boot_jump},   {"boot_land", 2, boot_land},
      {"hook", 3, hook},           {"respawn", 1, respawn},       {"body_hit", 1, body_hit},
      {"head_hit", 1, head_hit},   {"kill_chime", 1, kill_chime}, looped("arena_hum", arena_hum)};
}

}  // namespace zombs::generator::sounds
