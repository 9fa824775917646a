#include <algorithm>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "actors/io/audio_mixer/voices.hpp"
#include "messages/system/files.hpp"
#include "tests/actors/io/audio_mixer/scene.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace audio_mixer;

namespace {

using Reports = std::vector<std::string>;

std::optional<AudioDevice> no_device() {
  return std::nullopt;
}

Envelope numbered(MessageId id, Address sender, Body body) {
  return {.id = id, .from = sender, .body = std::move(body)};
}

/// What the mixer has said since the last call, each as "SOUND REASON-OR-played CAUSE".
Reports take_reports(ScriptedGame& game) {
  Reports reports;
  for (const Envelope& message : std::exchange(game.second_lane, {})) {
    if (const auto* played = message.body.as<SoundPlayed>())
      reports.push_back(fmt::format("{} played {}", played->sound, message.cause));
    if (const auto* skipped = message.body.as<SoundSkipped>()) {
      reports.push_back(
          fmt::format("{} {} {}", skipped->sound, name_of(skipped->reason), message.cause));
    }
  }
  return reports;
}

Reports reports_of(LoopbackMixer& loopback, Ticks ticks, std::vector<Envelope> events = {}) {
  loopback.record(ticks, std::move(events));
  return take_reports(loopback.game);
}

}  // namespace

TEST_CASE("each sound is reported with its cause, in the same way with a device and without") {
  for (const OpenAlOutput::OpenDevice open : {AudioDevice::loopback, no_device}) {
    LoopbackMixer loopback({}, open);
    const ZombieId near = loopback.scene.add_zombie(Scene::start);
    const ZombieId far = loopback.scene.add_zombie(Scene::start + Vec3(100, 0, 0));
    CHECK(reports_of(loopback, 30) == Reports{"building played 0", "ventilation played 0"});
    CHECK(reports_of(loopback, 1, {numbered(1, near, Groaned{}), numbered(2, far, Groaned{})}) ==
          Reports{"zombie_groan inaudible 2", "zombie_groan played 1"});
    CHECK(reports_of(loopback, 4 * ticks_per_second, {numbered(3, near, Groaned{})}) ==
          Reports{"zombie_groan source_busy 3"});
    CHECK(reports_of(loopback, 1, {numbered(4, near, Groaned{})}) ==
          Reports{"zombie_groan played 4"});
    loopback.mixer.handle(SetVolume{{.effects = 0}}, loopback.game);
    CHECK(reports_of(loopback, 1, {numbered(5, WeaponId(1), Exploded{Scene::start})}) ==
          Reports{"explosion muted 5"});
  }
}

TEST_CASE("a line of speech is reported when it begins, or when it is dropped") {
  LoopbackMixer loopback({}, no_device);
  reports_of(loopback, 1);
  CHECK(reports_of(loopback, 10,
                   {numbered(1, the_director, ObjectiveSet{0, "", "Find her.", "Look up."})}) ==
        Reports{"speech played 1"});
  CHECK(reports_of(loopback, 90, {numbered(2, the_director, ObjectiveSet{1, "", "Run."})}) ==
        Reports{"speech outdated 1", "speech played 2"});
}

TEST_CASE("a sound with no file is reported as that") {
  const ScratchFolder folder;
  const Scene scene;
  OpenAlOutput output(AudioDevice::loopback().value(), folder / "", std::launch::deferred);
  CHECK(Voices(output, scene.rules->sounds).play_one({"door_open"}, scene.acoustics()).skipped ==
        SkipReason::no_file);
}

TEST_CASE("a kind whose sound is missing or broken has that of the kind that it is like") {
  const ScratchFolder mod;
  const Scene scene(R"(
    runner = { like = "crawler", sounds = { groan = "pant" } }
    sprinter = { like = "runner", sounds = { groan = "wheeze", hurt = "" } }
    ghost = { like = "walker", sounds = { groan = "" } }
    wraith = { like = "ghost", sounds = { groan = "moan" } })");
  const auto add_file = [&](const char* name) {
    assets::save_wav(mod / "sounds" / name, {8000, 1, std::vector(800, 0.5F)});
  };
  const auto answer_to = [&](const char* kind, const Body& event) {
    LoopbackMixer loopback(scene, AudioDevice::loopback, mod / "");
    const ZombieId zombie =
        loopback.scene.add_zombie(Scene::start, scene.rules->names.find<ZombieKind>(kind).value());
    reports_of(loopback, 1);
    return reports_of(loopback, 1, {numbered(1, zombie, event)});
  };
  CHECK(answer_to("sprinter", Groaned{}) == Reports{"crawler_hiss played 1"});
  add_file("pant.wav");
  system::write_file(mod / "sounds/wheeze_1.wav", "not a sound");
  CHECK(answer_to("sprinter", Groaned{}) == Reports{"pant played 1"});
  add_file("wheeze_1.wav");
  CHECK(answer_to("sprinter", Groaned{}) == Reports{"wheeze played 1"});
  CHECK(answer_to("sprinter", Died{}) == Reports{"crawler_death played 1"});
  CHECK(answer_to("sprinter", Hurt{1, 9, first_player}).empty());
  CHECK(answer_to("wraith", Groaned{}) == Reports{"moan no_file 1"});
}

