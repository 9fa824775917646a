#include "tests/audio/scene.hpp"

#include <algorithm>
#include <stdexcept>

#include "assets/rules_file.hpp"
#include "levels/level_file.hpp"
#include "messages/codec/toml.hpp"

namespace zombs::testing {
namespace {

constexpr std::string_view two_rooms = R"(
cell = 3.0
layers = ["""
.....#.....
...........
.....#.....
"""]
doors = [{ position = [16.5, 0, 4.5] }]
lamps = [{ position = [31.5, 0, 1.5] }]
furniture = [{ kind = "cabinet", position = [7.5, 0, 4.5] }]
)";

}  // namespace

Scene::Scene()
    : level(read_level(parse_toml(two_rooms, "two rooms"),
                       load_rules(ZOMBS_DATA_DIR "/rules.toml"))) {
  world.figures.push_back(
      {.id = first_player, .position = start, .forward = {1, 0, 0}, .health = 100});
  world.players.push_back({.id = first_player});
  world.doors.resize(1);
}

ZombieId Scene::add_zombie(Vec3 position) {
  const ZombieId id(static_cast<std::uint32_t>(world.figures.size()));
  world.figures.push_back({.id = id, .position = position, .health = 100});
  return id;
}

ZombieId Scene::add_crawler(Vec3 position) {
  const ZombieId id = add_zombie(position);
  world.figures.back().zombie_kind = ZombieKind::crawler;
  return id;
}

PlayerId Scene::add_player(Vec3 position) {
  const PlayerId id(static_cast<std::uint32_t>(world.players.size() + 1));
  world.figures.push_back({.id = id, .position = position, .health = 100});
  world.players.push_back({.id = id});
  return id;
}

Envelope event_from(Address sender, Body body) {
  return {.from = sender, .body = std::move(body)};
}

Power listen(const Scene& scene, const std::vector<std::vector<Envelope>>& batches, bool paused) {
  constexpr int frames_per_tick = AudioDevice::loopback_rate_hz / ticks_per_second;
  constexpr float frames = AudioDevice::loopback_rate_hz;
  Mixer mixer(ZOMBS_DATA_DIR, scene.level, AudioDevice::loopback);
  News news{std::make_shared<const WorldSnapshot>(scene.world)};
  Power power;
  float last = 0;
  for (std::size_t tick = 0; tick < ticks_per_second; ++tick) {
    news.events = tick < batches.size() ? batches[tick] : std::vector<Envelope>{};
    paused&& tick > 0 ? mixer.idle() : mixer.observe(news);
    const std::optional<AudioDevice>& device = mixer.device();
    if (!device) throw std::runtime_error("OpenAL has no loopback device");
    const std::vector<float> samples = device->render(frames_per_tick);
    for (std::size_t i = 0; i < samples.size(); i += 2) {
      const float left = samples[i];
      const float right = samples[i + 1];
      power.left += left * left / frames;
      power.right += right * right / frames;
      power.treble += (left + right - last) * (left + right - last) / frames;
      power.peak = std::max({power.peak, std::abs(left), std::abs(right)});
      last = left + right;
    }
  }
  return power;
}

}  // namespace zombs::testing
