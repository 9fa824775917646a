#include "actors/io/audio_mixer/openal/openal_output.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <utility>

#include "actors/io/audio_mixer/openal/speech.hpp"

namespace zombs::audio_mixer {
namespace {

/// What is left at 5 kHz behind a wall. The filter's slope then starts at about 700 Hz.
constexpr float muffled_treble = 0.02F;
constexpr float reverb_gain = 0.6F;
/// Retuning the reverb is costly, so it waits for a room that differs by this much.
constexpr float reverb_step_seconds = 0.15F;

void set_low_pass(const AlFilter& filter, float gain, float muffling) {
  alFilterf(filter.id(), AL_LOWPASS_GAIN, std::clamp(gain, 0.0F, 1.0F));
  alFilterf(filter.id(), AL_LOWPASS_GAINHF, std::pow(muffled_treble, muffling));
}

}  // namespace

/// One of OpenAL's sources.
class OpenAlOutput::Source final : public Channel {
public:
  explicit Source(OpenAlOutput& output) : output_(output) {
    alSourcef(source_.id(), AL_ROLLOFF_FACTOR, 0);
  }

  bool load(const SoundRules& sound, float pitch, bool loops) override {
    bus::Random& random = output_.random_;
    const AlBuffer* take = output_.bank_.choose(sound.files, random);
    if (take == nullptr) return false;
    pitch *= random.between(1 - sound.pitch_spread, 1 + sound.pitch_spread);
    // A room was sounding before anyone came in, but music has a beginning.
    const bool starts_anywhere = loops && sound.group != SoundGroup::music;
    attach(*take, loops, pitch, starts_anywhere ? random.between(0, 0.9F) : 0);
    return true;
  }

  void load(const SpokenLine& /*line*/) override {
    stop();
    attach(speech_.emplace(buffer_of(output_.synthesis_.get())), false, 1, 0);
  }

  /// A change of muffling takes several calls, so that a corner is turned gradually.
  void place(const std::optional<Vec3>& position, const Reception& reception) override {
    constexpr float muffling_step = 0.12F;
    const float wanted = reception.muffled ? 1 : 0;
    const float last = muffling_.value_or(wanted);
    const float muffling = std::clamp(wanted, last - muffling_step, last + muffling_step);
    muffling_ = muffling;
    output_.route(source_, reception, muffling);

    const Vec3 point = position.value_or(Vec3(0));
    alSourcei(source_.id(), AL_SOURCE_RELATIVE, position ? AL_FALSE : AL_TRUE);
    alSource3f(source_.id(), AL_POSITION, point.x, point.y, point.z);
  }

  void set_gain(float gain) override { alSourcef(source_.id(), AL_GAIN, gain); }

  void play() override {
    alSourcePlay(source_.id());
    is_paused_ = false;
  }

  void pause() override {
    alSourcePause(source_.id());
    is_paused_ = is_busy();
  }

  void resume() override {
    if (is_paused_) play();
  }

  /// It also lets go of the buffer, which can then be deleted.
  void stop() override {
    alSourceStop(source_.id());
    alSourcei(source_.id(), AL_BUFFER, 0);
    is_paused_ = false;
  }

