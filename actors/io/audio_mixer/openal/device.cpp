#include "actors/io/audio_mixer/openal/device.hpp"

#include <AL/alext.h>

#include "messages/system/process.hpp"
#include "messages/system/user_folders.hpp"

namespace zombs::audio_mixer {

void AudioDevice::configure_library(const std::filesystem::path& folder) {
  // Without this, libpipewire complains wherever its server is not set up.
  for (const char* log_level : {"ALSOFT_LOGLEVEL", "PIPEWIRE_DEBUG"}) {
    if (system::environment_variable(log_level).empty())
      system::set_environment_variable(log_level, "0");
  }
  // OpenAL has no call for its options, and ALSOFT_CONF would overrule the user's own files.
  system::add_default_config_folder(folder);
}

std::optional<AudioDevice> AudioDevice::speakers() {
  return start(alcOpenDevice(nullptr), {});
}

std::optional<AudioDevice> AudioDevice::loopback() {
  std::optional<AudioDevice> device =
      start(alcLoopbackOpenDeviceSOFT(nullptr),
            {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
             ALC_FREQUENCY, loopback_rate_hz});
  if (device) device->is_loopback_ = true;
  return device;
}

std::optional<AudioDevice> AudioDevice::start(ALCdevice* opened, std::vector<ALCint> attributes) {
  if (opened == nullptr) return std::nullopt;
  AudioDevice audio;
  audio.device_.reset(opened);
  // Without the limiter, a horde would clip.
  attributes.insert(attributes.end(), {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
  audio.context_.reset(alcCreateContext(opened, attributes.data()));
  if (!audio.context_ || alcMakeContextCurrent(audio.context_.get()) == ALC_FALSE) {
    return std::nullopt;
  }
  return audio;
}

bool AudioDevice::is_connected() const {
  ALCint is_connected = ALC_TRUE;
  alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &is_connected);
  return is_connected == ALC_TRUE && !is_unplugged_;
}

std::vector<float> AudioDevice::render(int frames) const {
  std::vector<float> samples(2 * static_cast<std::size_t>(frames));
  alcRenderSamplesSOFT(device_.get(), samples.data(), frames);
  return samples;
}

void AudioDevice::Closer::operator()(ALCdevice* device) const {
  alcCloseDevice(device);
}

void AudioDevice::Closer::operator()(ALCcontext* context) const {
  if (alcGetCurrentContext() == context) alcMakeContextCurrent(nullptr);
  alcDestroyContext(context);
}

}  // namespace zombs::audio_mixer