TEST_CASE("a kind's pitch shortens its cries") {
  for (const OpenAlOutput::OpenDevice open : {AudioDevice::loopback, no_device}) {
    LoopbackMixer loopback(Scene("walker.sounds.pitch = 4"), open);
    const ZombieId zombie = loopback.scene.add_zombie(Scene::start);
    reports_of(loopback, 75, {numbered(1, zombie, Groaned{})});
    CHECK(reports_of(loopback, 1, {numbered(2, zombie, Groaned{})}) ==
          Reports{"zombie_groan played 2"});
  }
}

TEST_CASE("pain cuts an attack's cry short, unless the kind's rules say otherwise") {
  const auto answer_of = [](const char* kind) {
    LoopbackMixer loopback({}, no_device);
    const ZombieId zombie = loopback.scene.add_zombie(Scene::start, zombie_named(kind));
    reports_of(loopback, 1, {numbered(1, zombie, ActivityChanged{Activity::attacking})});
    return reports_of(loopback, 1, {numbered(2, zombie, Hurt{1, 9, first_player})});
  };
  CHECK(answer_of("walker") == Reports{"zombie_pain played 2"});
  CHECK(answer_of("screamer") == Reports{"screamer_yelp played 2"});
  CHECK(answer_of("brute") == Reports{"brute_grunt source_busy 2"});
}

TEST_CASE("a mod's weapon and its pickup inherit the sounds that they do not name") {
  LoopbackMixer loopback(Scene(R"(
    [minigun]
    like = "laser"
    sounds = { use = "rattle", begin = "spin_up", loop = "whine", take = "clank" })"),
                         no_device);
  const KindNames& names = loopback.scene.rules->names;
  const WeaponKind gun = names.find<WeaponKind>("minigun").value();
  const Envelope shot = numbered(1, WeaponId(1), WeaponUsed{first_player, gun});
  reports_of(loopback, 1);
  CHECK(reports_of(loopback, 8, {shot}) ==
        Reports{"rattle played 1", "spin_up played 1", "whine played 1"});
  CHECK(reports_of(loopback, 8, {shot}) == Reports{"rattle played 1"});
  CHECK(cues_for(loopback.scene, WeaponId(1), Hit{gun}) == Cues{"bolt_wall"});
  CHECK(cues_for(loopback.scene, PickupId(1),
                 PickupTaken{names.find<Item>("minigun").value(), {}, first_player}) ==
        Cues{"clank"});
}

TEST_CASE("a horde's skipped sounds are counted, and every played one is reported") {
  constexpr std::size_t horde = 1000;
  LoopbackMixer loopback({}, no_device);
  std::vector<Envelope> groans;
  groans.reserve(horde);
  for (MessageId id = 1; id <= horde; ++id)
    groans.push_back(numbered(id, loopback.scene.add_zombie(Scene::start), Groaned{}));
  loopback.record(ticks_per_second, groans);
  const ScriptedGame& game = loopback.game;
  CHECK(game.count<SoundPlayed>() == Voices::count);
  CHECK(game.count<SoundSkipped>() == DecisionReporter::most_skips_a_second + 1);
  std::size_t answered = 0;
  for (const Envelope& message : game.second_lane) {
    if (const auto* skipped = message.body.as<SoundSkipped>()) {
      CHECK(skipped->reason == SkipReason::too_many);
      answered += skipped->count;
    } else if (message.cause != no_cause) {
      ++answered;
    }
  }
  CHECK(answered == horde);
}

TEST_CASE("a loop that is asked to play once is heard at once, and ends") {
  const Scene scene;
  OpenAlOutput output(AudioDevice::loopback().value(), ZOMBS_DATA_DIR, std::launch::deferred);
  Voices voices(output, scene.rules->sounds);
  CHECK_FALSE(voices.play_one({"flame_roar"}, scene.acoustics()).skipped);
  const AudioDevice& device = output.device();
  CHECK(power_of(device.render(4 * AudioDevice::loopback_rate_hz)).peak > 0.05F);
  CHECK(power_of(device.render(AudioDevice::loopback_rate_hz)).peak < 0.001F);
}

TEST_CASE("sound goes on after a restart, at the volume that was set") {
  LoopbackMixer loopback({});
  const std::vector blast{event_from(WeaponId(1), Exploded{Scene::start})};
  loopback.mixer.handle(SetVolume{{.effects = 0}}, loopback.game);
  loopback.hear(1);
  loopback.mixer.restart(loopback.game);
  const Power after = loopback.hear(ticks_per_second, blast);
  CHECK(after.peak > 0.002F);
  CHECK(after.peak < 0.1F);
}

}  // namespace zombs::testing
