#pragma once

#include "actors/io/audio_mixer/auditorium.hpp"

namespace zombs {

/// How a take is played, this once.
struct Rendition {
  float pitch = 1;
  bool loops = false;
  float start_share = 0;  ///< How far into the take it starts, from 0 up to 1.
};

/// One of OpenAL's sources, which plays one sound at a time. It holds on to that sound's buffer and
/// to the auditorium's reverb, so both must outlive it.
class Channel {
public:
  explicit Channel(const Auditorium& auditorium);

  /// Drops what it had. Place it, then `play`.
  void load(const AlBuffer& take, const Rendition& rendition = {});
  /// A change of muffling takes several calls, so that a corner is turned gradually.
  void place(const std::optional<Vec3>& position, const Reception& reception);
  void set_gain(float gain) const;

  /// Starts what was loaded, or goes on after a pause.
  void play();
  void pause();
  /// Also lets go of the buffer.
  void stop();

  /// Whether it has more to play, be it paused or not.
  bool is_busy() const;
  bool is_paused() const { return is_paused_; }

private:
  const Auditorium* auditorium_;
  AlSource source_;
  std::optional<float> muffling_;  ///< None until it has been placed.
  bool is_paused_ = false;
};

}  // namespace zombs
