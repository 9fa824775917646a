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

SoundBank::Takes SoundBank::load(std::string_view sound) const {
  const std::vector<std::filesystem::path> files = assets::takes_of(assets_, sound);
  if (files.empty())
    spdlog::warn("sounds/{}_1.wav: neither the game nor a mod has this file", printable(sound));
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

SoundBank::Takes& SoundBank::takes_of(std::string_view sound) {
  const auto known = takes_.find(sound);
  return (known != takes_.end() ? known : takes_.emplace(sound, load(sound)).first)->second;
}

const AlBuffer* SoundBank::choose(std::string_view sound, bus::Random& random) {
  auto& [buffers, last_chosen] = takes_of(sound);
  if (buffers.empty()) return nullptr;
  last_chosen = (last_chosen + 1 + random.below(buffers.size() - 1)) % buffers.size();
  return &buffers[last_chosen];
}

}  // namespace zombs::audio_mixer
