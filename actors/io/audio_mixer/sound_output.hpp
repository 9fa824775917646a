#pragma once

// Where the mixer's decisions go. `openal/` plays them on a device, and `SilentOutput` plays none.

#include <cstdint>
#include <memory>
#include <optional>

#include "actors/io/audio_mixer/acoustics.hpp"
#include "actors/io/audio_mixer/line_queue.hpp"

namespace zombs::audio_mixer {

/// Plays one sound at a time. It must not outlive its output.
class Channel {
public:
  virtual ~Channel() = default;

  /// Replaces what it had with a take of `sound`: then place it, and `play`. If the sound has no
  /// file that can be read, it changes nothing and returns false.
  virtual bool load(const SoundRules& sound, float pitch, bool loops) = 0;
  /// The same for a line that `SoundOutput::prepare` has just said is ready.
  virtual void load(const SpokenLine& line) = 0;
  virtual void place(const std::optional<Vec3>& position, const Reception& reception) = 0;
  virtual void set_gain(float gain) = 0;

  virtual void play() = 0;
  virtual void pause() = 0;
  /// It does nothing unless the channel is paused.
  virtual void resume() = 0;
  virtual void stop() = 0;
  /// Whether it has more to play, be it paused or not.
  virtual bool is_busy() const = 0;
};

class SoundOutput {
public:
  virtual ~SoundOutput() = default;

  virtual bool has_device() const = 0;
  virtual std::unique_ptr<Channel> open_channel() = 0;
  /// Whether the sound has a file that can be read.
  virtual bool can_play(const SoundRules& sound) = 0;
  /// Follows the game's time, the listener and the room.
  virtual void update(Ticks now, const Acoustics& acoustics) = 0;
  /// Whether the speech of `line` is ready. If not, it begins to make it, and does not wait.
  virtual bool prepare(const SpokenLine& line) = 0;
};

/// Keeps each channel busy for as many ticks as its sound usually lasts. So the mixer decides by
/// the same rules with no device and no files, and the same way in every run.
class SilentOutput final : public SoundOutput {
public:
  bool has_device() const override { return false; }
  std::unique_ptr<Channel> open_channel() override;
  bool can_play(const SoundRules& /*sound*/) override { return true; }
  void update(Ticks now, const Acoustics& acoustics) override;
  bool prepare(const SpokenLine& /*line*/) override { return true; }

private:
  Ticks last_tick_ = 0;
  std::int64_t ticks_passed_ = 0;  ///< Unlike a replay's tick, it never goes back.
};

}  // namespace zombs::audio_mixer