  bool is_busy() const override {
    ALint state = AL_STOPPED;
    alGetSourcei(source_.id(), AL_SOURCE_STATE, &state);
    return state == AL_PLAYING || state == AL_PAUSED;
  }

private:
  /// `start_share` is how far into the buffer it starts, from 0 up to 1.
  void attach(const AlBuffer& buffer, bool loops, float pitch, float start_share) {
    stop();
    muffling_.reset();
    ALint bytes = 0;
    alGetBufferi(buffer.id(), AL_SIZE, &bytes);
    alSourcei(source_.id(), AL_BUFFER, static_cast<ALint>(buffer.id()));
    alSourcei(source_.id(), AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    alSourcef(source_.id(), AL_PITCH, pitch);
    alSourcei(source_.id(), AL_BYTE_OFFSET, static_cast<ALint>(start_share * bytes));
  }

  OpenAlOutput& output_;
  std::optional<AlBuffer> speech_;  ///< It comes before the source, which holds on to it.
  AlSource source_;
  std::optional<float> muffling_;  ///< None until it has been placed.
  bool is_paused_ = false;
};

Mixer::OpenOutput OpenAlOutput::opener(const assets::AssetFolders& assets, OpenDevice open_device) {
  AudioDevice::configure_library(assets.shipped() / "openal");
  return [assets, open = std::move(open_device)]() -> std::unique_ptr<SoundOutput> {
    std::optional<AudioDevice> device = open();
    if (!device) return nullptr;
    // A loopback device has no clock to keep up with, and its mix should be the same each time.
    const std::launch synthesis =
        device->is_loopback() ? std::launch::deferred : std::launch::async;
    return std::make_unique<OpenAlOutput>(*std::move(device), assets, synthesis);
  };
}

OpenAlOutput::OpenAlOutput(AudioDevice device, assets::AssetFolders assets, std::launch synthesis)
    : device_(std::move(device)), bank_(std::move(assets)), launch_(synthesis) {
  alDistanceModel(AL_NONE);  // Acoustics has done that, to know which voice is least audible.
  alFilteri(filter_.id(), AL_FILTER_TYPE, AL_FILTER_LOWPASS);
  alEffecti(reverb_.id(), AL_EFFECT_TYPE, AL_EFFECT_REVERB);
  alEffectf(reverb_.id(), AL_REVERB_GAIN, reverb_gain);
  alEffectf(reverb_.id(), AL_REVERB_GAINHF, 0.7F);
  alEffectf(reverb_.id(), AL_REVERB_DECAY_HFRATIO, 0.7F);
  alEffectf(reverb_.id(), AL_REVERB_REFLECTIONS_GAIN, 0.5F);
}

std::unique_ptr<Channel> OpenAlOutput::open_channel() {
  return std::make_unique<Source>(*this);
}

void OpenAlOutput::update(Ticks /*now*/, const Acoustics& acoustics) {
  const auto& [player, position, forward, up] = acoustics.listener();
  const std::array orientation{forward.x, forward.y, forward.z, up.x, up.y, up.z};
  alListener3f(AL_POSITION, position.x, position.y, position.z);
  alListenerfv(AL_ORIENTATION, orientation.data());

  const float seconds = acoustics.reverb_seconds();
  if (std::abs(seconds - reverb_seconds_) < reverb_step_seconds) return;
  reverb_seconds_ = seconds;
  alEffectf(reverb_.id(), AL_REVERB_DECAY_TIME,
            std::clamp(seconds, AL_REVERB_MIN_DECAY_TIME, AL_REVERB_MAX_DECAY_TIME));
  alAuxiliaryEffectSloti(reverb_slot_.id(), AL_EFFECTSLOT_EFFECT, static_cast<ALint>(reverb_.id()));
}

bool OpenAlOutput::prepare(const SpokenLine& line) {
  const auto is_under_way = [&] {
    return synthesis_.valid() &&
           synthesis_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
  };
  // Even work that is no longer wanted is left to finish, since dropping its future would wait.
  if (is_under_way()) return false;
  if (synthesis_.valid() && synthesised_serial_ == line.serial) return true;
  synthesis_ = std::async(launch_, synthesise, line.utterance);
  synthesised_serial_ = line.serial;
  return !is_under_way();
}

void OpenAlOutput::route(const AlSource& source, const Reception& reception, float muffling) const {
  // A source copies a filter's settings when it is given it, so one filter serves them all.
  const auto filter = static_cast<ALint>(filter_.id());
  set_low_pass(filter_, reception.direct, muffling);
  alSourcei(source.id(), AL_DIRECT_FILTER, filter);
  set_low_pass(filter_, reception.echo, muffling);
  alSource3i(source.id(), AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(reverb_slot_.id()), 0,
             filter);
}

}  // namespace zombs::audio_mixer
