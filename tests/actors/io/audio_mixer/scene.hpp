#pragma once

#include "actors/io/audio_mixer/acoustics.hpp"
#include "actors/io/audio_mixer/cues.hpp"
#include "actors/io/audio_mixer/mixer.hpp"
#include "actors/io/audio_mixer/openal/openal_output.hpp"
#include "tests/support/kinds.hpp"
#include "tests/support/scripted_game.hpp"

namespace zombs::testing {

/// Two rooms, 3 m high and 9 m across, that a wall with a door parts from x = 15 to 18. The first
/// player stands in the first room, a ward, and faces +X, the door. A lamp hangs in the far corner.
/// The floor above is a row of one cell of each style, with a generator in the first.
struct Scene {
  static constexpr Vec3 start{10.5F, 0, 4.5F};

  /// `mod` is laid over the shipped rules.
  explicit Scene(std::string_view mod);
  Scene() : Scene("") {}

  Character& player() { return world.characters.front(); }
  ZombieId add_zombie(Vec3 position, ZombieKind kind = usual_zombie);
  /// Add players, then survivors, then zombies, since characters are in address order.
  PlayerId add_player(Vec3 position);
  SurvivorId add_survivor(Vec3 position, SurvivorKind person);
  void go_upstairs();

  audio_mixer::Acoustics acoustics() const;

  Shared<Rules> rules;
  levels::Floors floors;
  WorldSnapshot world;
  PlayerId viewer = first_player;
};

Envelope event_from(Address sender, Body body);

/// The names of sounds.
using Cues = std::vector<std::string_view>;

/// Without those that are silent.
Cues cues_in(std::span<const audio_mixer::CueRequest> requests);
/// What answers one event, with nothing before it.
Cues cues_for(const Scene& scene, Address sender, Body body);

/// Mean squares of a stretch of output.
struct Power {
  float left = 0;
  float right = 0;
  float treble = 0;  ///< Of the differences between neighbouring samples.
  float peak = 0;    ///< The largest sample.

  float total() const { return left + right; }
};

/// Of stereo samples.
Power power_of(std::span<const float> samples);

/// A mixer on a loopback device. It follows a scene, which may be changed between calls.
class LoopbackMixer {
public:
  explicit LoopbackMixer(
      Scene staged,
      audio_mixer::OpenAlOutput::OpenDevice open_device = audio_mixer::AudioDevice::loopback,
      const std::filesystem::path& own_assets = {});

  /// What is heard over so many ticks, in the first of which `events` happen.
  std::vector<float> record(Ticks ticks, std::vector<Envelope> events = {});
  Power hear(Ticks ticks, std::vector<Envelope> events = {});
  /// The same while the game stands still.
  Power hear_pause(Ticks ticks);
  /// Null while the mixer has none.
  audio_mixer::AudioDevice* device();

  Scene scene;
  audio_mixer::Mixer mixer;
  ScriptedGame game;
};

/// What a new mixer plays in the first second after each batch has happened, a tick apart.
Power listen(const Scene& scene, const std::vector<std::vector<Envelope>>& batches);

}  // namespace zombs::testing
