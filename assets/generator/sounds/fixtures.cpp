// What hums, buzzes or runs in one place.

#include "assets/generator/sounds/layers.hpp"
#include "assets/generator/sounds/recipes.hpp"

namespace zombs::generator::sounds {
namespace {

/// The ballast hums at twice the mains frequency, and the arc spits on every half cycle.
Signal lamp_buzz(Rng& rng) {
  constexpr float seconds = 4;
  const Signal mains = saw(rng, seconds, 100, 0);
  const Signal arc = Signal(mains).high_pass(1500).modulate(hiss(rng, seconds), 0.45F);
  return Signal()
      .add(0.6F, Signal(mains).pad(0.5F).low_pass(420))
      .add(0.7F, ring(rng, {900, 6500, 12, 0.03F}, arc))
      .add(0.25F, crackle(rng, seconds, 9).pad(0.5F).band_pass(4200, 2))
      .wrap(seconds);
}

/// Each takes off, circles and settles again.
Signal flies(Rng& rng) {
  constexpr float seconds = 7;
  Signal swarm;
  for (int fly = 0; fly < 7; ++fly) {
    const float flight = rng.between(1.2F, 3);
    swarm.add(rng.between(0.4F, 1),
              saw(rng, flight, rng.between(170, 240), 0.09F)
                  .modulate(wander(rng, flight, 5), 0.8F)
                  .shape({{0, 0}, {0.15F, 1}, {0.8F, 0.8F}, {1, 0}}),
              fly + rng.between(0, 0.5F));
  }
  return swarm.pad(0.1F).band_pass(1300, 0.6F).wrap(seconds);
}

/// The alarm of a bedside monitor.
Signal monitor_alarm(Rng& /*unused*/) {
  return Signal(5)
      .add(1, beep(0.3F, 880).decay(0.9F), 0.2F)
      .add(1, beep(0.3F, 880).decay(0.9F), 0.55F)
      .add(1, beep(0.45F, 698).decay(1), 0.9F);
}

Signal boiler_burner(Rng& rng) {
  return fire(rng, 6).low_pass(420).splice(5);
}

Signal generator_running(Rng& rng) {
  return diesel(rng, 4.5F, 25).splice(4);
}

/// Its blades and its turbine both fit the loop a whole number of times.
Signal helicopter_running(Rng& rng) {
  constexpr float seconds = 4;
  return Signal()
      .add(1, rotor(rng, seconds + 0.25F, 12).splice(seconds))
      .add(0.04F, sine(seconds, 3100))
      .add(0.12F, hiss(rng, seconds + 0.25F).band_pass(2400, 1).splice(seconds));
}

}  // namespace

std::vector<Recipe> fixture_recipes() {
  return {looped("lamp_buzz", lamp_buzz),
          looped("flies", flies),
          looped("monitor_alarm", monitor_alarm),
          looped("boiler_burner", boiler_burner),
          looped("generator_running", generator_running),
          looped("helicopter_running", helicopter_running)};
}

}  // namespace zombs::generator::sounds
