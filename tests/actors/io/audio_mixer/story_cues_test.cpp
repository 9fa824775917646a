#include <doctest/doctest.h>

#include "actors/io/audio_mixer/event_cues.hpp"
#include "actors/io/audio_mixer/world_cues.hpp"
#include "tests/actors/io/audio_mixer/scene.hpp"

namespace zombs::testing {

using namespace audio_mixer;

namespace {

Cues music_of(const Scene& scene) {
  std::vector<CueRequest> layers;
  add_music(scene.world, *scene.rules, layers);
  for (const CueRequest& layer : layers)
    CHECK(scene.rules->sounds.find(layer.cue.sound)->group == SoundGroup::music);
  return cues_in(layers);
}

}  // namespace

TEST_CASE("a screamer draws breath before it screams, and a brute has a voice of its own") {
  Scene scene;
  const ZombieId screamer = scene.add_zombie(Scene::start, zombie_named("screamer"));
  const ZombieId brute = scene.add_zombie(Scene::start, zombie_named("brute"));
  CHECK(cues_for(scene, screamer, Groaned{}) == Cues{"screamer_sob"});
  CHECK(cues_for(scene, screamer, ActivityChanged{Activity::screaming}) == Cues{"screamer_breath"});
  CHECK(cues_for(scene, screamer, Screamed{}) == Cues{"screamer_scream"});
  CHECK(cues_for(scene, brute, MindChanged{Mind::hunting}) == Cues{"brute_roar"});
  CHECK(cues_for(scene, brute, Died{}) == Cues{"brute_death", "body_fall"});
}

TEST_CASE("survivors whimper and gasp in their own voices, and never in a zombie's") {
  Scene scene;
  const SurvivorId nurse = scene.add_survivor(Scene::start, survivor_named("nurse"));
  const SurvivorId porter = scene.add_survivor(Scene::start, survivor_named("porter"));
  CHECK(cues_for(scene, nurse, Whimpered{}) == Cues{"woman_whimper"});
  CHECK(cues_for(scene, porter, Whimpered{{}, survivor_named("porter")}) == Cues{"man_whimper"});
  CHECK(cues_for(scene, porter, SurvivorFound{}) == Cues{"man_gasp", "survivor_sting"});
  CHECK(cues_for(scene, nurse, ActivityChanged{Activity::falling}).empty());
}

TEST_CASE("what the hero throws, takes, makes and injects has its sound") {
  const Scene scene;
  const WeaponId weapon(1);
  CHECK(cues_for(scene, weapon, WeaponUsed{first_player, weapon_named("bomb")}) ==
        Cues{"bomb_throw"});
  CHECK(cues_for(scene, weapon, Exploded{}) == Cues{"explosion"});
  CHECK(cues_for(scene, weapon, NoiseMade{{}, 22, true}) == Cues{"pager_beep"});
  CHECK(cues_for(scene, first_player, NoiseMade{{}, 22}).empty());
  CHECK(cues_for(scene, weapon, EffectBegan{first_player, weapon_named("adrenaline")}) ==
        Cues{"adrenaline_shot"});
  CHECK(cues_for(scene, weapon, EffectEnded{first_player, weapon_named("xray")}) ==
        Cues{"xray_off"});
  CHECK(cues_for(scene, first_player, Combined{}) == Cues{"combine"});
  CHECK(cues_for(scene, first_player, ActivityChanged{Activity::sprinting}) ==
        Cues{"player_sprint"});
  CHECK(cues_for(scene, PickupId(1), PickupTaken{item_named("note"), {}, first_player}) ==
        Cues{"note_pickup"});
  CHECK(cues_for(scene, PickupId(1), PickupTaken{item_named("keepsake"), {}, first_player}) ==
        Cues{"keepsake_tune"});
}

TEST_CASE("an objective plays the sound that it names, or else the usual sting") {
  const Scene scene;
  CHECK(cues_for(scene, the_director, ObjectiveMet{0}) == Cues{"objective_sting"});

  CHECK(cues_for(scene, the_director, ObjectiveMet{2}) == Cues{"alarm_bell"});
  for (const char* name : {"alarm", "lift_bell", "generator_starts", "crash", "glass", "power_on",
                           "helicopter", "phone"}) {
    CHECK(scene.rules->sounds.find(name) != nullptr);
  }
}

TEST_CASE("a rise of awareness is announced, but not a fall, nor every waver") {
  Scene scene;
  EventCues events(*scene.rules);
  const auto cues_of_change = [&](Awareness level, Ticks tick) {
    scene.world.tick = tick;
    const std::array change{event_from(the_director, AwarenessChanged{level})};
    std::vector<CueRequest> cues;
    events.add_cues(change, scene.world, scene.acoustics(), cues);
    return cues_in(cues);
  };
  CHECK(cues_of_change(Awareness::wary, 10) == Cues{"awareness_sting"});
  CHECK(cues_of_change(Awareness::uneasy, 500).empty());
  CHECK(cues_of_change(Awareness::wary, 510) == Cues{"awareness_sting"});
  CHECK(cues_of_change(Awareness::alert, 520).empty());
  CHECK(cues_of_change(Awareness::frenzy, 530) == Cues{"frenzy_sting"});
}

TEST_CASE("the music follows the director from silence to the chase, and on to the ending") {
  Scene scene;
  Chapter& chapter = scene.world.chapter;
  scene.world.contest.mode = Mode::story;
  CHECK(music_of(scene).empty());
  chapter.phase = Phase::build_up;
  CHECK(music_of(scene) == Cues{"music_dread"});
  chapter.awareness = Awareness::alert;
  CHECK(music_of(scene) == Cues{"music_dread", "music_unease", "music_stalk"});
  chapter.phase = Phase::peak;
  CHECK(music_of(scene) == Cues{"music_dread", "music_unease", "music_chase"});
  chapter = {.awareness = Awareness::hunted, .phase = Phase::relief};
  CHECK(music_of(scene) == Cues{"music_unease", "music_chase"});
  chapter.awareness = Awareness::calm;
  CHECK(music_of(scene) == Cues{"music_respite"});
  scene.world.outcome = Outcome::lost;
  CHECK(music_of(scene).empty());
  scene.world.outcome = Outcome::won;
  CHECK(music_of(scene) == Cues{"music_ending"});
}

TEST_CASE("a horde's drums beat during a wave, harder in a late one, and not in a rest") {
  Scene scene;
  scene.world.tick = 1000;
  scene.world.contest = {.mode = Mode::horde, .wave = 1, .next_wave_at = 3000};
  CHECK(music_of(scene).back() == "music_stalk");
  scene.world.contest.wave = 5;
  CHECK(music_of(scene).back() == "music_chase");
  scene.world.tick = 2900;
  CHECK(music_of(scene) == Cues{"music_dread"});
}

}  // namespace zombs::testing
