#include "actors/io/audio_mixer/voices.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::audio_mixer {
namespace {

constexpr float gain_under_speech = 0.6F;
/// Under speech, all else together is held to the loudness of one cue of this gain. Otherwise a
/// horde would drive the limiter, and the words would go down with it.
constexpr float most_noise_under_speech = 0.5F;
constexpr float duck_seconds = 0.12F;
constexpr float recovery_seconds = 1.5F;

bool is_same_loop(const CueRequest& one, const CueRequest& other) {
  return one.loop && one.loop == other.loop && one.cue.sound == other.cue.sound;
}

}  // namespace

void Voices::Playback::receive(const Acoustics& acoustics) {
  // Music and the like have no range, and are heard the same from anywhere.
  if (sound->range == 0) request.position.reset();
  const float volume = request.loop ? 1 : request.volume;
  reception =
      acoustics.receive({sound->gain * volume, sound->range, sound->echo}, request.position);
}

/// What has no place is the music, the ambience or the listener's own doing, and would be missed
/// however quiet it is.
float Voices::Playback::priority() const {
  constexpr float own_priority = 8;
  return reception.direct * (request.position ? 1 : own_priority);
}

SoundDecision Voices::Playback::decision(std::optional<SkipReason> skipped) const {
  if (sound == nullptr) return {request.cue.sound, request.cause, SkipReason::unknown_sound};
  return {sound->files, request.cause, skipped};
}

Voices::Voices(SoundOutput& output, const SoundTable& sounds)
    : output_(output), sounds_(sounds), voices_(count) {
  for (Voice& voice : voices_) voice.channel = output.open_channel();
}

void Voices::play(std::span<const CueRequest> cues, const WorldSnapshot& world,
                  const Acoustics& acoustics, bool under_speech,
                  std::vector<SoundDecision>& decisions) {
  const Ticks last_tick = std::exchange(last_tick_, world.tick);
  const float seconds = static_cast<float>(std::max(world.tick - last_tick, 0)) * tick_seconds;
  for (Voice& voice : voices_) {
    if (voice.is_busy && voice.request.loop) fade_loop(voice, cues, seconds);
    if (voice.is_busy) refresh(voice, world, acoustics);
  }
  start_loudest(cues, acoustics, decisions);
  duck(under_speech, seconds);
}

SoundDecision Voices::play_one(const CueRequest& request, const Acoustics& acoustics) {
  const Playback playback = playback_of(request, acoustics);
  return playback.decision(playback.reception.direct > 0 ? start(playback) : SkipReason::inaudible);
}

void Voices::pause() {
  for (Voice& voice : voices_) {
    if (voice.is_busy && voice.request.loop) voice.channel->pause();
  }
}

void Voices::leave_floor() {
  for (Voice& voice : voices_) {
    voice.request.mouth = {};
    if (!voice.is_busy || !voice.request.position) continue;
    voice.request.position.reset();
    voice.channel->place(std::nullopt, voice.reception);
    if (voice.request.loop) voice.channel->stop();
  }
}

void Voices::refresh(Voice& voice, const WorldSnapshot& world, const Acoustics& acoustics) {
  voice.channel->resume();
  voice.is_busy = voice.channel->is_busy();
  if (!voice.is_busy) return;
  const Character* character = levels::find_character(world, voice.request.mouth);
  if (character != nullptr && character->is_player() && character->is_alive() &&
      voice.request.cry == Cry::death) {
    // The last life's cry must neither follow a respawned player nor silence them.
    voice.request.mouth = {};
    return;
  }
  if (!voice.request.position) return;
  if (character != nullptr) voice.request.position = acoustics.head_position(*character);
  voice.receive(acoustics);
  voice.channel->place(voice.request.position, voice.reception);
}

void Voices::fade_loop(Voice& voice, std::span<const CueRequest> cues, float seconds) {
  const auto cue = std::find_if(cues.begin(), cues.end(), [&](const CueRequest& each) {
    return is_same_loop(each, voice.request);
  });
  const bool is_wanted = cue != cues.end();
  if (is_wanted && voice.sound->range > 0) voice.request.position = cue->position;
  // The gain that it was last given has had time to take effect, so stopping makes no click.
  if (!is_wanted && voice.fade <= 0) return voice.channel->stop();
  const float step = seconds / voice.sound->fade_seconds;
  voice.fade = std::clamp(is_wanted ? cue->volume : 0, voice.fade - step, voice.fade + step);
}

/// Files are read only if there is a choice, or else not until the sound is audible.
const SoundRules* Voices::sound_for(const Cue& cue) const {
  const SoundRules* own = sounds_.find(cue.sound);
  if (cue.fallbacks.empty() || (own != nullptr && output_.can_play(*own))) return own;
  for (const std::string_view name : cue.fallbacks) {
    const SoundRules* other = sounds_.find(name);
    if (other != nullptr && output_.can_play(*other)) return other;
  }
  return own;
}

