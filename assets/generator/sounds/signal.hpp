#pragma once

#include <cstddef>
#include <initializer_list>
#include <numbers>
#include <vector>

namespace zombs::generator::sounds {

inline constexpr float rate_hz = 44100;
inline constexpr float tau = 2 * std::numbers::pi_v<float>;

std::size_t samples_in(float seconds);

/// A value that moves in straight lines over the course of a signal, from 0 at its start to 1 at
/// its end, so that a longer take of a recipe keeps its shape.
class Curve {
public:
  struct Point {
    float progress;
    float value;
  };

  Curve(float constant) : points_{{0, constant}} {}
  Curve(std::initializer_list<Point> points) : points_(points) {}
  explicit Curve(std::vector<Point> points) : points_(std::move(points)) {}

  float at(float progress) const;

private:
  std::vector<Point> points_;
};

/// A mono sound in the making. Each stage changes it and returns it, so that stages chain.
class Signal {
public:
  std::vector<float> samples;

  Signal() = default;
  explicit Signal(float seconds) : samples(samples_in(seconds)) {}

  float progress(std::size_t sample) const;

  /// Mixes in `layer`, scaled so that its peak is `level`, and grows to hold it.
  Signal& add(float level, const Signal& layer, float start_seconds = 0);
  Signal& normalise(float level);
  /// Appends silence for a filter or an echo to ring on in.
  Signal& pad(float seconds);
  /// Folds whatever lies beyond `seconds` back onto the start. What rang on past the end now rings
  /// into the beginning, so the loop has no seam.
  Signal& wrap(float seconds);
  /// Fades whatever lies beyond `seconds` out over the start, which fades in under it. So a steady
  /// noise, which never rings out, becomes a loop.
  Signal& splice(float seconds);
  /// Cuts the inaudible tail, and fades both ends so that neither clicks.
  Signal& trim();

  Signal& shape(const Curve& loudness);
  /// A percussive envelope that has fallen by 60 dB after `seconds`.
  Signal& decay(float seconds, float attack_seconds = 0.001F);
  /// Multiplies by another signal, from not at all at a `depth` of 0 to wholly at 1.
  Signal& modulate(const Signal& control, float depth);
  /// Soft clipping: a `drive` of 1 warms and one of 10 tears.
  Signal& saturate(float drive);

  Signal& low_pass(const Curve& cutoff_hz);
  Signal& high_pass(const Curve& cutoff_hz);
  Signal& band_pass(const Curve& centre_hz, float sharpness);
  /// Adds the echoes of a large hard room, which take `seconds` to die. `wet` is their share.
  Signal& hall(float seconds, float wet);

private:
  float peak() const;
};

}  // namespace zombs::generator::sounds
