#include "assets/generator/sounds/layers.hpp"

namespace zombs::generator::sounds {

Signal wind(Rng& rng, float seconds, float hz) {
  std::vector<Curve::Point> strength;
  std::vector<Curve::Point> pitch;
  for (float time = 0; time < seconds;) {
    const float gust = rng.between(0.25F, 1);
    strength.push_back({time / seconds, gust});
    pitch.push_back({time / seconds, hz * (0.5F + 0.7F * gust)});
    time += rng.between(0.8F, 2.4F);
  }
  return Signal()
      .add(1, hiss(rng, seconds).band_pass(Curve(pitch), 0.9F).low_pass(hz * 4))
      .add(0.5F, hiss(rng, seconds).band_pass(Curve(pitch), 22))
      .add(0.8F, hiss(rng, seconds).low_pass(120).modulate(wander(rng, seconds, 7), 0.7F))
      .shape(Curve(strength));
}

Signal whoosh(Rng& rng, float seconds, float hz) {
  const Curve speed{{0, hz * 0.25F}, {0.45F, hz}, {1, hz * 0.3F}};
  const Curve swell{{0, 0}, {0.25F, 0.2F}, {0.45F, 1}, {0.65F, 0.3F}, {1, 0}};
  return Signal()
      .add(1, hiss(rng, seconds).band_pass(speed, 4).low_pass(2500).shape(swell))
      .add(0.5F, hiss(rng, seconds).band_pass(170, 1.5F).low_pass(500).shape(swell));
}

Signal fire(Rng& rng, float seconds) {
  return Signal()
      .add(1, hiss(rng, seconds).low_pass(170).modulate(wander(rng, seconds, 19), 0.6F))
      .add(0.8F, hiss(rng, seconds).band_pass(520, 0.7F).modulate(wander(rng, seconds, 47), 0.75F))
      .low_pass(2600)
      .add(0.35F, crackle(rng, seconds, 70).band_pass(2800, 0.8F));
}

Signal sizzle(Rng& rng, float seconds) {
  return Signal()
      .add(1, crackle(rng, seconds, {{0, 4000}, {1, 120}}).band_pass(5200, 0.9F))
      .add(0.25F, hiss(rng, seconds).band_pass(6500, 1).modulate(wander(rng, seconds, 70), 0.9F))
      .low_pass(11000)
      .decay(seconds * 1.6F);
}

Signal shatter(Rng& rng, float seconds) {
  Signal glass;
  glass.add(1, hiss(rng, 0.3F).high_pass(1800).decay(0.3F, 0.0003F))
      .add(0.8F, strike(rng, {900, 11000, 26, 0.3F}, 0.08F));
  const int shards = static_cast<int>(seconds * 22);
  for (int shard = 0; shard < shards; ++shard) {
    const float lateness = rng.between(0, 1) * rng.between(0.2F, 1);
    const Resonator piece{rng.between(1900, 5200), 13000, 4, rng.between(0.05F, 0.22F)};
    glass.add(rng.between(0.15F, 0.6F) * (1 - lateness), rattle(rng, piece, 0.08F, 2),
              0.03F + lateness * seconds);
  }
  return glass;
}

Signal creak(Rng& rng, float seconds, float hz) {
  const Curve slips{{0, hz * 0.3F}, {0.4F, hz}, {0.7F, hz * 0.8F}, {1, hz * 0.2F}};
  return ring(rng, steel_girder, friction(rng, seconds, slips).shape({{0, 0}, {0.4F, 1}, {1, 0}}));
}

Signal beep(float seconds, float hz) {
  const float edge = 0.004F / seconds;
  return Signal()
      .add(1, sine(seconds, hz))
      .add(0.12F, sine(seconds, hz * 2))
      .add(0.25F, sine(seconds, hz * 3))
      .shape({{0, 0}, {edge, 1}, {1 - edge, 1}, {1, 0}});
}

Signal siren(Rng& rng, float seconds) {
  Signal rotors;
  // Two rotors on one shaft, with ten and twelve ports, sound a minor third.
  for (const float hz : {440.0F, 528.0F}) {
    const Curve winding{
        {0, hz * 0.3F}, {0.12F, hz * 0.75F}, {0.3F, hz}, {0.55F, hz}, {1, hz * 0.5F}};
    rotors.add(1, saw(rng, seconds, winding, 0.003F));
  }
  return rotors.shape({{0, 0}, {0.2F, 1}, {0.5F, 0.9F}, {1, 0}});
}

Signal diesel(Rng& rng, float seconds, const Curve& firings_per_second) {
  const Signal firings = friction(rng, seconds, firings_per_second);
  Signal engine;
  engine.add(1, ring(rng, {48, 420, 12, 0.12F}, firings))
      .add(0.4F, ring(rng, {600, 4200, 16, 0.02F}, firings))
      .add(0.3F, hiss(rng, seconds)
                     .band_pass(900, 0.6F)
                     .modulate(Signal(firings).low_pass(30).normalise(1), 1));
  engine.samples.resize(firings.samples.size());
  return engine.saturate(2);
}

Signal rotor(Rng& rng, float seconds, const Curve& blades_per_second) {
  // A ramp for each blade, raised to a power, is a slap that dies away.
  Signal slaps = saw(rng, seconds, blades_per_second, 0);
  for (float& sample : slaps.samples) {
    const float nearness = (1 - sample) / 2;
    sample = nearness * nearness * nearness * nearness;
  }
  return Signal()
      .add(1, Signal(slaps).high_pass(35).low_pass(260))
      .add(0.9F, hiss(rng, seconds).band_pass(380, 0.6F).low_pass(2400).modulate(slaps, 0.85F))
      .saturate(1.8F);
}

}  // namespace zombs::generator::sounds
