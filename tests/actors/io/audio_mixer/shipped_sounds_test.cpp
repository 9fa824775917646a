#include <algorithm>
#include <cmath>

#include <doctest/doctest.h>

#include "assets/loaders/sound.hpp"
#include "tests/actors/io/audio_mixer/scene.hpp"

namespace zombs::testing {

using namespace assets;

TEST_CASE(
    "every sound that the table names exists, is that long, and is neither silent nor clipped") {
  const Scene scene;
  for (const NamedSound& spec : scene.rules->sounds.entries()) {
    INFO(spec.name);
    const auto files = takes_of(ZOMBS_DATA_DIR, spec.files);
    CHECK_FALSE(files.empty());
    float seconds = 0;
    for (const auto& file : files) {
      const Sound sound = load_sound(file);
      seconds += sound.seconds();
      float peak = 0;
      double energy = 0;
      for (const float sample : sound.samples) {
        peak = std::max(peak, std::abs(sample));
        energy += sample * sample;
      }
      CHECK(std::sqrt(energy / sound.samples.size()) > 0.02);
      CHECK(peak < 0.95F);
    }
    CHECK(std::abs(seconds / files.size() - spec.seconds) < 0.02F);
  }
}

TEST_CASE("a loop bends no more sharply at its seam than it does near by") {
  constexpr int near_samples = 500;
  const Scene scene;
  const Rules& rules = *scene.rules;
  for (const NamedSound& spec : rules.sounds.entries()) {
    const auto loops_it = [&](const WeaponRules& each) { return each.sounds.loop == spec.name; };
    if (spec.group == SoundGroup::effects && spec.name != "prop_scrape" &&
        spec.name != "crowd_roar" && spec.name != "pile_scrabble" &&
        std::ranges::none_of(rules.weapon_kinds, loops_it))
      continue;
    INFO(spec.name);
    const std::vector<float> samples =
        load_sound(takes_of(ZOMBS_DATA_DIR, spec.files).at(0)).samples;
    const auto at = [&](int index) { return samples[(samples.size() + index) % samples.size()]; };
    const auto bend = [&](int index) {
      return std::abs(at(index - 1) - 2 * at(index) + at(index + 1));
    };
    float sharpest = 0;
    for (int i = 1; i < near_samples; ++i) sharpest = std::max({sharpest, bend(i), bend(-1 - i)});
    CHECK(std::max(bend(0), bend(-1)) <= sharpest);
  }
}

}  // namespace zombs::testing
