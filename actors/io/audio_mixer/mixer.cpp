#include "actors/io/audio_mixer/mixer.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "actors/io/audio_mixer/ambient_loops.hpp"
#include "actors/io/audio_mixer/event_cues.hpp"
#include "actors/io/audio_mixer/music.hpp"
#include "actors/io/audio_mixer/narrator.hpp"
#include "actors/io/audio_mixer/set_pieces.hpp"
#include "actors/io/audio_mixer/soundscape.hpp"
#include "actors/io/audio_mixer/voices.hpp"

namespace zombs {

/// All that lasts for one visit to a floor.
struct Mixer::Site {
  Site(const Shared<Level>& level, const Rules& rules)
      : acoustics(level, rules.body), ambience(acoustics), events(rules) {}

  Acoustics acoustics;
  AmbientLoops ambience;
  EventCues events;
  Soundscape soundscape;
};

/// All that lasts as long as one device. Each member needs those before it.
struct Mixer::Output {
  Output(AudioDevice opened, const AssetFolders& assets, const Floors& floors)
      : device(std::move(opened)),
        voices(assets, auditorium),
        // A loopback device has no clock to keep up with, and its mix should come out the same
        // each time.
        narrator(floors, auditorium,
                 device.is_loopback() ? std::launch::deferred : std::launch::async) {}

  AudioDevice device;
  Auditorium auditorium;
  Voices voices;
  Narrator narrator;
};

Mixer::Mixer(AssetFolders assets, Floors floors, Shared<Rules> rules, OpenDevice open_device)
    : assets_(std::move(assets)),
      floors_(std::move(floors)),
      rules_(std::move(rules)),
      open_device_(std::move(open_device)) {
  AudioDevice::configure_library(assets_.shipped() / "openal");
  for (const Shared<Level>& floor : floors_) {
    for (const std::string& warning : unknown_sounds(floor->plan())) spdlog::warn("{}", warning);
  }
}

Mixer::~Mixer() = default;

std::optional<Interest> Mixer::interest() const {
  return Interest{EventCues::topics()};
}

void Mixer::observe(const News& news, Outbox& out) {
  constexpr std::chrono::milliseconds lull(250);
  if (!news.snapshot) return;
  out.wake_after(lull);
  if (news.dropped > 0) spdlog::debug("the mixer missed {} events", news.dropped);
  if (news.has_jumped) forget_the_past();
  listener_ = news.viewer;
  tend_device(news.snapshot->tick);

  std::span<const Envelope> events = news.events;
  const Chapter& chapter = news.snapshot->chapter;
  if (site_ && chapter.entered_at != world_->chapter.entered_at) {
    // What came before the change happened on the floor that was left.
    const auto entry = std::find_if(events.begin(), events.end(), [](const Envelope& event) {
      return event.body.as<FloorEntered>() != nullptr;
    });
    play({events.begin(), entry});
    events = {entry, events.end()};
    if (output_) output_->voices.leave_floor();
    site_.reset();
  }
  if (!site_) site_ = std::make_unique<Site>(floors_.at(chapter.floor), *rules_);
  world_ = news.snapshot;
  play(events);
}

void Mixer::forget_the_past() {
  site_.reset();
  if (searched_at_) searched_at_ = 0;
  if (!output_) return;
  output_->voices.leave_floor();
  output_->narrator.hush();
}

void Mixer::wake(Outbox& /*out*/) {
  if (!output_) return;
  output_->voices.pause();
  output_->narrator.pause();
}

void Mixer::restart(Outbox& /*out*/) {
  site_.reset();
  output_.reset();
  searched_at_.reset();
}

void Mixer::handle(const SetVolume& command, Outbox& /*out*/) {
  loudness_ = command.percent;
}

void Mixer::handle(const PlaySound& command, Outbox& out) {
  out.emit(SoundSkipped{command.sound, SkipReason::no_device});
}

AudioDevice* Mixer::device() {
  return output_ ? &output_->device : nullptr;
}

void Mixer::tend_device(Ticks now) {
  if (output_ && !output_->device.is_connected()) {
    spdlog::info("the sound device has gone, so the game is silent until there is another");
    output_.reset();
  }
  if (output_ || (searched_at_ && now < *searched_at_ + device_search_ticks)) return;
  if (std::optional<AudioDevice> device = open_device_()) {
    output_ = std::make_unique<Output>(*std::move(device), assets_, floors_);
  } else if (!searched_at_) {
    spdlog::info("there is no sound device, so the game is silent");
  }
  searched_at_ = now;
}

void Mixer::play(std::span<const Envelope> events) {
  if (!output_) return;
  const WorldSnapshot& world = *world_;
  Acoustics& acoustics = site_->acoustics;
  acoustics.update(world, listener_);

  std::vector<Emission> cues;
  add_music(world, *rules_, cues);
  site_->ambience.add_cues(world, acoustics, cues);
  site_->soundscape.add_cues(world, acoustics.ears(), cues);
  site_->events.add_cues(events, world, acoustics, cues);

  const Loudness wanted = loudness_;
  const float speech_gain = wanted.gain_of(&Loudness::speech);
  output_->auditorium.update(acoustics);
  output_->narrator.set_gain(speech_gain);
  output_->narrator.update(events, world, acoustics);
  output_->voices.set_loudness(wanted);
  output_->voices.play(cues, world, acoustics, output_->narrator.is_speaking() && speech_gain > 0);
}

}  // namespace zombs
