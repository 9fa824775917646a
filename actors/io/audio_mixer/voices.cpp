#include "actors/io/audio_mixer/voices.hpp"

#include <algorithm>
#include <cmath>

#include "levels/physics/queries.hpp"

namespace zombs {
namespace {

constexpr float gain_under_speech = 0.6F;
/// Under speech, all else together is held to the loudness of one cue of this gain. Otherwise a
/// horde would drive the limiter, and the words would go down with it.
constexpr float most_din_under_speech = 0.5F;
constexpr float duck_seconds = 0.12F;
constexpr float recovery_seconds = 1.5F;

/// How hard a sound holds on to a voice. What has no place is the music, the ambience or the
/// listener's own doing, and would be missed however quiet it is.
float claim_of(const Emission& emission, const Reception& reception) {
  constexpr float own_priority = 8;
  return reception.direct * (emission.position ? 1 : own_priority);
}

bool is_same_loop(const Emission& one, const Emission& other) {
  return one.cue == other.cue && one.loop == other.loop && spec_of(one.cue).is_loop();
}

}  // namespace

Voices::Voices(const AssetFolders& assets, const Auditorium& auditorium) : bank_(assets) {
  voices_.reserve(count);
  while (voices_.size() < count) voices_.push_back({Channel(auditorium)});
}

void Voices::play(std::span<const Emission> cues, const WorldSnapshot& world,
                  const Acoustics& acoustics, bool under_speech) {
  const Ticks last_tick = std::exchange(last_tick_, world.tick);
  const float seconds = static_cast<float>(std::max(world.tick - last_tick, 0)) * tick_seconds;
  for (Voice& voice : voices_) {
    if (voice.is_busy && spec_of(voice.emission.cue).is_loop()) fade_loop(voice, cues, seconds);
    if (voice.is_busy) refresh(voice, world, acoustics);
  }
  start_loudest(cues, acoustics);
  duck(under_speech, seconds);
}

void Voices::pause() {
  for (Voice& voice : voices_) {
    if (voice.is_busy && spec_of(voice.emission.cue).is_loop()) voice.channel.pause();
  }
}

void Voices::leave_floor() {
  for (Voice& voice : voices_) {
    voice.emission.mouth = {};
    if (!voice.is_busy || !voice.emission.position) continue;
    voice.emission.position.reset();
    voice.channel.place(std::nullopt, voice.reception);
    if (spec_of(voice.emission.cue).is_loop()) voice.channel.stop();
  }
}

void Voices::refresh(Voice& voice, const WorldSnapshot& world, const Acoustics& acoustics) {
  if (voice.channel.is_paused()) voice.channel.play();
  voice.is_busy = voice.channel.is_busy();
  if (!voice.is_busy) return;
  const Character* character = find_character(world, voice.emission.mouth);
  if (character != nullptr && character->is_alive() && voice.emission.cue == Cue::player_dies) {
    // The last life's cry must neither follow a respawned player nor silence them.
    voice.emission.mouth = {};
    return;
  }
  if (!voice.emission.position) return;
  if (character != nullptr) voice.emission.position = acoustics.head_position(*character);
  voice.reception = acoustics.receive(voice.emission);
  voice.channel.place(voice.emission.position, voice.reception);
}

void Voices::fade_loop(Voice& voice, std::span<const Emission> cues, float seconds) {
  const auto cue = std::find_if(cues.begin(), cues.end(), [&](const Emission& each) {
    return is_same_loop(each, voice.emission);
  });
  const bool is_wanted = cue != cues.end();
  if (is_wanted) voice.emission.position = cue->position;
  // The gain that it was last given has had time to take effect, so stopping makes no click.
  if (!is_wanted && voice.fade <= 0) return voice.channel.stop();
  const float step = seconds / spec_of(voice.emission.cue).fade_seconds;
  voice.fade = std::clamp(is_wanted ? cue->volume : 0, voice.fade - step, voice.fade + step);
}

void Voices::start_loudest(std::span<const Emission> cues, const Acoustics& acoustics) {
  struct Candidate {
    Emission emission;
    Reception reception;
  };
  std::vector<Candidate> audible;
  for (Emission cue : cues) {
    if (spec_of(cue.cue).is_loop()) cue.volume = 1;
    const Reception reception = acoustics.receive(cue);
    if (reception.direct > 0) audible.push_back({cue, reception});
  }
  // Loudest first, so that no voice starts only to be taken in the same breath.
  std::stable_sort(audible.begin(), audible.end(), [](const auto& one, const auto& other) {
    return claim_of(one.emission, one.reception) > claim_of(other.emission, other.reception);
  });
  audible.resize(std::min(audible.size(), count));
  for (const auto& [emission, reception] : audible) {
    if (Voice* voice = voice_for(emission, reception)) start(*voice, emission, reception);
  }
}

Voices::Voice* Voices::voice_for(const Emission& emission, const Reception& reception) {
  Voice* weakest = nullptr;
  float weakest_claim = claim_of(emission, reception);
  for (Voice& voice : voices_) {
    const float claim = voice.is_busy ? claim_of(voice.emission, voice.reception) : 0;
    if (claim < weakest_claim) {
      weakest = &voice;
      weakest_claim = claim;
    }
    if (!voice.is_busy) continue;
    if (is_same_loop(voice.emission, emission)) return nullptr;
    if (emission.mouth && voice.emission.mouth == emission.mouth) {
      return emission.cue > voice.emission.cue ? &voice : nullptr;
    }
  }
  return weakest;
}

void Voices::start(Voice& voice, const Emission& emission, const Reception& reception) {
  const AlBuffer* take = bank_.choose(emission.cue, random_);
  if (take == nullptr) return;
  const CueSpec& spec = spec_of(emission.cue);
  voice.is_busy = true;
  voice.emission = emission;
  voice.reception = reception;
  voice.fade = spec.is_loop() ? 0 : 1;

  Rendition rendition{random_.between(1 - spec.pitch_spread, 1 + spec.pitch_spread),
                      spec.is_loop()};
  // A room was sounding before anyone came in, but music has a beginning.
  if (spec.is_loop() && !is_music(emission.cue)) rendition.start_share = random_.between(0, 0.9F);
  voice.channel.load(*take, rendition);
  voice.channel.place(emission.position, reception);
  voice.channel.set_gain(gain_of(voice));
  voice.channel.play();
}

void Voices::duck(bool under_speech, float seconds) {
  float power = 0;
  for (const Voice& voice : voices_) {
    const float gain =
        voice.is_busy ? voice.fade * (voice.reception.direct + voice.reception.echo / 2) : 0;
    power += gain * gain;
  }
  const float din = std::max(std::sqrt(power), most_din_under_speech / gain_under_speech);
  ducking_ = std::clamp(under_speech ? most_din_under_speech / din : 1,
                        ducking_ - seconds / duck_seconds, ducking_ + seconds / recovery_seconds);
  for (const Voice& voice : voices_) {
    if (voice.is_busy) voice.channel.set_gain(gain_of(voice));
  }
}

float Voices::gain_of(const Voice& voice) const {
  const Cue cue = voice.emission.cue;
  const auto kind = is_music(cue)      ? &Loudness::music
                    : is_ambience(cue) ? &Loudness::ambience
                                       : &Loudness::effects;
  return voice.fade * ducking_ * loudness_.gain_of(kind);
}

}  // namespace zombs
