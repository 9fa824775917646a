#include "actors/io/audio_mixer/voices.hpp"

#include <algorithm>
#include <cmath>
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

/// Which sound keeps its voice when they run out. What has no place is the music, the ambience or
/// the listener's own doing, and would be missed however quiet it is.
float priority_of(const CueRequest& request, const Reception& reception) {
  constexpr float own_priority = 8;
  return reception.direct * (request.position ? 1 : own_priority);
}

bool is_same_loop(const CueRequest& one, const CueRequest& other) {
  return one.cue == other.cue && one.loop == other.loop && one.is_loop() && other.is_loop();
}

SoundDecision decision_on(const CueRequest& request, std::optional<SkipReason> skipped) {
  return {spec_of(request.cue).sound, request.cause, skipped};
}

}  // namespace

Voices::Voices(SoundOutput& output) : voices_(count) {
  for (Voice& voice : voices_) voice.channel = output.open_channel();
}

void Voices::play(std::span<const CueRequest> cues, const WorldSnapshot& world,
                  const Acoustics& acoustics, bool under_speech,
                  std::vector<SoundDecision>& decisions) {
  const Ticks last_tick = std::exchange(last_tick_, world.tick);
  const float seconds = static_cast<float>(std::max(world.tick - last_tick, 0)) * tick_seconds;
  for (Voice& voice : voices_) {
    if (voice.is_busy && voice.request.is_loop()) fade_loop(voice, cues, seconds);
    if (voice.is_busy) refresh(voice, world, acoustics);
  }
  start_loudest(cues, acoustics, decisions);
  duck(under_speech, seconds);
}

SoundDecision Voices::play_one(const CueRequest& request, const Acoustics& acoustics) {
  const Reception reception = acoustics.receive(request);
  return decision_on(request,
                     reception.direct > 0 ? start(request, reception) : SkipReason::inaudible);
}

void Voices::pause() {
  for (Voice& voice : voices_) {
    if (voice.is_busy && voice.request.is_loop()) voice.channel->pause();
  }
}

void Voices::leave_floor() {
  for (Voice& voice : voices_) {
    voice.request.mouth = {};
    if (!voice.is_busy || !voice.request.position) continue;
    voice.request.position.reset();
    voice.channel->place(std::nullopt, voice.reception);
    if (voice.request.is_loop()) voice.channel->stop();
  }
}

void Voices::refresh(Voice& voice, const WorldSnapshot& world, const Acoustics& acoustics) {
  voice.channel->resume();
  voice.is_busy = voice.channel->is_busy();
  if (!voice.is_busy) return;
  const Character* character = levels::find_character(world, voice.request.mouth);
  if (character != nullptr && character->is_alive() && voice.request.cue == Cue::player_dies) {
    // The last life's cry must neither follow a respawned player nor silence them.
    voice.request.mouth = {};
    return;
  }
  if (!voice.request.position) return;
  if (character != nullptr) voice.request.position = acoustics.head_position(*character);
  voice.reception = acoustics.receive(voice.request);
  voice.channel->place(voice.request.position, voice.reception);
}

void Voices::fade_loop(Voice& voice, std::span<const CueRequest> cues, float seconds) {
  const auto cue = std::find_if(cues.begin(), cues.end(), [&](const CueRequest& each) {
    return is_same_loop(each, voice.request);
  });
  const bool is_wanted = cue != cues.end();
  if (is_wanted) voice.request.position = cue->position;
  // The gain that it was last given has had time to take effect, so stopping makes no click.
  if (!is_wanted && voice.fade <= 0) return voice.channel->stop();
  const float step = seconds / spec_of(voice.request.cue).fade_seconds;
  voice.fade = std::clamp(is_wanted ? cue->volume : 0, voice.fade - step, voice.fade + step);
}

void Voices::start_loudest(std::span<const CueRequest> cues, const Acoustics& acoustics,
                           std::vector<SoundDecision>& decisions) {
  struct Candidate {
    CueRequest request;
    Reception reception;
  };
  const auto note = [&](const CueRequest& request, std::optional<SkipReason> skipped) {
    const bool has_begun = !skipped || skipped == SkipReason::muted;
    if (has_begun || !request.is_loop()) decisions.push_back(decision_on(request, skipped));
  };
  std::vector<Candidate> audible;
  for (CueRequest cue : cues) {
    if (cue.is_loop()) cue.volume = 1;
    if (const Reception reception = acoustics.receive(cue); reception.direct > 0) {
      audible.push_back({cue, reception});
    } else {
      note(cue, SkipReason::inaudible);
    }
  }
  // The loudest go first, so that no sound starts only to lose its voice in the same tick.
  std::stable_sort(audible.begin(), audible.end(), [](const auto& one, const auto& other) {
    return priority_of(one.request, one.reception) > priority_of(other.request, other.reception);
  });
  for (std::size_t rank = 0; rank < audible.size(); ++rank) {
    const auto& [request, reception] = audible[rank];
    note(request, rank < count ? start(request, reception) : SkipReason::too_many);
  }
}

std::variant<Voices::Voice*, SkipReason> Voices::voice_for(const CueRequest& request,
                                                           const Reception& reception) {
  Voice* weakest = nullptr;
  float weakest_priority = priority_of(request, reception);
  for (Voice& voice : voices_) {
    const float priority = voice.is_busy ? priority_of(voice.request, voice.reception) : 0;
    if (priority < weakest_priority) {
      weakest = &voice;
      weakest_priority = priority;
    }
    if (!voice.is_busy) continue;
    if (is_same_loop(voice.request, request)) return SkipReason::source_busy;
    if (request.mouth && voice.request.mouth == request.mouth) {
      if (request.cue <= voice.request.cue) return SkipReason::source_busy;
      return &voice;
    }
  }
  if (weakest == nullptr) return SkipReason::too_many;
  return weakest;
}

std::optional<SkipReason> Voices::start(const CueRequest& request, const Reception& reception) {
  const std::variant<Voice*, SkipReason> found = voice_for(request, reception);
  if (const auto* reason = std::get_if<SkipReason>(&found)) return *reason;
  Voice& voice = *std::get<Voice*>(found);
  if (!voice.channel->load(request.cue, request.is_loop())) return SkipReason::no_file;
  voice.is_busy = true;
  voice.request = request;
  voice.reception = reception;
  voice.fade = request.is_loop() ? 0 : 1;
  voice.channel->place(request.position, reception);
  voice.channel->set_gain(gain_of(voice));
  voice.channel->play();
  // A muted sound runs all the same, so that it is there when the volume is turned up.
  return volume_of(request.cue) > 0 ? std::nullopt : std::optional(SkipReason::muted);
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

float Voices::volume_of(Cue cue) const {
  return loudness_.gain_of(is_music(cue)      ? &Loudness::music
                           : is_ambience(cue) ? &Loudness::ambience
                                              : &Loudness::effects);
}

float Voices::gain_of(const Voice& voice) const {
  return voice.fade * ducking_ * volume_of(voice.request.cue);
}

}  // namespace zombs::audio_mixer
