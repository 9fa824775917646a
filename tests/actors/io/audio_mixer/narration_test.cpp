#include <algorithm>
#include <numeric>
#include <thread>

#include <doctest/doctest.h>

#include "actors/io/audio_mixer/openal/speech.hpp"
#include "actors/io/audio_mixer/speech_player.hpp"
#include "actors/io/audio_mixer/spoken_text.hpp"
#include "tests/actors/io/audio_mixer/scene.hpp"

namespace zombs::testing {

using namespace audio_mixer;

namespace {

using Texts = std::vector<std::string>;

Envelope objective(std::string thought, std::string hint = {}) {
  return event_from(the_director, ObjectiveSet{0, "", std::move(thought), std::move(hint)});
}

Envelope talk(SurvivorId survivor, std::string text, Ticks until) {
  return event_from(survivor,
                    Spoke{"", std::move(text), survivor_named("nurse"), {}, until, survivor});
}

/// All that is due at `now`, after `events` at tick 0.
Texts lines_after(const std::vector<Envelope>& events, Ticks now = 0) {
  Scene scene;
  scene.go_upstairs();
  scene.world.contest.mode = Mode::story;
  LineQueue queue(scene.floors, *scene.rules);
  for (const Envelope& event : events) queue.hear(event, scene.world, scene.viewer);
  Texts texts;
  while (queue.next(now) != nullptr) texts.push_back(queue.take().utterance.text);
  return texts;
}

/// How much of `part` there is in `mix`: 1 if it is all there, whatever else is.
float share_of(std::span<const float> part, std::span<const float> mix) {
  return std::inner_product(part.begin(), part.end(), mix.begin(), 0.0F) /
         std::inner_product(part.begin(), part.end(), part.begin(), 0.0F);
}

}  // namespace

TEST_CASE("a thought is said, then its hint, then what is picked up") {
  const Envelope note =
      event_from(PickupId(1), PickupTaken{item_named("note"), {}, first_player, "Note."});
  CHECK(lines_after({objective("Thought.", "Hint."), note}) == Texts{"Thought.", "Hint.", "Note."});
}

TEST_CASE("lines go stale with time, with their objective, and with a death") {
  CHECK(lines_after({objective("Old.", "Older."), objective("New.")}) == Texts{"New."});
  CHECK(lines_after({objective("Late.")}, 100 * ticks_per_second).empty());
  CHECK(lines_after({talk(SurvivorId(1), "Late.", 100)}, 101).empty());
  CHECK(lines_after({objective("Dead."), event_from(the_director, GameEnded{Outcome::lost})})
            .empty());
}

TEST_CASE("a survivor goes first, and the hero waits until she has finished") {
  const std::vector events{objective("Thought."), talk(SurvivorId(1), "Hello.", 100)};
  CHECK(lines_after(events) == Texts{"Hello."});
  CHECK(lines_after(events, 200) == Texts{"Thought."});
}

TEST_CASE("a floor's ending is read on leaving it, but not on a retry, and the last on winning") {
  const auto after = [](Body body) {
    return lines_after({objective("Old."), event_from(the_director, std::move(body))});
  };
  CHECK(after(FloorEntered{.floor = 1}) == Texts{"The stairs went up."});
  CHECK(after(FloorEntered{.floor = 1, .is_retry = true}).empty());
  CHECK(after(GameEnded{Outcome::won}) == Texts{"We flew away."});
}

TEST_CASE("text is made plain, and cut at sentences") {
  CHECK(spoken_pieces("Caf\u00e9 \u2014 it\u2019s <b>shut</b>\u2026 Hold Ctrl (left).", 1) ==
        Texts{"Cafe, it's b shut b.", "Hold control, left,"});
  CHECK(spoken_pieces("No. Not her. Not here.", 10) == Texts{"No. Not her.", "Not here."});
  for (const char* nothing : {"", " \n", "...", "\xFF\xFE\xC3", "\u75C5\u9662"}) {
    CHECK(spoken_pieces(nothing, 1).empty());
  }
}

TEST_CASE("no text gives a piece that is too long, or that cannot be said") {
  std::string every_byte(256, '\0');
  std::iota(every_byte.begin(), every_byte.end(), '\0');
  std::string endless;
  for (int i = 0; i < 2000; ++i) endless += "on and ";
  for (const std::string& piece : spoken_pieces(endless, 1))
    CHECK(piece.size() <= most_spoken_letters);
  for (const std::string& text :
       {every_byte, std::string(5000, 'x'), std::string("-'1:2,3%-.e'")}) {
    for (const std::string& piece : spoken_pieces(text, 1))
      CHECK(synthesise({piece}).seconds() > 0);
  }
}

TEST_CASE("each person has a voice, and hurries to fit the time") {
  const Scene scene;
  const auto voice_of = [&](const char* person) {
    return scene.rules->of(survivor_named(person)).sounds.voice;
  };
  const std::string text = "Keep your voice down, they can hear you.";
  std::vector<float> lengths{synthesise({text}).seconds()};
  for (const char* person : {"nurse", "porter", "wife"}) {
    const float seconds = synthesise({text, voice_of(person)}).seconds();
    CHECK(std::count(lengths.begin(), lengths.end(), seconds) == 0);
    lengths.push_back(seconds);
  }
  CHECK(synthesise({text, voice_of("wife"), 0.8F * lengths.back()}).seconds() <
        0.85F * lengths.back());
}

TEST_CASE("narration survives 500 simultaneous cues") {
  Scene scene;
  std::vector<Envelope> shrieks;
  shrieks.reserve(500);
  for (int i = 0; i < 500; ++i) {
    const ZombieId zombie = scene.add_zombie(Scene::start + Vec3(2, 0, 0));
    shrieks.push_back(event_from(zombie, MindChanged{Mind::hunting}));
  }
  const auto record = [&](const std::vector<Envelope>& noise) {
    LoopbackMixer loopback(scene);
    loopback.record(10, {objective("I have to find her before they do.")});
    return loopback.record(90, noise);
  };
  const std::vector<float> alone = record({});
  CHECK(power_of(alone).peak > 0.2F);
  CHECK(share_of(alone, record(shrieks)) > 0.7F);
}

TEST_CASE("other sounds duck under speech") {
  const std::vector alarm{event_from(the_director, ObjectiveMet{2})};
  const auto record = [&](const std::vector<Envelope>& speech) {
    LoopbackMixer loopback({});
    loopback.record(1, alarm);
    loopback.record(20, speech);
    return loopback.record(ticks_per_second);
  };
  const float share =
      share_of(record({}), record({objective("That will bring every one of them.")}));
  CHECK(share > 0.4F);
  CHECK(share < 0.8F);
}

TEST_CASE("a survivor cuts in from where she stands, and the hero starts again after her") {
  LoopbackMixer loopback({});
  const SurvivorId nurse =
      loopback.scene.add_survivor(Scene::start - Vec3(0, 0, 3), survivor_named("nurse"));
  loopback.record(30, {objective("There is somebody in here with me.")});
  const Power her = loopback.hear(90, {talk(nurse, "Keep your voice down.", 130)});
  CHECK(her.left > 3 * her.right);
  loopback.record(30);
  CHECK(loopback.hear(30).total() < her.total() / 10);
  const Power him = loopback.hear(90);
  CHECK(him.total() > her.total() / 3);
  CHECK(him.left < 1.3F * him.right);
}

TEST_CASE("each kind of sound has a volume of its own, under the overall one") {
  const auto power_with = [](const Loudness& loudness, bool has_music,
                             std::vector<Envelope> events) {
    LoopbackMixer loopback({});
    loopback.scene.world.contest.mode = Mode::story;
    if (has_music) loopback.scene.world.chapter.awareness = Awareness::hunted;
    loopback.mixer.handle(SetVolume{loudness}, loopback.game);
    return loopback.hear(ticks_per_second, std::move(events)).total();
  };
  const Envelope words = objective("I have to find her.");
  const Envelope blast = event_from(WeaponId(1), Exploded{Scene::start});
  const float silence = power_with({.overall = 0}, true, {words, blast});
  CHECK(silence < 1e-8F);
  const auto is_heard_alone = [&](int Loudness::* kind, bool has_music,
                                  std::vector<Envelope> events) {
    Loudness only{100, 0, 0, 0, 0};
    only.*kind = 100;
    return power_with(only, has_music, std::move(events)) > 1e-7F;
  };
  CHECK(is_heard_alone(&Loudness::ambience, false, {}));
  CHECK(is_heard_alone(&Loudness::speech, false, {words}));
  CHECK_FALSE(is_heard_alone(&Loudness::speech, true, {blast}));
  CHECK(is_heard_alone(&Loudness::effects, false, {blast}));
  CHECK_FALSE(is_heard_alone(&Loudness::effects, true, {words}));
  CHECK(is_heard_alone(&Loudness::music, true, {}));
}

TEST_CASE("speech waits out a pause") {
  LoopbackMixer loopback({});
  const Power before = loopback.hear(40, {objective("I have to find her before they do.")});
  loopback.hear_pause(3 * ticks_per_second);
  CHECK(loopback.hear(40).total() > before.total() / 3);
}

TEST_CASE("a line that is synthesised on another thread is said when it is ready") {
  const Scene scene;
  OpenAlOutput output(AudioDevice::loopback().value(), ZOMBS_DATA_DIR, std::launch::async);
  SpeechPlayer speech(scene.floors, *scene.rules, output);
  const Acoustics acoustics = scene.acoustics();
  std::vector<SoundDecision> decisions;
  speech.update(std::array{objective("Mara.")}, scene.world, acoustics, decisions);
  while (!speech.is_heard()) {
    std::this_thread::yield();
    speech.update({}, scene.world, acoustics, decisions);
  }
  CHECK(power_of(output.device().render(AudioDevice::loopback_rate_hz)).peak > 0.1F);
}

}  // namespace zombs::testing
