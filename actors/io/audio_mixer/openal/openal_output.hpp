#pragma once

#include <functional>
#include <future>
#include <memory>
#include <optional>

#include "actors/io/audio_mixer/mixer.hpp"
#include "actors/io/audio_mixer/openal/device.hpp"
#include "actors/io/audio_mixer/openal/sound_bank.hpp"

namespace zombs::audio_mixer {

/// Plays on a device, with OpenAL, the sound files and flite.
class OpenAlOutput final : public SoundOutput {
public:
  using OpenDevice = std::function<std::optional<AudioDevice>()>;

  /// How a mixer opens such outputs. Call it from the main thread, as it configures OpenAL.
  static Mixer::OpenOutput opener(const assets::AssetFolders& assets,
                                  OpenDevice open_device = AudioDevice::speakers);

  /// With `std::launch::async`, speech is synthesised on a thread of its own.
  OpenAlOutput(AudioDevice device, assets::AssetFolders assets, std::launch synthesis);

  AudioDevice& device() { return device_; }

  bool has_device() const override { return device_.is_connected(); }
  std::unique_ptr<Channel> open_channel() override;
  bool can_play(const SoundRules& sound) override { return bank_.has(sound.files); }
  void update(Ticks now, const Acoustics& acoustics) override;
  bool prepare(const SpokenLine& line) override;

private:
  class Source;

  /// Sends a source to the listener and to the reverb. `muffling` goes from 0 to 1.
  void route(const AlSource& source, const Reception& reception, float muffling) const;

  AudioDevice device_;  ///< It comes first, since it must outlive OpenAL's other objects.
  AlEffect reverb_;
  AlEffectSlot reverb_slot_;
  AlFilter filter_;
  float reverb_seconds_ = 0;
  SoundBank bank_;
  bus::Random random_;
  std::launch launch_;
  std::future<assets::Sound> synthesis_;
  std::uint32_t synthesised_serial_ = 0;
};

}  // namespace zombs::audio_mixer
