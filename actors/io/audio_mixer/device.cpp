#include "actors/io/audio_mixer/device.hpp"

#include <cstdarg>
#include <cstdlib>
#include <string>

#include <AL/alext.h>
#include <dlfcn.h>

namespace zombs {
namespace {

/// While it lives, ALSA keeps this thread's errors to itself: it would print eight lines to say
/// that there is no sound card. The library is looked up at run time, since OpenAL may not use it.
class HushedAlsa {
public:
  HushedAlsa() : library_(dlopen("libasound.so.2", RTLD_LAZY), dlclose) {
    if (!library_) return;
    set_handler_ = reinterpret_cast<SetHandler>(dlsym(library_.get(), "snd_lib_error_set_local"));
    if (set_handler_ == nullptr) return;
    previous_ = set_handler_([](const char*, int, const char*, int, const char*, va_list) {});
  }
  HushedAlsa(const HushedAlsa&) = delete;
  HushedAlsa& operator=(const HushedAlsa&) = delete;
  ~HushedAlsa() {
    if (set_handler_ != nullptr) set_handler_(previous_);
  }

private:
  using Handler = void (*)(const char*, int, const char*, int, const char*, va_list);
  using SetHandler = Handler (*)(Handler);

  std::unique_ptr<void, int (*)(void*)> library_;
  SetHandler set_handler_ = nullptr;
  Handler previous_ = nullptr;
};

}  // namespace

void AudioDevice::configure_library(const std::filesystem::path& folder) {
  setenv("ALSOFT_LOGLEVEL", "0", /*replace=*/0);
  setenv("PIPEWIRE_DEBUG", "0", /*replace=*/0);  // Its library complains where it is not set up.
  // OpenAL has no call for its options. The last of these folders yields to every file of the
  // user's, whereas ALSOFT_CONF would overrule them all.
  const char* const set = std::getenv("XDG_CONFIG_DIRS");
  const std::string folders = set != nullptr && *set != '\0' ? set : "/etc/xdg";
  const std::string ours = ':' + std::filesystem::absolute(folder).string();
  if (!folders.ends_with(ours)) setenv("XDG_CONFIG_DIRS", (folders + ours).c_str(), /*replace=*/1);
}

std::optional<AudioDevice> AudioDevice::speakers() {
  const HushedAlsa hushed;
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

}  // namespace zombs
