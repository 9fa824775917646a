#include "actors/io/audio_mixer/speech_player.hpp"

#include <string_view>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::audio_mixer {
namespace {

/// What `SoundPlayed` and `SoundSkipped` call any line. Its words are in its cause.
constexpr std::string_view speech_name = "speech";
constexpr Falloff thought_falloff{.gain = 0.8F, .range_metres = 0, .echo = 0.05F};
/// Farther than a real voice, so that a follower who has fallen behind is still understood.
constexpr Falloff talk_falloff{.gain = 0.8F, .range_metres = 100, .echo = 0.3F};

}  // namespace

SpeechPlayer::SpeechPlayer(levels::Floors floors, const Rules& rules, SoundOutput& output)
    : queue_(std::move(floors), rules), output_(output), channel_(output.open_channel()) {}

void SpeechPlayer::update(std::span<const Envelope> events, const WorldSnapshot& world,
                          const Acoustics& acoustics, std::vector<SoundDecision>& decisions) {
  for (const Envelope& event : events) {
    if (!queue_.hear(event, world, acoustics.listener().player)) channel_->stop();
  }
  if (!channel_->is_busy()) current_.reset();
  if (world.staging.is_in_scene()) queue_.hold_narration(world.tick);

  const SpokenLine* next = queue_.next(world.tick);
  for (const SpokenLine& line : queue_.take_dropped())
    decisions.push_back({speech_name, line.cause, SkipReason::outdated});
  const bool begins = next != nullptr && output_.prepare(*next) &&
                      (!current_ || (next->is_talk() && !current_->is_talk()));
  if (begins) begin_next(decisions);
  if (!current_) return;

  const Character* speaker = levels::find_character(world, current_->mouth);
  const std::optional<Vec3> mouth =
      speaker != nullptr ? acoustics.place_of(*speaker) : std::nullopt;
  channel_->place(mouth,
                  acoustics.receive(current_->is_talk() ? talk_falloff : thought_falloff, mouth));
  begins ? channel_->play() : channel_->resume();
}

void SpeechPlayer::set_gain(float gain) {
  gain_ = gain;
  channel_->set_gain(gain);
}

void SpeechPlayer::stop() {
  queue_.clear();
  channel_->stop();
}

void SpeechPlayer::begin_next(std::vector<SoundDecision>& decisions) {
  SpokenLine line = queue_.take();
  channel_->load(line);
  decisions.push_back(
      {speech_name, line.cause, gain_ > 0 ? std::nullopt : std::optional(SkipReason::muted)});
  if (std::optional<SpokenLine> cut_short = std::exchange(current_, std::move(line)))
    queue_.put_back(*std::move(cut_short));
}

}  // namespace zombs::audio_mixer
