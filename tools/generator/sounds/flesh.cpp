#include "tools/generator/sounds/recipes.hpp"

namespace zombs::synth {

Signal cloth(Dice& dice, float seconds) {
  return Signal()
      .add(1, crackle(dice, seconds, 2500).band_pass(2600, 0.7F))
      .add(0.5F, hiss(dice, seconds).band_pass(900, 0.6F))
      .low_pass(6000)
      .modulate(wander(dice, seconds, 22), 0.8F)
      .shape({{0, 0}, {0.3F, 1}, {0.6F, 0.5F}, {1, 0}});
}

Signal squelch(Dice& dice, float seconds) {
  const Curve suck{{0, dice.around(2400)}, {0.3F, dice.around(800)}, {1, dice.around(1700)}};
  return Signal()
      .add(1, crackle(dice, seconds, {{0, 3000}, {1, 150}}).band_pass(suck, 3))
      .add(0.4F, bubbles(dice, seconds, 22, 500, 3800))
      .shape({{0, 1}, {0.3F, 0.6F}, {1, 0}});
}

Signal collapse(Dice& dice) {
  const float trunk = dice.around(0.26F);
  return Signal()
      .add(0.15F, cloth(dice, 0.6F))
      .add(0.5F, thump(dice, 0.2F, 105), 0.05F)
      .add(1, thump(dice, 0.45F, 62), trunk)
      .add(0.4F, hiss(dice, 0.14F).band_pass(650, 0.8F).decay(0.14F), trunk)
      .add(0.3F, strike(dice, {220, 1900, 12, 0.07F}, 0.9F), trunk + dice.around(0.13F))
      .add(0.2F, thump(dice, 0.14F, 130), trunk + dice.around(0.24F));
}

}  // namespace zombs::synth
