#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include <AL/alc.h>

namespace zombs::audio_mixer {

/// Somewhere for sound to go. OpenAL has one current context for the whole process, so only one
/// device may be open at a time, and it must outlive every other OpenAL object.
class AudioDevice {
public:
  static constexpr int loopback_rate_hz = 44100;

  /// Has OpenAL take its defaults from the `alsoft.conf` in `folder`, and write nothing to standard
  /// error. The user's own configuration and ALSOFT_LOGLEVEL overrule these. This changes the
  /// environment, so call it from the main thread, before any device is opened.
  static void configure_library(const std::filesystem::path& folder);

  /// The system's default output, if there is one.
  static std::optional<AudioDevice> speakers();
  /// A device that mixes into memory, and only when `render` is called.
  static std::optional<AudioDevice> loopback();

  bool is_loopback() const { return is_loopback_; }
  /// Once the device has been unplugged, this stays false.
  bool is_connected() const;
  /// Makes a loopback device act as if it were unplugged. OpenAL has no call for that.
  void unplug() { is_unplugged_ = true; }

  /// The next stretch of a loopback device's output: stereo, left first.
  std::vector<float> render(int frames) const;

private:
  struct Closer {
    void operator()(ALCdevice* device) const;
    void operator()(ALCcontext* context) const;
  };

  static std::optional<AudioDevice> start(ALCdevice* opened, std::vector<ALCint> attributes);

  std::unique_ptr<ALCdevice, Closer> device_;
  std::unique_ptr<ALCcontext, Closer> context_;
  bool is_loopback_ = false;
  bool is_unplugged_ = false;
};

}  // namespace zombs::audio_mixer
