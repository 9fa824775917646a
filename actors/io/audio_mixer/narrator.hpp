#pragma once

#include <future>
#include <span>

#include "actors/io/audio_mixer/channel.hpp"
#include "actors/io/audio_mixer/line_queue.hpp"

namespace zombs {

/// Says the queue's lines, one at a time, on a channel that no cue can take. While one is being
/// said, the next is synthesised.
class Narrator {
public:
  /// With `std::launch::async` synthesis has a thread of its own, and `update` never waits.
  Narrator(Floors floors, const Auditorium& auditorium, std::launch synthesis);

  void update(std::span<const Envelope> events, const WorldSnapshot& world,
              const Acoustics& acoustics);
  void set_gain(float gain) const { channel_.set_gain(gain); }
  /// Holds its breath until the next `update`.
  void pause() { channel_.pause(); }
  /// Breaks off, and drops all that was still to be said.
  void hush() {
    queue_.clear();
    channel_.stop();
  }

  bool is_speaking() const { return current_.has_value(); }

private:
  /// Whether the sound of `line` is to be had from `synthesis_`. If not, it sees that it will be.
  bool prepare(const SpokenLine& line);
  void begin_next();

  LineQueue queue_;
  std::launch launch_;
  std::future<Sound> synthesis_;
  std::uint32_t synthesised_serial_ = 0;
  std::optional<SpokenLine> current_;
  AlBuffer speech_;
  Channel channel_;
};

}  // namespace zombs
