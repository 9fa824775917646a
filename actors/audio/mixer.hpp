#pragma once

#include <memory>
#include <optional>

#include "actors/audio/device.hpp"
#include "actors/audio/soundscape.hpp"
#include "actors/bus/observer.hpp"
#include "assets/asset_folders.hpp"

namespace zombs {

class Voices;

/// The audio mixer: plays the game as the first player hears it. With no sound device it is silent.
class Mixer : public Observer {
public:
  using OpenDevice = std::optional<AudioDevice> (*)();

  /// Call this from the main thread. It is quick: the device is opened and the sounds are loaded
  /// with the first news, on the observer's own thread.
  Mixer(AssetFolders assets, const Shared<Level>& level,
        OpenDevice open_device = AudioDevice::speakers);
  ~Mixer() override;

  Interest interest() const override;
  void observe(const News& news) override;
  /// Stops the loops. The next news starts them again.
  void idle() override;

  /// None before the first news, or if there is no device to be had.
  const std::optional<AudioDevice>& device() const { return device_; }

private:
  void open();

  AssetFolders assets_;
  OpenDevice open_device_;  ///< Null once it has been tried.
  Acoustics acoustics_;
  Soundscape soundscape_;
  Shared<WorldSnapshot> world_;
  std::optional<AudioDevice> device_;
  std::unique_ptr<Voices> voices_;
};

}  // namespace zombs
