#include "actors/io/audio_mixer/sound_output.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace zombs::audio_mixer {
namespace {

class SilentChannel final : public Channel {
public:
  explicit SilentChannel(const std::int64_t& ticks_passed) : now_(ticks_passed) {}

  bool load(const SoundRules& sound, float pitch, bool loops) override {
    length_ = loops ? std::numeric_limits<Ticks>::max() : ticks_of(sound.seconds / pitch);
    return true;
  }

  void load(const SpokenLine& line) override {
    constexpr float seconds_per_letter = 0.07F;
    const float seconds = seconds_per_letter * static_cast<float>(line.utterance.text.size());
    length_ = ticks_of(std::min(seconds, line.utterance.most_seconds.value_or(seconds)));
  }

  void place(const std::optional<Vec3>& /*position*/, const Reception& /*reception*/) override {}
  void set_gain(float /*gain*/) override {}

  void play() override { ends_at_ = now_ + length_; }
  // No ticks pass in a pause.
  void pause() override {}
  void resume() override {}
  void stop() override { ends_at_ = now_; }
  bool is_busy() const override { return now_ < ends_at_; }

private:
  static Ticks ticks_of(float seconds) {
    return static_cast<Ticks>(std::ceil(seconds * ticks_per_second));
  }

  const std::int64_t& now_;
  Ticks length_ = 0;
  std::int64_t ends_at_ = 0;
};

}  // namespace

std::unique_ptr<Channel> SilentOutput::open_channel() {
  return std::make_unique<SilentChannel>(ticks_passed_);
}

void SilentOutput::update(Ticks now, const Acoustics& /*acoustics*/) {
  ticks_passed_ += std::max(now - std::exchange(last_tick_, now), 0);
}

}  // namespace zombs::audio_mixer
