// The layers of the score. Those with a beat never play together, so none need keep time with
// another.

#include "assets/generator/sounds/instruments.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

/// Basses hold a D. A semitone leans on it and goes, and later a tritone.
Signal music_dread(Rng& rng) {
  const Curve bowing{{0, 0}, {0.45F, 1}, {0.6F, 0.9F}, {1, 0}};
  const Curve opening{{0, 160}, {0.5F, 520}, {1, 160}};
  return Signal()
      .add(1, strings(rng, {0}, 17, 1).low_pass(opening).shape(bowing))
      .add(0.55F, strings(rng, {13}, 8, 0.97F).low_pass(600).shape(bowing), 6)
      .add(0.9F, strings(rng, {0}, 17, 1).low_pass(opening).shape(bowing), 15)
      .add(0.5F, strings(rng, {18}, 8, 1.02F).low_pass(700).shape(bowing), 22)
      .add(0.6F, piano(rng, -5, 6).low_pass(900), 14)
      .add(0.12F, sine(6, {{0, note_hz(49)}, {1, note_hz(48)}}).shape(bowing), 27)
      .hall(3.5F, 0.5F)
      .wrap(34);
}

/// High, shivering clusters that never settle on a pitch.
Signal music_unease(Rng& rng) {
  const auto shiver = [&rng](std::initializer_list<int> notes, float seconds, float bend) {
    return strings(rng, notes, seconds, bend)
        .modulate(wander(rng, seconds, 24), 0.7F)
        .high_pass(500)
        .low_pass(3800)
        .shape({{0, 0}, {0.6F, 1}, {1, 0}});
  };
  return Signal()
      .add(1, shiver({36, 37}, 9, 1.03F))
      .add(0.8F, shiver({42, 43}, 8, 0.95F), 6.5F)
      .add(0.7F, shiver({31, 44}, 8, 1.06F), 13)
      .add(0.5F, rattle(rng, {500, 3000, 9, 0.08F}, 0.9F, 7), 10)
      .hall(3, 0.55F)
      .wrap(20);
}

/// A short, hard stroke of the bows.
Signal stab(Rng& rng, std::initializer_list<int> notes, float seconds, float brightness_hz) {
  return strings(rng, notes, seconds, 1).low_pass(brightness_hz).decay(seconds, 0.012F);
}

/// Something is coming: a slow drum, and cellos that tread between two notes.
Signal music_stalk(Rng& rng) {
  constexpr float beat = 0.75F;
  constexpr std::array tread{0, 0, 1, 0, 0, 0, 1, 3, 0, 0, 1, 0, 0, 6, 5, 1};
  Signal bars;
  for (std::size_t step = 0; step < tread.size(); ++step) {
    const float time = beat * static_cast<float>(step);
    bars.add(rng.around(0.9F), stab(rng, {tread[step], tread[step] + 12}, 1.3F, 1100), time);
    if (step % 2 != 0) continue;
    bars.add(1, drum(rng, 46, 0.7F), time).add(0.5F, drum(rng, 55, 0.4F), time + beat / 3);
  }
  return bars.hall(2, 0.3F).wrap(beat * tread.size());
}

/// The chase: drums in threes and a two, hammered cellos, scrap metal, and violins that climb.
Signal music_chase(Rng& rng) {
  constexpr float quaver = 0.2F;
  constexpr std::array roots{0, 0, 1, 0, 0, 3, 1, 6};
  constexpr std::size_t quavers = 8 * roots.size();
  Signal bars;
  for (std::size_t step = 0; step < quavers; ++step) {
    const float time = quaver * static_cast<float>(step);
    const int root = roots[step / 8];
    const bool is_accent = step % 8 % 3 == 0;
    bars.add(is_accent ? 0.7F : 0.4F, stab(rng, {root, root + 12}, 0.35F, 1300), time)
        .add(is_accent ? 1 : 0.3F, is_accent ? drum(rng, 52, 0.5F) : drum(rng, 110, 0.2F), time);
    if (step % 16 == 0) bars.add(0.55F, stab(rng, {36, 37, 42}, 0.9F, 4500), time);
    if (step % 16 == 14) bars.add(0.5F, strike(rng, {310, 6000, 18, 0.7F}, 0.2F), time);
  }
  constexpr float climb = quaver * quavers / 2;
  const Signal violins =
      strings(rng, {37, 38}, climb, 1.4F).low_pass(4200).shape({{0, 0}, {0.97F, 1}, {1, 0}});
  return bars.add(0.4F, violins, climb).saturate(1.3F).hall(1.6F, 0.25F).wrap(quaver * quavers);
}

