#pragma once

// Layers of bodies and breath that several recipes share.

#include "assets/generator/sounds/voice.hpp"

namespace zombs::synth {

Signal cloth(Dice& dice, float seconds);
Signal squelch(Dice& dice, float seconds);
/// Knees, trunk and an arm reach the floor one after another.
Signal collapse(Dice& dice);

Signal inhale(Dice& dice, float seconds);
Signal exhale(Dice& dice, float seconds);
Signal wheeze(Dice& dice, float seconds);
/// A ruined throat: the false folds growl below the true ones, and fluid bubbles through both.
Signal rotten(Dice& dice, const Cry& cry, float growl, float drive);
/// A dozen throats roar, one after another.
Signal mob(Dice& dice);

}  // namespace zombs::synth
