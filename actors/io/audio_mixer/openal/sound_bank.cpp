#include "actors/io/audio_mixer/openal/sound_bank.hpp"

#include <AL/alext.h>
#include <spdlog/spdlog.h>

#include "messages/text/bad_input.hpp"

namespace zombs::audio_mixer {

AlBuffer buffer_of(const assets::Sound& mono) {
  AlBuffer buffer;
  alBufferData(buffer.id(), AL_FORMAT_MONO_FLOAT32, mono.samples.data(),
               static_cast<ALsizei>(mono.samples.size() * sizeof(float)), mono.rate_hz);
  return buffer;
}

SoundBank::Takes SoundBank::load(Cue cue) const {
  const std::vector<std::filesystem::path> files = assets::takes_of(assets_, spec_of(cue).sound);
  if (files.empty()) {
    spdlog::warn("{}: has no sounds/{}_1.wav", assets_.shipped().string(), spec_of(cue).sound);
  }
  Takes takes;
  for (const std::filesystem::path& file : files) {
    try {
      takes.buffers.push_back(buffer_of(assets::to_mono(assets::load_sound(file))));
    } catch (const BadInput& error) {
      spdlog::warn("{}", error.what());
    }
  }
  return takes;
}

const AlBuffer* SoundBank::choose(Cue cue, bus::Random& random) {
  std::optional<Takes>& takes = takes_[static_cast<std::size_t>(cue)];
  if (!takes) takes = load(cue);
  auto& [buffers, last_chosen] = *takes;
  if (buffers.empty()) return nullptr;
  last_chosen = (last_chosen + 1 + random.below(buffers.size() - 1)) % buffers.size();
  return &buffers[last_chosen];
}

}  // namespace zombs::audio_mixer
