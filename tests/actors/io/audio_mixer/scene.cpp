#include "tests/actors/io/audio_mixer/scene.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "actors/io/audio_mixer/event_cues.hpp"
#include "levels/format/level_file.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/rules_reader.hpp"

namespace zombs::testing {

using namespace audio_mixer;

namespace {

constexpr int frames_per_tick = AudioDevice::loopback_rate_hz / ticks_per_second;

constexpr std::string_view two_rooms = R"(
cell = 3.0
layers = ["""
.....#.....
...........
.....#.....
"""]
ending = "The stairs went up."
doors = [{ position = [16.5, 0, 4.5] }]
lamps = [{ position = [31.5, 0, 1.5] }]
furniture = [{ kind = "cabinet", position = [7.5, 0, 4.5] }]
objectives = [
  { deed = "reach", position = [10.5, 0, 1.5], text = "1" },
  { deed = "reach", position = [10.5, 0, 1.5], text = "2" },
  { deed = "reach", position = [10.5, 0, 1.5], text = "3", sound = "alarm" },
]
)";

constexpr std::string_view every_style = R"(
cell = 3.0
layers = [".,:=;%!_"]
ending = "We flew away."
furniture = [{ kind = "generator", position = [0.6, 0, 1.5] }]
objectives = [
  { deed = "reach", position = [4.5, 0, 1.5], text = "1", sound = "generator_starts" },
  { deed = "reach", position = [7.5, 0, 1.5], text = "2", sound = "generator_starts" },
]
)";

}  // namespace

Scene::Scene(std::string_view mod) {
  std::vector<Value> layers = load_rule_layers(ZOMBS_DATA_DIR "/rules");
  layers.push_back(parse_toml(mod, "mod"));
  rules = std::make_shared<const Rules>(read_rules(layers));
  for (const std::string_view text : {two_rooms, every_style}) {
    floors.push_back(levels::read_level(parse_toml(text, "scene"), *rules));
  }
  world.characters.push_back(
      {.id = first_player, .position = start, .forward = {1, 0, 0}, .health = 100});
  world.players.push_back({.id = first_player});
  world.doors.resize(1);
}

ZombieId Scene::add_zombie(Vec3 position, ZombieKind kind) {
  const ZombieId id(static_cast<std::uint32_t>(world.characters.size()));
  world.characters.push_back({.id = id, .position = position, .health = 100, .zombie_kind = kind});
  return id;
}

PlayerId Scene::add_player(Vec3 position) {
  const PlayerId id(static_cast<std::uint32_t>(world.players.size() + 1));
  world.characters.push_back({.id = id, .position = position, .health = 100});
  world.players.push_back({.id = id});
  return id;
}

SurvivorId Scene::add_survivor(Vec3 position, SurvivorKind person) {
  const SurvivorId id(static_cast<std::uint32_t>(world.survivors.size() + 1));
  world.characters.push_back({.id = id, .position = position, .health = 100});
  world.survivors.push_back({.id = id, .person = person});
  return id;
}

void Scene::go_upstairs() {
  world.chapter.floor = 1;
  world.chapter.entered_at = world.tick + 1;
  world.doors.clear();
  player().position = {2, 0, 1.5F};
}

Acoustics Scene::acoustics() const {
  Acoustics acoustics(floors.at(world.chapter.floor), rules->body);
  acoustics.update(world, viewer);
  return acoustics;
}

Envelope event_from(Address sender, Body body) {
  return {.from = sender, .body = std::move(body)};
}

Cues cues_in(std::span<const CueRequest> requests) {
  Cues cues;
  for (const CueRequest& request : requests) {
    if (!request.cue.is_silent()) cues.push_back(request.cue.sound);
  }
  return cues;
}

Cues cues_for(const Scene& scene, Address sender, Body body) {
  const std::array events{event_from(sender, std::move(body))};
  std::vector<CueRequest> requests;
  EventCues(*scene.rules).add_cues(events, scene.world, scene.acoustics(), requests);
  Cues cues = cues_in(requests);
  for (const std::string_view sound : cues) CHECK(scene.rules->sounds.find(sound) != nullptr);
  return cues;
}

Power power_of(std::span<const float> samples) {
  const float frames = static_cast<float>(samples.size()) / 2;
  Power power;
  float last = 0;
  for (std::size_t i = 0; i < samples.size(); i += 2) {
    const float left = samples[i];
    const float right = samples[i + 1];
    power.left += left * left / frames;
    power.right += right * right / frames;
    power.treble += (left + right - last) * (left + right - last) / frames;
    power.peak = std::max({power.peak, std::abs(left), std::abs(right)});
    last = left + right;
  }
  return power;
}

LoopbackMixer::LoopbackMixer(Scene staged, OpenAlOutput::OpenDevice open_device,
                             const std::filesystem::path& own_assets)
    : scene(std::move(staged)),
      mixer(scene.floors, scene.rules,
            OpenAlOutput::opener({ZOMBS_DATA_DIR, own_assets}, std::move(open_device))) {}

AudioDevice* LoopbackMixer::device() {
  auto* output = dynamic_cast<OpenAlOutput*>(mixer.output());
  return output != nullptr ? &output->device() : nullptr;
}

std::vector<float> LoopbackMixer::record(Ticks ticks, std::vector<Envelope> events) {
  std::vector<float> samples;
  for (Ticks tick = 0; tick < ticks; ++tick) {
    ++scene.world.tick;
    mixer.observe({.snapshot = std::make_shared<const WorldSnapshot>(scene.world),
                   .events = std::exchange(events, {}),
                   .viewer = scene.viewer},
                  game);
    const std::vector<float> more = device() != nullptr
                                        ? device()->render(frames_per_tick)
                                        : std::vector<float>(std::size_t{2} * frames_per_tick);
    samples.insert(samples.end(), more.begin(), more.end());
  }
  return samples;
}

Power LoopbackMixer::hear(Ticks ticks, std::vector<Envelope> events) {
  return power_of(record(ticks, std::move(events)));
}

Power LoopbackMixer::hear_pause(Ticks ticks) {
  mixer.wake(game);
  return power_of(device()->render(ticks * frames_per_tick));
}

Power listen(const Scene& scene, const std::vector<std::vector<Envelope>>& batches) {
  LoopbackMixer loopback(scene);
  std::vector<float> samples;
  for (std::size_t tick = 0; tick < ticks_per_second; ++tick) {
    const std::vector<float> more =
        tick < batches.size() ? loopback.record(1, batches[tick]) : loopback.record(1);
    samples.insert(samples.end(), more.begin(), more.end());
  }
  return power_of(samples);
}

}  // namespace zombs::testing