Voices::Playback Voices::playback_of(const CueRequest& request, const Acoustics& acoustics) const {
  Playback playback{request, sound_for(request.cue)};
  if (playback.sound != nullptr) playback.receive(acoustics);
  return playback;
}

void Voices::start_loudest(std::span<const CueRequest> cues, const Acoustics& acoustics,
                           std::vector<SoundDecision>& decisions) {
  const auto note = [&](const Playback& playback, std::optional<SkipReason> skipped) {
    const bool has_begun = !skipped || skipped == SkipReason::muted;
    if (has_begun || !playback.request.loop) decisions.push_back(playback.decision(skipped));
  };
  std::vector<Playback> audible;
  for (const CueRequest& request : cues) {
    if (request.cue.is_silent()) continue;
    if (Playback playback = playback_of(request, acoustics); playback.reception.direct > 0) {
      audible.push_back(std::move(playback));
    } else {
      note(playback, SkipReason::inaudible);
    }
  }
  // The loudest go first, so that no sound starts only to lose its voice in the same tick.
  std::stable_sort(audible.begin(), audible.end(), [](const auto& one, const auto& other) {
    return one.priority() > other.priority();
  });
  // Only so many are tried, but the copies of a sound beyond its own limit must not use those up.
  std::map<const SoundRules*, std::uint32_t> copies;
  std::size_t tried = 0;
  for (const Playback& playback : audible) {
    const std::uint32_t most = playback.sound->most_at_once;
    const bool is_one_too_many = most > 0 && ++copies[playback.sound] > most;
    note(playback, !is_one_too_many && ++tried <= count ? start(playback) : SkipReason::too_many);
  }
}

std::variant<Voices::Voice*, SkipReason> Voices::voice_for(const Playback& playback) {
  const CueRequest& request = playback.request;
  Voice* weakest = nullptr;
  const auto plays_it = [&](const Voice& voice) {
    return voice.is_busy && voice.sound == playback.sound;
  };
  // A sound that has all the voices that it may have takes one only from itself. It must be far
  // louder to do so, or hundreds of bodies that land would cut each other short.
  const std::uint32_t most = playback.sound->most_at_once;
  const bool is_at_limit =
      most > 0 && std::cmp_greater_equal(std::ranges::count_if(voices_, plays_it), most);
  float weakest_priority = playback.priority() / (is_at_limit ? 2 : 1);
  for (Voice& voice : voices_) {
    const float priority = voice.is_busy ? voice.priority() : 0;
    if (priority < weakest_priority && (!is_at_limit || plays_it(voice))) {
      weakest = &voice;
      weakest_priority = priority;
    }
    if (!voice.is_busy) continue;
    if (is_same_loop(voice.request, request)) return SkipReason::source_busy;
    if (request.mouth && voice.request.mouth == request.mouth) {
      // A sound that began again would stutter.
      if (request.cry <= voice.request.cry || playback.sound == voice.sound)
        return SkipReason::source_busy;
      return &voice;
    }
  }
  if (weakest == nullptr) return SkipReason::too_many;
  return weakest;
}

std::optional<SkipReason> Voices::start(const Playback& playback) {
  const std::variant<Voice*, SkipReason> found = voice_for(playback);
  if (const auto* reason = std::get_if<SkipReason>(&found)) return *reason;
  Voice& voice = *std::get<Voice*>(found);
  const auto& [request, sound, reception] = playback;
  if (!voice.channel->load(*sound, request.cue.pitch, request.loop.has_value()))
    return SkipReason::no_file;
  static_cast<Playback&>(voice) = playback;
  voice.is_busy = true;
  voice.fade = request.loop ? 0 : 1;
  voice.channel->place(request.position, reception);
  voice.channel->set_gain(gain_of(voice));
  voice.channel->play();
  // A muted sound runs all the same, so that it is there when the volume is turned up.
  return volume_of(*sound) > 0 ? std::nullopt : std::optional(SkipReason::muted);
}

void Voices::duck(bool under_speech, float seconds) {
  float power = 0;
  for (const Voice& voice : voices_) {
    const float gain =
        voice.is_busy ? voice.fade * (voice.reception.direct + voice.reception.echo / 2) : 0;
    power += gain * gain;
  }
  const float noise = std::max(std::sqrt(power), most_noise_under_speech / gain_under_speech);
  ducking_ = std::clamp(under_speech ? most_noise_under_speech / noise : 1,
                        ducking_ - seconds / duck_seconds, ducking_ + seconds / recovery_seconds);
  for (const Voice& voice : voices_) {
    if (voice.is_busy) voice.channel->set_gain(gain_of(voice));
  }
}

float Voices::volume_of(const SoundRules& sound) const {
  return loudness_.gain_of(sound.group == SoundGroup::music      ? &Loudness::music
                           : sound.group == SoundGroup::ambience ? &Loudness::ambience
                                                                 : &Loudness::effects);
}

float Voices::gain_of(const Voice& voice) const {
  return voice.fade * ducking_ * volume_of(*voice.sound);
}

}  // namespace zombs::audio_mixer
