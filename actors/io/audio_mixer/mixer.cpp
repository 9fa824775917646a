#include "actors/io/audio_mixer/mixer.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include <spdlog/spdlog.h>

#include "actors/io/audio_mixer/crowd_cues.hpp"
#include "actors/io/audio_mixer/event_cues.hpp"
#include "actors/io/audio_mixer/speech_player.hpp"
#include "actors/io/audio_mixer/voices.hpp"
#include "actors/io/audio_mixer/world_cues.hpp"
#include "levels/format/unknown_sounds.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::audio_mixer {
namespace {

/// A skipped scene's ticks pass in a moment, and all their sounds would come at once.
std::span<const Envelope> after_skip(std::span<const Envelope> events, const Staging& staging) {
  const auto last = std::find_if(events.rbegin(), events.rend(), [&](const Envelope& event) {
    return staging.was_skipped(event.tick);
  });
  return {last.base(), events.end()};
}

}  // namespace

/// All that lasts for one visit to a floor.
struct Mixer::FloorState {
  FloorState(const Shared<levels::Level>& level, const Rules& rules)
      : acoustics(level, rules.body), ambience(acoustics, rules), events(rules), bodies(rules) {}

  Acoustics acoustics;
  AmbientLoops ambience;
  EventCues events;
  BodyCues bodies;
};

/// All that lasts as long as one output.
struct Mixer::OutputState {
  OutputState(std::unique_ptr<SoundOutput> opened, const levels::Floors& floors, const Rules& rules)
      : sink(std::move(opened)),
        has_device(sink->has_device()),
        voices(*sink, rules.sounds),
        speech(floors, rules, *sink) {}

  std::unique_ptr<SoundOutput> sink;
  bool has_device;  ///< When it was opened.
  Voices voices;
  SpeechPlayer speech;
};

Mixer::Mixer(levels::Floors floors, Shared<Rules> rules, OpenOutput open_output)
    : floors_(std::move(floors)), rules_(std::move(rules)), open_output_(std::move(open_output)) {}

Mixer::~Mixer() = default;

std::optional<bus::Interest> Mixer::interest() const {
  return bus::Interest{EventCues::topics()};
}

void Mixer::start(bus::Outbox& /*out*/) {
  if (is_standing_by_) return;
  for (const Shared<levels::Level>& floor : floors_) {
    for (const auto& [owner, cause] : levels::unknown_sounds(floor->plan(), rules_->sounds))
      spdlog::warn("level '{}': {}[{}]: {}", printable(floor->plan().name), owner.list, owner.index,
                   cause);
  }
}

void Mixer::observe(const bus::News& news, bus::Outbox& out) {
  constexpr std::chrono::milliseconds shortest_pause(250);
  if (!news.snapshot) return;
  listener_ = news.viewer;
  if (is_standing_by_) {
    world_ = news.snapshot;
    return;
  }
  out.wake_after(shortest_pause);
  if (news.dropped > 0) spdlog::debug("the mixer missed {} events", news.dropped);
  if (news.has_jumped && output_) {
    leave_floor();
    output_->speech.stop();
    searched_at_ = 0;
  }
  choose_output(news.snapshot->tick);

  const Staging& staging = news.snapshot->staging;
  if (staging.is_skipping()) output_->speech.stop();
  std::span<const Envelope> events = after_skip(news.events, staging);
  if (floor_ && news.snapshot->chapter.entered_at != world_->chapter.entered_at) {
    // What came before the change happened on the floor that was left.
    const auto entry = std::find_if(events.begin(), events.end(), [](const Envelope& event) {
      return event.body.as<FloorEntered>() != nullptr;
    });
    play({events.begin(), entry}, out);
    events = {entry, events.end()};
    leave_floor();
  }
  world_ = news.snapshot;
  play(events, out);
}

void Mixer::wake(bus::Outbox& /*out*/) {
  if (!output_) return;
  output_->voices.pause();
  output_->speech.pause();
}

void Mixer::restart(bus::Outbox& /*out*/) {
  is_standing_by_ = false;
  floor_.reset();
  output_.reset();
  searched_at_.reset();
}

void Mixer::handle(const SetVolume& command, bus::Outbox& /*out*/) {
  is_standing_by_ = false;
  loudness_ = command.percent;
}

void Mixer::handle(const PlaySound& command, bus::Outbox& out) {
  is_standing_by_ = false;
  if (world_->staging.is_skipping())
    return out.emit(SoundSkipped{command.sound, SkipReason::outdated});
  choose_output(world_->tick);
  follow_world();
  play_named(command, out.message().id, out);
}

void Mixer::play_named(const PlaySound& command, MessageId cause, bus::Outbox& out) {
  out.set_cause(cause);
  const NamedSound* sound = rules_->sounds.find(command.sound);
  if (sound == nullptr) return out.emit(SoundSkipped{command.sound, SkipReason::unknown_sound});
  const CueRequest request{.cue = Cue(sound->name), .position = command.position, .cause = cause};
  output_->voices.play_one(request, floor_->acoustics).emit(out);
}

SoundOutput* Mixer::output() {
  return output_ ? output_->sink.get() : nullptr;
}

void Mixer::choose_output(Ticks now) {
  if (output_ && output_->has_device) {
    if (output_->sink->has_device()) return;
    spdlog::info("the sound device has gone, so the game is silent until there is another");
    output_.reset();
  }
  if (open_output_ && (!searched_at_ || now >= *searched_at_ + device_search_ticks)) {
    if (std::unique_ptr<SoundOutput> opened = open_output_()) {
      output_ = std::make_unique<OutputState>(std::move(opened), floors_, *rules_);
    } else if (!searched_at_) {
      spdlog::info("there is no sound device, so the game is silent");
    }
    searched_at_ = now;
  }
  if (!output_)
    output_ = std::make_unique<OutputState>(std::make_unique<SilentOutput>(), floors_, *rules_);
}

void Mixer::leave_floor() {
  floor_.reset();
  output_->voices.leave_floor();
}

void Mixer::follow_world() {
  if (!floor_) floor_ = std::make_unique<FloorState>(floors_.at(world_->chapter.floor), *rules_);
  floor_->acoustics.update(*world_, listener_);
  output_->sink->update(world_->tick, floor_->acoustics);
  output_->speech.set_gain(loudness_.gain_of(&Loudness::speech));
  output_->voices.set_loudness(loudness_);
}

void Mixer::play(std::span<const Envelope> events, bus::Outbox& out) {
  follow_world();
  const WorldSnapshot& world = *world_;
  const Acoustics& acoustics = floor_->acoustics;

  std::vector<CueRequest> cues;
  add_music(world, *rules_, cues);
  floor_->ambience.add_cues(world, acoustics, cues);
  add_crowd_loops(world, acoustics.listener(), *rules_, cues);
  floor_->bodies.add_cues(world, acoustics.listener(), cues);
  floor_->events.add_cues(events, world, acoustics, cues);

  std::vector<SoundDecision> decisions;
  output_->speech.update(events, world, acoustics, decisions);
  output_->voices.play(cues, world, acoustics, output_->speech.is_heard(), decisions);
  reporter_.report(decisions, world.tick, out);
  for (const Envelope& event : events) {
    if (const auto* command = event.body.as<PlaySound>()) play_named(*command, event.id, out);
  }
}

}  // namespace zombs::audio_mixer
