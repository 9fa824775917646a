#include "assets/generator/sounds/instruments.hpp"
#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"
#include "assets/generator/sounds/voice.hpp"

namespace zombs::generator::sounds {
namespace {

constexpr Resonator air_duct{75, 900, 14, 0.25F};

/// Single drops into standing water, from one tap at about this interval.
Signal drips(Rng& rng, float seconds, float interval, float hz) {
  Signal tap;
  for (float time = rng.between(0, interval); time < seconds;) {
    const float pitch = rng.around(hz, 0.08F);
    tap.add(rng.between(0.5F, 1), sine(0.05F, {{0, pitch}, {1, pitch * 1.9F}}).decay(0.05F), time);
    time += rng.around(interval, 0.25F);
  }
  return tap;
}

/// A motor's hum: the mains and its overtones. A whole number of hertz fits any loop of whole
/// seconds.
Signal motor(float seconds, float hz) {
  return Signal()
      .add(1, sine(seconds, hz))
      .add(0.6F, sine(seconds, hz * 2))
      .add(0.3F, sine(seconds, hz * 2 + 2 / seconds))
      .add(0.25F, sine(seconds, hz * 5));
}

/// Air in the ducts, and two fans that beat against each other. Each tone fits the loop a whole
/// number of times.
Signal ventilation(Rng& rng) {
  constexpr float seconds = 10;
  const Curve gusts{{0, 0.7F}, {0.2F, 1}, {0.45F, 0.6F}, {0.7F, 0.9F}, {1, 0.7F}};
  return Signal()
      .add(1, hiss(rng, seconds).pad(1).low_pass(110))
      .add(0.6F, ring(rng, air_duct, hiss(rng, seconds).shape(gusts)))
      .add(0.1F, hiss(rng, seconds).shape(gusts).pad(1).band_pass(1100, 0.7F).low_pass(2500))
      .add(0.13F, sine(seconds, 58))
      .add(0.09F, sine(seconds, 58.4F))
      .add(0.05F, sine(seconds, 174.3F))
      .pad(1)
      .high_pass(30)
      .wrap(seconds);
}

/// Far off, the building settles, pipes knock, water drips, and something calls.
Signal building(Rng& rng) {
  const Utterance call{.seconds = 2.4F,
                       .pitch_hz = {{0, 190}, {0.3F, 290}, {1, 150}},
                       .loudness = {{0, 0}, {0.3F, 1}, {1, 0}},
                       .vowels = {oo, aw, ah, oo},
                       .rasp = 0.3F};
  return Signal()
      .add(0.8F, creak(rng, 2.6F, 60), 1)
      .add(0.6F, rattle(rng, {140, 1700, 10, 0.5F}, 1.5F, 4), 7.5F)
      .add(0.15F, bubbles(rng, 9, 6, 800, 1500), 9)
      .add(0.6F, creak(rng, 1.8F, 190), 13)
      .add(1, strike(rng, steel_girder, 5), 19)
      .add(0.22F, utter(rng, call), 23.5F)
      .add(0.7F, creak(rng, 3.2F, 28), 28.5F)
      .add(0.15F, bubbles(rng, 6, 4, 800, 1500), 30)
      .low_pass(1600)
      .hall(3.5F, 0.8F)
      .wrap(37);
}

/// Filtered air, a tap, and a ventilator that still breathes for somebody.
Signal theatre_air(Rng& rng) {
  constexpr float seconds = 18;
  const Curve stroke{{0, 0}, {0.15F, 1}, {0.7F, 0.7F}, {1, 0}};
  Signal room;
  for (int breath = 0; breath < 4; ++breath) {
    const float start = 4.5F * breath;
    room.add(0.35F, strike(rng, {300, 2600, 10, 0.06F}, 0.6F), start)
        .add(0.5F, hiss(rng, 1.2F).band_pass({{0, 900}, {1, 1500}}, 3).shape(stroke), start)
        .add(0.4F, hiss(rng, 1.7F).band_pass({{0, 800}, {1, 420}}, 2).shape(stroke), start + 1.6F);
  }
  room.add(0.45F, drips(rng, seconds, 2.3F, 1250)).low_pass(3500).hall(2, 0.6F).wrap(seconds);
  return room.normalise(1)
      .add(0.5F, hiss(rng, seconds + 1).band_pass(240, 0.6F).low_pass(1500).splice(seconds))
      .add(0.15F, motor(seconds, 75));
}

/// Pumps throb, steam leaks, and the pipes hammer.
Signal plant_room(Rng& rng) {
  constexpr float seconds = 16;
  const Curve leak{{0, 0}, {0.1F, 1}, {0.5F, 0.5F}, {1, 0}};
  Signal pipes;
  pipes.add(0.5F, hiss(rng, 3).band_pass(3400, 1.5F).shape(leak), 2)
      .add(1, rattle(rng, {110, 2200, 14, 0.6F}, 1.3F, 5), 7.5F)
      .add(0.3F, hiss(rng, 1.4F).band_pass(2300, 3).shape(leak), 11)
      .add(0.4F, bubbles(rng, 2, 40, 130, 480), 13)
      .hall(2.2F, 0.6F)
      .wrap(seconds);
  return Signal()
      .add(1,
           hiss(rng, seconds + 1).low_pass(150).splice(seconds).modulate(sine(seconds, 1.5F), 0.3F))
      .add(0.45F, motor(seconds, 49))
      .add(0.6F, pipes);
}

/// Rain on high glass, and the town's sirens beyond it.
Signal atrium_rain(Rng& rng) {
  constexpr float seconds = 21;
  Signal rain;
  rain.add(1, crackle(rng, seconds + 1, 1400).band_pass(1900, 0.7F))
      .add(0.35F, hiss(rng, seconds + 1).band_pass(900, 0.5F))
      .low_pass(4200)
      .modulate(wander(rng, seconds + 1, 0.4F), 0.45F)
      .add(0.4F, hiss(rng, seconds + 1).low_pass(130));
  const Signal thunder = hiss(rng, 5).low_pass(95).modulate(wander(rng, 5, 5), 0.8F).decay(7, 0.5F);
  Signal town;
  town.add(0.3F, siren(rng, 7).low_pass(800), 2).add(1, thunder, 13).hall(3, 0.7F).wrap(seconds);
  return Signal().add(1, rain.splice(seconds)).add(0.8F, town);
}

/// Compressors, a thin cold draught, a drain, and now and then a knock from inside a drawer.
Signal morgue_cold(Rng& rng) {
  constexpr float seconds = 23;
  constexpr Resonator drawer{85, 1400, 16, 0.4F};
  Signal room;
  room.add(0.5F, drips(rng, seconds, 3.4F, 720))
      .add(0.8F, strike(rng, drawer, 4), 8)
      .add(0.6F, strike(rng, drawer, 4), 8.7F)
      .add(0.35F, ring(rng, drawer, friction(rng, 1.3F, {{0, 40}, {0.5F, 130}, {1, 25}})), 17)
      .hall(2.8F, 0.65F)
      .wrap(seconds);
  return Signal()
      .add(0.4F, motor(seconds, 41))
      .add(0.5F, wind(rng, seconds + 1, 1300).splice(seconds))
      .add(1, room);
}

/// A musical box, some rooms away, runs down in the middle of a lullaby.
Signal nursery_box(Rng& rng) {
  constexpr float seconds = 29;
  constexpr std::array lullaby{43, 39, 39, 43, 39, 39, 41, 43, 44, 43, 41, 38, 38, 41, 38, 37};
  Signal box;
  float time = 3;
  float interval = 0.5F;
  for (const int note : lullaby) {
    box.add(rng.around(0.8F, 0.25F), tine(rng, rng.around(note_hz(note), 0.012F)), time);
    time += rng.around(interval, 0.08F);
    interval *= 1.075F;
  }
  for (int swing = 0; swing < 4; ++swing) {
    const Signal slips = friction(rng, 0.5F, {{0, 60}, {0.5F, 240}, {1, 90}});
    box.add(0.3F - 0.06F * swing, ring(rng, {380, 2600, 10, 0.06F}, slips), 21 + 1.4F * swing);
  }
  return Signal()
      .add(1, box.low_pass(3000).hall(3, 0.7F).wrap(seconds))
      .add(0.4F, wind(rng, seconds + 1, 330).splice(seconds));
}

/// Embers tick, the wind gets in, and what is left of the ceiling comes down bit by bit.
Signal burnt_ruin(Rng& rng) {
  constexpr float seconds = 19;
  constexpr Resonator plaster{240, 3800, 16, 0.05F};
  Signal ruin;
  ruin.add(0.8F, creak(rng, 2.4F, 45), 3)
      .add(0.7F, rattle(rng, plaster, 1.4F, 16), 5)
      .add(0.5F, rattle(rng, plaster, 0.8F, 7), 14)
      .hall(1.8F, 0.5F)
      .wrap(seconds);
  return Signal()
      .add(0.8F, wind(rng, seconds + 1, 420).splice(seconds))
      .add(0.9F, crackle(rng, seconds, 22).pad(0.1F).band_pass(2400, 0.8F).wrap(seconds))
      .add(0.25F, fire(rng, seconds + 1).splice(seconds))
      .add(0.7F, ruin);
}

/// Open air at last. The town is heard far below.
Signal roof_wind(Rng& rng) {
  constexpr float seconds = 24;
  Signal town;
  town.add(0.6F, siren(rng, 9).low_pass(900), 3)
      .add(1, thump(rng, 1.5F, 48), 17)
      .hall(3.5F, 0.8F)
      .wrap(seconds);
  return Signal()
      .add(1, wind(rng, seconds + 2, 560).splice(seconds))
      .add(0.4F, wind(rng, seconds + 2, 1500).splice(seconds))
      .add(0.22F, town);
}

}  // namespace

std::vector<Recipe> ambience_recipes() {
  return {looped("building", building),       looped("nursery_box", nursery_box),
          looped("roof_wind", roof_wind),     looped("morgue_cold", morgue_cold),
          looped("atrium_rain", atrium_rain), looped("burnt_ruin", burnt_ruin),
          looped("theatre_air", theatre_air), looped("plant_room", plant_room),
          looped("ventilation", ventilation)};
}

}  // namespace zombs::generator::sounds
