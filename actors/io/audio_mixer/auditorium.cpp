#include "actors/io/audio_mixer/auditorium.hpp"

#include <algorithm>
#include <cmath>

namespace zombs {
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

Auditorium::Auditorium() {
  alDistanceModel(AL_NONE);  // Acoustics has done that, to know which voice is least audible.
  alFilteri(filter_.id(), AL_FILTER_TYPE, AL_FILTER_LOWPASS);
  alEffecti(reverb_.id(), AL_EFFECT_TYPE, AL_EFFECT_REVERB);
  alEffectf(reverb_.id(), AL_REVERB_GAIN, reverb_gain);
  alEffectf(reverb_.id(), AL_REVERB_GAINHF, 0.7F);
  alEffectf(reverb_.id(), AL_REVERB_DECAY_HFRATIO, 0.7F);
  alEffectf(reverb_.id(), AL_REVERB_REFLECTIONS_GAIN, 0.5F);
}

void Auditorium::update(const Acoustics& acoustics) {
  const auto& [listener, position, forward, up] = acoustics.ears();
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

void Auditorium::route(const AlSource& source, const Reception& reception, float muffling) const {
  // A source copies a filter's settings when it is given it, so one filter serves them all.
  const auto filter = static_cast<ALint>(filter_.id());
  set_low_pass(filter_, reception.direct, muffling);
  alSourcei(source.id(), AL_DIRECT_FILTER, filter);
  set_low_pass(filter_, reception.echo, muffling);
  alSource3i(source.id(), AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(reverb_slot_.id()), 0,
             filter);
}

}  // namespace zombs
