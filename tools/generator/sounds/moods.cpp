#include <cmath>

#include "tools/generator/sounds/recipes.hpp"
#include "tools/generator/sounds/voice.hpp"

namespace zombs::synth {
namespace {

constexpr Body steel_girder{48, 1500, 26, 1.3F};
constexpr Body air_duct{75, 900, 14, 0.25F};

/// The pitch of a note, counted in semitones from the D below the bass stave.
float note_hz(int semitones) {
  return 73.42F * std::exp2(semitones / 12.0F);
}

/// A neglected piano: a note's strings are out of tune with each other, and beat.
Signal piano(Dice& dice, int note, float seconds) {
  Signal strings;
  for (int partial = 1; partial <= 10; ++partial) {
    // A stiff string's overtones run sharp.
    const float hz = note_hz(note) * partial * std::sqrt(1 + 0.0005F * partial * partial);
    const float life = seconds / std::sqrt(static_cast<float>(partial));
    for (const float tuning : {0.998F, 1.0025F}) {
      strings.add(dice.around(1, 0.5F) / partial, sine(life, hz * tuning).decay(life, 0.003F));
    }
  }
  return strings.add(0.5F, strike(dice, {90, 1800, 16, 0.15F}, 1.5F));
}

/// Three bows to a note. They all slide to `bend` times their pitch by the end.
Signal strings(Dice& dice, std::initializer_list<int> notes, float seconds, float bend) {
  Signal section;
  for (const int note : notes) {
    for (int bow = 0; bow < 3; ++bow) {
      const float hz = dice.around(note_hz(note), 0.004F);
      section.add(1, saw(dice, seconds, {{0.25F, hz}, {1, hz * bend}}, 0.005F));
    }
  }
  return section.add(0.5F, hiss(dice, seconds).band_pass(2500, 1)).high_pass(60);
}

Signal objective_sting(Dice& dice) {
  return Signal()
      .add(0.8F, piano(dice, 0, 3))
      .add(0.6F, piano(dice, 19, 2.6F), 0.02F)
      .add(0.55F, piano(dice, 27, 2.6F), 0.34F)
      .add(0.2F, strings(dice, {12, 26}, 2.2F, 1).low_pass(1300).shape({{0, 0}, {0.4F, 1}, {1, 0}}))
      .hall(2.2F, 0.4F);
}

/// Relief, but no triumph: a major chord that gives way to an open fifth.
Signal win_sting(Dice& dice) {
  const Curve bowing{{0, 0}, {0.35F, 1}, {0.6F, 0.8F}, {1, 0}};
  return Signal()
      .add(0.5F, strings(dice, {-4, 8, 15, 24}, 2.6F, 1).low_pass(1400).shape(bowing))
      .add(0.6F, strings(dice, {0, 7, 19, 26}, 3.6F, 1).low_pass(1800).shape(bowing), 1.5F)
      .add(0.6F, piano(dice, 8, 3))
      .add(0.45F, piano(dice, 27, 2.5F), 0.6F)
      .add(0.45F, piano(dice, 29, 2.5F), 1.2F)
      .add(0.5F, piano(dice, 31, 4), 1.9F)
      .add(0.7F, piano(dice, 0, 4), 1.9F)
      .hall(2.6F, 0.45F);
}

/// A blow, and clusters of semitones that sink.
Signal lose_sting(Dice& dice) {
  const Curve sinking{{0, 0}, {0.04F, 1}, {0.5F, 0.6F}, {1, 0}};
  return Signal()
      .add(1, thump(dice, 1.6F, 44))
      .add(0.6F, strike(dice, steel_girder, 1))
      .add(0.6F, piano(dice, -5, 4))
      .add(0.6F, piano(dice, 1, 4))
      .add(0.6F,
           strings(dice, {0, 1, 6}, 3.4F, 0.8F).low_pass({{0, 2200}, {1, 200}}).shape(sinking))
      .add(0.25F, strings(dice, {41, 42, 43}, 2.6F, 0.7F).low_pass(4500).shape(sinking))
      .saturate(1.5F)
      .hall(2.6F, 0.45F);
}

/// A siren winds up some streets away, and a crowd of throats answers it.
Signal wave_siren(Dice& dice) {
  constexpr float seconds = 4.5F;
  Signal siren;
  // Two rotors on one shaft, with ten and twelve ports, sound a minor third.
  for (const float hz : {440.0F, 528.0F}) {
    const Curve winding{
        {0, hz * 0.3F}, {0.12F, hz * 0.75F}, {0.3F, hz}, {0.55F, hz}, {1, hz * 0.5F}};
    siren.add(1, saw(dice, seconds, winding, 0.003F));
  }
  Signal crowd;
  for (int throat = 0; throat < 12; ++throat) {
    const float hz = dice.between(75, 240);
    const Cry roar{.seconds = dice.between(1.6F, 2.4F),
                   .pitch_hz = {{0, hz * 0.7F}, {0.35F, hz * 1.2F}, {1, hz * 0.6F}},
                   .loudness = {{0, 0}, {0.3F, 1}, {0.6F, 0.8F}, {1, 0}},
                   .vowels = {aw, ah, aa, uh},
                   .throat = dice.between(1, 1.3F),
                   .rasp = 0.8F,
                   .breath = 0.4F};
    crowd.add(1, utter(dice, roar), dice.between(0, 1.1F));
  }
  return Signal()
      .add(0.7F, siren.shape({{0, 0}, {0.2F, 1}, {0.5F, 0.9F}, {1, 0}}))
      .add(1, crowd.saturate(2), 1.7F)
      .add(0.6F, thump(dice, 1.2F, 46))
      .low_pass(1700)
      .hall(2.8F, 0.6F);
}

/// Room to breathe: a bare fifth, and a note that falls to rest on it.
Signal wave_sting(Dice& dice) {
  const Curve bowing{{0, 0}, {0.3F, 1}, {1, 0}};
  return Signal()
      .add(0.35F, strings(dice, {0, 7, 12}, 2.6F, 1).low_pass(1100).shape(bowing))
      .add(0.6F, piano(dice, 31, 2))
      .add(0.6F, piano(dice, 24, 3), 0.4F)
      .add(0.6F, piano(dice, 0, 3), 0.4F)
      .hall(2.2F, 0.4F);
}

/// Air in the ducts, and two fans that beat against each other. Each tone fits the loop a whole
/// number of times.
Signal ventilation(Dice& dice) {
  constexpr float seconds = 10;
  const Curve gusts{{0, 0.7F}, {0.2F, 1}, {0.45F, 0.6F}, {0.7F, 0.9F}, {1, 0.7F}};
  return Signal()
      .add(1, hiss(dice, seconds).pad(1).low_pass(110))
      .add(0.6F, ring(dice, air_duct, hiss(dice, seconds).shape(gusts)))
      .add(0.1F, hiss(dice, seconds).shape(gusts).pad(1).band_pass(1100, 0.7F).low_pass(2500))
      .add(0.13F, sine(seconds, 58))
      .add(0.09F, sine(seconds, 58.4F))
      .add(0.05F, sine(seconds, 174.3F))
      .pad(1)
      .high_pass(30)
      .wrap(seconds);
}

/// The ballast hums at twice the mains frequency, and the arc spits on every half cycle.
Signal lamp_buzz(Dice& dice) {
  constexpr float seconds = 4;
  const Signal mains = saw(dice, seconds, 100, 0);
  const Signal arc = Signal(mains).high_pass(1500).modulate(hiss(dice, seconds), 0.45F);
  return Signal()
      .add(0.6F, Signal(mains).pad(0.5F).low_pass(420))
      .add(0.7F, ring(dice, {900, 6500, 12, 0.03F}, arc))
      .add(0.25F, crackle(dice, seconds, 9).pad(0.5F).band_pass(4200, 2))
      .wrap(seconds);
}

/// Far off, the building settles, pipes knock, water drips, and something calls.
Signal building(Dice& dice) {
  const auto creak = [&dice](float seconds, float hz) {
    const Curve slips{{0, hz * 0.3F}, {0.4F, hz}, {0.7F, hz * 0.8F}, {1, hz * 0.2F}};
    return ring(dice, steel_girder,
                friction(dice, seconds, slips).shape({{0, 0}, {0.4F, 1}, {1, 0}}));
  };
  const Cry call{.seconds = 2.4F,
                 .pitch_hz = {{0, 190}, {0.3F, 290}, {1, 150}},
                 .loudness = {{0, 0}, {0.3F, 1}, {1, 0}},
                 .vowels = {oo, aw, ah, oo},
                 .rasp = 0.3F};
  return Signal()
      .add(0.8F, creak(2.6F, 60), 1)
      .add(0.6F, rattle(dice, {140, 1700, 10, 0.5F}, 1.5F, 4), 7.5F)
      .add(0.15F, bubbles(dice, 9, 6, 800, 1500), 9)
      .add(0.6F, creak(1.8F, 190), 13)
      .add(1, strike(dice, steel_girder, 5), 19)
      .add(0.22F, utter(dice, call), 23.5F)
      .add(0.7F, creak(3.2F, 28), 28.5F)
      .add(0.15F, bubbles(dice, 6, 4, 800, 1500), 30)
      .low_pass(1600)
      .hall(3.5F, 0.8F)
      .wrap(37);
}

}  // namespace

std::vector<Recipe> mood_recipes() {
  return {{"objective_sting", 1, objective_sting},
          {"win_sting", 1, win_sting},
          {"lose_sting", 1, lose_sting},
          {"wave_siren", 1, wave_siren},
          {"wave_sting", 1, wave_sting},
          {.name = "ventilation", .takes = 1, .make = ventilation, .is_loop = true},
          {.name = "lamp_buzz", .takes = 1, .make = lamp_buzz, .is_loop = true},
          {.name = "building", .takes = 1, .make = building, .is_loop = true}};
}

}  // namespace zombs::synth
