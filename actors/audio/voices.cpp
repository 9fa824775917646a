#include "actors/audio/voices.hpp"

#include <algorithm>
#include <cmath>

#include "levels/queries.hpp"

namespace zombs {
namespace {

/// What is left at 5 kHz behind a wall. The filter's slope then starts at about 700 Hz.
constexpr float muffled_treble = 0.02F;
constexpr float muffling_per_update = 0.12F;
constexpr float reverb_gain = 0.6F;
/// Retuning the reverb is costly, so it waits for a room that differs by this much.
constexpr float reverb_step_seconds = 0.15F;

void set_low_pass(const AlFilter& filter, float gain, float muffling) {
  alFilterf(filter.id(), AL_LOWPASS_GAIN, std::clamp(gain, 0.0F, 1.0F));
  alFilterf(filter.id(), AL_LOWPASS_GAINHF, std::pow(muffled_treble, muffling));
}

}  // namespace

Voices::Voices(const AssetFolders& assets) : bank_(assets), voices_(count) {
  alDistanceModel(AL_NONE);  // Acoustics has done that, to know which voice is least audible.
  alFilteri(filter_.id(), AL_FILTER_TYPE, AL_FILTER_LOWPASS);
  alEffecti(reverb_.id(), AL_EFFECT_TYPE, AL_EFFECT_REVERB);
  alEffectf(reverb_.id(), AL_REVERB_GAIN, reverb_gain);
  alEffectf(reverb_.id(), AL_REVERB_GAINHF, 0.7F);
  alEffectf(reverb_.id(), AL_REVERB_DECAY_HFRATIO, 0.7F);
  alEffectf(reverb_.id(), AL_REVERB_REFLECTIONS_GAIN, 0.5F);
  for (const Voice& voice : voices_) alSourcef(voice.source.id(), AL_ROLLOFF_FACTOR, 0);
}

void Voices::play(std::span<const Emission> cues, const WorldSnapshot& world,
                  const Acoustics& acoustics) {
  place_listener(acoustics);
  for (Voice& voice : voices_) {
    if (!voice.is_busy) continue;
    const auto is_same_loop = [&](const Emission& cue) { return cue.loop == voice.emission.loop; };
    if (voice.emission.loop != 0 && std::none_of(cues.begin(), cues.end(), is_same_loop)) {
      alSourceStop(voice.source.id());
    }
    refresh(voice, world, acoustics);
  }

  // Loudest first, so that no voice starts only to be taken in the same breath.
  std::vector<std::pair<Reception, const Emission*>> audible;
  for (const Emission& cue : cues) {
    const Reception reception = acoustics.receive(cue);
    if (reception.direct > 0) audible.emplace_back(reception, &cue);
  }
  std::sort(audible.begin(), audible.end(), [](const auto& one, const auto& other) {
    return one.first.direct > other.first.direct;
  });
  audible.resize(std::min(audible.size(), count));
  for (const auto& [reception, cue] : audible) {
    if (Voice* voice = voice_for(*cue, reception.direct)) start(*voice, *cue, reception);
  }
}

void Voices::place_listener(const Acoustics& acoustics) {
  const auto& [position, forward, up] = acoustics.ears();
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

void Voices::refresh(Voice& voice, const WorldSnapshot& world, const Acoustics& acoustics) {
  ALint state = AL_STOPPED;
  alGetSourcei(voice.source.id(), AL_SOURCE_STATE, &state);
  voice.is_busy = state == AL_PLAYING;
  if (!voice.is_busy) return;
  const Figure* figure = find_figure(world, voice.emission.mouth);
  if (figure != nullptr && figure->is_alive() && voice.emission.cue == Cue::player_dies) {
    // The last life's cry must neither follow a respawned player nor silence them.
    voice.emission.mouth = {};
    return;
  }
  if (!voice.emission.position) return;
  if (figure != nullptr) voice.emission.position = head_position(*figure);
  voice.reception = acoustics.receive(voice.emission);
  const float change = voice.reception.muffled ? muffling_per_update : -muffling_per_update;
  voice.muffling = std::clamp(voice.muffling + change, 0.0F, 1.0F);
  apply(voice);
}

Voices::Voice* Voices::voice_for(const Emission& emission, float audibility) {
  const auto claim_of = [](const Voice& voice) {
    return voice.is_busy ? voice.reception.direct : 0;
  };
  Voice* weakest = &voices_.front();
  for (Voice& voice : voices_) {
    if (claim_of(voice) < claim_of(*weakest)) weakest = &voice;
    if (!voice.is_busy) continue;
    if (emission.loop != 0 && voice.emission.loop == emission.loop) return nullptr;
    if (emission.mouth && voice.emission.mouth == emission.mouth) {
      return emission.cue > voice.emission.cue ? &voice : nullptr;
    }
  }
  return claim_of(*weakest) < audibility ? weakest : nullptr;
}

void Voices::start(Voice& voice, const Emission& emission, const Reception& reception) {
  const AlBuffer* take = bank_.choose(emission.cue, random_);
  if (take == nullptr) return;
  voice.is_busy = true;
  voice.emission = emission;
  voice.reception = reception;
  voice.muffling = reception.muffled ? 1 : 0;

  const ALuint source = voice.source.id();
  const float spread = spec_of(emission.cue).pitch_spread;
  alSourceStop(source);
  alSourcei(source, AL_BUFFER, static_cast<ALint>(take->id()));
  alSourcei(source, AL_LOOPING, emission.loop != 0 ? AL_TRUE : AL_FALSE);
  alSourcei(source, AL_SOURCE_RELATIVE, emission.position ? AL_FALSE : AL_TRUE);
  alSourcef(source, AL_PITCH, random_.between(1 - spread, 1 + spread));
  apply(voice);
  alSourcePlay(source);
}

void Voices::apply(const Voice& voice) const {
  const ALuint source = voice.source.id();
  const Vec3 position = voice.emission.position.value_or(Vec3(0));
  alSource3f(source, AL_POSITION, position.x, position.y, position.z);
  // A source copies a filter's settings when it is given it, so one filter serves them all.
  const auto filter = static_cast<ALint>(filter_.id());
  set_low_pass(filter_, voice.reception.direct, voice.muffling);
  alSourcei(source, AL_DIRECT_FILTER, filter);
  set_low_pass(filter_, voice.reception.echo, voice.muffling);
  alSource3i(source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(reverb_slot_.id()), 0, filter);
}

}  // namespace zombs
