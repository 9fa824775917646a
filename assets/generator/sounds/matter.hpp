#pragma once

// Layers of air, fire, glass and machinery that several recipes share.

#include "assets/generator/sounds/sources.hpp"

namespace zombs::synth {

inline constexpr Body steel_girder{48, 1500, 26, 1.3F};

/// Gusts, which whistle at about `hz` as they rise.
Signal wind(Dice& dice, float seconds, float hz);
/// Something passes quickly through the air.
Signal whoosh(Dice& dice, float seconds, float hz);
/// A steady blaze: a roar that flutters, and sparks.
Signal fire(Dice& dice, float seconds);
Signal sizzle(Dice& dice, float seconds);
/// Glass breaks, and its pieces fall for `seconds`.
Signal shatter(Dice& dice, float seconds);
/// A building's steel gives a little, at up to `hz` slips a second.
Signal creak(Dice& dice, float seconds, float hz);
/// One note of a cheap sounder.
Signal beep(float seconds, float hz);
/// A siren winds up and runs down.
Signal siren(Dice& dice, float seconds);
/// A diesel's cylinders, which fire so many times a second.
Signal diesel(Dice& dice, float seconds, const Curve& firings_per_second);
/// A helicopter's blades, which pass so many times a second.
Signal rotor(Dice& dice, float seconds, const Curve& blades_per_second);

}  // namespace zombs::synth