/// The wife's tune on the piano.
Signal phrase(Rng& rng, float beat_seconds, int transposition) {
  Signal tune;
  for (const auto [pitch, beat] : wifes_tune) {
    tune.add(rng.around(0.9F), piano(rng, pitch + transposition, 6),
             beat * beat_seconds + rng.between(0, 0.04F));
  }
  return tune;
}

/// For the calm after a peak: the wife's tune, unfinished.
Signal music_respite(Rng& rng) {
  return Signal()
      .add(1, phrase(rng, 1.15F, 0), 3)
      .add(0.6F, piano(rng, 0, 6), 3)
      .add(0.55F, piano(rng, 8, 6), 7.6F)
      .add(0.5F, piano(rng, 7, 6), 17)
      .add(0.6F, piano(rng, 31, 4), 17)
      .add(0.5F, piano(rng, 27, 4), 18.3F)
      .add(0.4F, piano(rng, 25, 5), 20.4F)
      .low_pass(2200)
      .hall(3.5F, 0.5F)
      .wrap(31);
}

/// The tune twice over, with chords under it for once. The second time it resolves, in the major.
Signal music_ending(Rng& rng) {
  constexpr float beat = 1.1F;
  constexpr float bar = 4 * beat;
  struct Chord {
    int bass;
    int tenor;
    int alto;
  };
  constexpr std::array<Chord, 8> chords{{{0, 15, 19},
                                         {5, 12, 20},
                                         {8, 15, 24},
                                         {3, 19, 22},
                                         {0, 15, 19},
                                         {10, 17, 26},
                                         {0, 16, 19},
                                         {0, 7, 16}}};
  const Curve bowing{{0, 0}, {0.35F, 1}, {0.7F, 0.8F}, {1, 0}};
  Signal music;
  float time = 0;
  for (const auto [bass, tenor, alto] : chords) {
    const Signal pad =
        strings(rng, {bass, tenor, alto}, bar * 1.35F, 1).low_pass(900).shape(bowing);
    music.add(0.45F, pad, time).add(0.45F, piano(rng, bass, 5), time);
    time += bar;
  }
  return music.add(1, phrase(rng, beat, 0))
      .add(0.6F, piano(rng, 27, 4), 2 * bar)
      .add(0.5F, piano(rng, 24, 4), 2.5F * bar)
      .add(0.6F, piano(rng, 31, 4), 3 * bar)
      .add(1, phrase(rng, beat, 0), 4 * bar)
      .add(0.45F, phrase(rng, beat, 12), 4 * bar)
      .add(0.8F, piano(rng, 24, 6), 6 * bar)
      .add(0.3F, tine(rng, note_hz(40)), 7 * bar)
      .add(0.3F, tine(rng, note_hz(48)), 7.5F * bar)
      .hall(3, 0.45F)
      .wrap(9 * bar);
}

}  // namespace

std::vector<Recipe> music_recipes() {
  return {looped("music_ending", music_ending), looped("music_dread", music_dread),
          looped("music_unease", music_unease), looped("music_respite", music_respite),
          looped("music_chase", music_chase),   looped("music_stalk", music_stalk)};
}

}  // namespace zombs::generator::sounds
