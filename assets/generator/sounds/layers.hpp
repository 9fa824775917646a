#pragma once

#include "assets/generator/sounds/sources.hpp"
#include "assets/generator/sounds/voice.hpp"

namespace zombs::generator::sounds {

// Layers of bodies and breath that several recipes share.

Signal cloth(Rng& rng, float seconds);
Signal squelch(Rng& rng, float seconds);
/// Knees, trunk and an arm reach the floor one after another.
Signal collapse(Rng& rng);

Signal inhale(Rng& rng, float seconds);
Signal exhale(Rng& rng, float seconds);
Signal wheeze(Rng& rng, float seconds);
/// A ruined throat: the false folds growl below the true ones, and fluid bubbles through both.
Signal rotten(Rng& rng, const Utterance& cry, float growl, float drive);
/// A dozen throats roar, one after another.
Signal mob(Rng& rng);

// Layers of air, fire, glass and machinery that several recipes share.

inline constexpr Resonator steel_girder{48, 1500, 26, 1.3F};

/// Gusts, which whistle at about `hz` as they rise.
Signal wind(Rng& rng, float seconds, float hz);
/// Something passes quickly through the air.
Signal whoosh(Rng& rng, float seconds, float hz);
/// A steady blaze: a roar that flutters, and sparks.
Signal fire(Rng& rng, float seconds);
Signal sizzle(Rng& rng, float seconds);
/// Glass breaks, and its pieces fall for `seconds`.
Signal shatter(Rng& rng, float seconds);
/// A building's steel gives a little, at up to `hz` slips a second.
Signal creak(Rng& rng, float seconds, float hz);
/// One note of a cheap sounder.
Signal beep(float seconds, float hz);
/// A siren winds up and runs down.
Signal siren(Rng& rng, float seconds);
/// A diesel's cylinders, which fire so many times a second.
Signal diesel(Rng& rng, float seconds, const Curve& firings_per_second);
/// A helicopter's blades, which pass so many times a second.
Signal rotor(Rng& rng, float seconds, const Curve& blades_per_second);

}  // namespace zombs::generator::sounds
