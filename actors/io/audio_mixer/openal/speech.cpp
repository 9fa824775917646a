#include "actors/io/audio_mixer/openal/speech.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>

#include <flite/flite.h>

// The voices come with no header.
extern "C" {
cst_voice* register_cmu_us_awb(const char* folder);
cst_voice* register_cmu_us_rms(const char* folder);
cst_voice* register_cmu_us_slt(const char* folder);
void unregister_cmu_us_awb(cst_voice* voice);
void unregister_cmu_us_rms(cst_voice* voice);
void unregister_cmu_us_slt(cst_voice* voice);
}

namespace zombs::audio_mixer {
namespace {

constexpr float speech_rms = 0.14F;
constexpr float speech_peak = 0.95F;
constexpr float most_haste = 1.4F;

using OpenVoice = std::unique_ptr<cst_voice, void (*)(cst_voice*)>;

OpenVoice open_voice(FliteVoice voice) {
  switch (voice) {
    case FliteVoice::awb: return {register_cmu_us_awb(nullptr), unregister_cmu_us_awb};
    case FliteVoice::slt: return {register_cmu_us_slt(nullptr), unregister_cmu_us_slt};
    case FliteVoice::rms: break;
  }
  return {register_cmu_us_rms(nullptr), unregister_cmu_us_rms};
}

assets::Sound run_flite(const std::string& text, const VoiceRules& preset) {
  // flite keeps its voices and its lexicon in global variables.
  static std::mutex flite_mutex;
  const std::lock_guard lock(flite_mutex);
  flite_init();
  const OpenVoice voice = open_voice(preset.flite);
  flite_feat_set_float(voice->features, "int_f0_target_mean", preset.pitch_hz);
  flite_feat_set_float(voice->features, "int_f0_target_stddev", preset.pitch_spread_hz);
  flite_feat_set_float(voice->features, "duration_stretch", preset.slowness);
  const std::unique_ptr<cst_wave, void (*)(cst_wave*)> wave(
      flite_text_to_wave(text.c_str(), voice.get()), delete_wave);
  if (!wave) return {.rate_hz = 1};
  return {static_cast<int>(static_cast<float>(wave->sample_rate) * preset.playback), 1,
          std::vector<float>(wave->samples, wave->samples + wave->num_samples)};
}

void level_loudness(assets::Sound& speech) {
  float energy = 1;
  float peak = 1;
  for (const float sample : speech.samples) {
    energy += sample * sample;
    peak = std::max(peak, std::abs(sample));
  }
  const float rms = std::sqrt(energy / static_cast<float>(speech.samples.size() + 1));
  const float gain = std::min(speech_rms / rms, speech_peak / peak);
  for (float& sample : speech.samples) sample *= gain;
}

}  // namespace

assets::Sound synthesise(const Utterance& utterance) {
  VoiceRules preset = utterance.voice;
  assets::Sound speech = run_flite(utterance.text, preset);
  if (utterance.most_seconds && speech.seconds() > *utterance.most_seconds) {
    preset.slowness *= std::max(*utterance.most_seconds / speech.seconds(), 1 / most_haste);
    speech = run_flite(utterance.text, preset);
  }
  level_loudness(speech);
  return speech;
}

}  // namespace zombs::audio_mixer
