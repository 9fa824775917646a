#include "actors/audio/mixer.hpp"

#include <spdlog/spdlog.h>

#include "actors/audio/event_cues.hpp"
#include "actors/audio/voices.hpp"

namespace zombs {

Mixer::Mixer(AssetFolders assets, const Shared<Level>& level, OpenDevice open_device)
    : assets_(std::move(assets)),
      open_device_(open_device),
      acoustics_(level),
      soundscape_(*level, acoustics_) {
  AudioDevice::hush_library();
}

Mixer::~Mixer() = default;

Interest Mixer::interest() const {
  return {audible_topics()};
}

void Mixer::observe(const News& news) {
  if (open_device_ != nullptr) open();
  if (news.snapshot) world_ = news.snapshot;
  if (!voices_ || !world_) return;
  if (news.dropped > 0) spdlog::debug("the mixer missed {} events", news.dropped);

  acoustics_.update(*world_);
  std::vector<Emission> cues;
  soundscape_.add_cues(*world_, acoustics_.ears(), cues);
  for (const Envelope& event : news.events) add_event_cues(event, *world_, cues);
  voices_->play(cues, *world_, acoustics_);
}

void Mixer::idle() {
  if (voices_ && world_) voices_->play({}, *world_, acoustics_);
}

void Mixer::open() {
  device_ = std::exchange(open_device_, nullptr)();
  if (device_) {
    voices_ = std::make_unique<Voices>(assets_);
  } else {
    spdlog::info("there is no sound device, so the game is silent");
  }
}

}  // namespace zombs
