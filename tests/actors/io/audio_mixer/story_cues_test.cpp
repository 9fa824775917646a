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
  return cues_in(layers);
}

}  // namespace

TEST_CASE("a screamer draws breath before it screams, and a brute has a voice of its own") {
  Scene scene;
  const ZombieId screamer = scene.add_zombie(Scene::start, ZombieKind::screamer);
  const ZombieId brute = scene.add_zombie(Scene::start, ZombieKind::brute);
  CHECK(cues_for(scene, screamer, Groaned{}) == Cues{Cue::screamer_sobs});
  CHECK(cues_for(scene, screamer, ActivityChanged{Activity::screaming}) ==
        Cues{Cue::screamer_inhales});
  CHECK(cues_for(scene, screamer, Screamed{}) == Cues{Cue::screamer_screams});
  CHECK(cues_for(scene, brute, MindChanged{Mind::hunting}) == Cues{Cue::brute_roars});
  CHECK(cues_for(scene, brute, Died{}) == Cues{Cue::brute_dies, Cue::body_falls});
}

TEST_CASE("survivors whimper and gasp in their own voices, and never in a zombie's") {
  Scene scene;
  const SurvivorId nurse = scene.add_survivor(Scene::start, SurvivorKind::nurse);
  const SurvivorId porter = scene.add_survivor(Scene::start, SurvivorKind::porter);
  CHECK(cues_for(scene, nurse, Whimpered{}) == Cues{Cue::woman_whimpers});
  CHECK(cues_for(scene, porter, Whimpered{{}, SurvivorKind::porter}) == Cues{Cue::man_whimpers});
  CHECK(cues_for(scene, porter, SurvivorFound{}) == Cues{Cue::man_gasps, Cue::survivor_found});
  CHECK(cues_for(scene, nurse, ActivityChanged{Activity::falling}).empty());
}

TEST_CASE("what the hero throws, takes, makes and injects has its sound") {
  const Scene scene;
  const WeaponId weapon(1);
  CHECK(cues_for(scene, weapon, WeaponUsed{first_player, WeaponKind::bomb}) ==
        Cues{Cue::bomb_thrown});
  CHECK(cues_for(scene, weapon, Exploded{}) == Cues{Cue::bomb_explodes});
  CHECK(cues_for(scene, weapon, NoiseMade{{}, 22, true}) == Cues{Cue::lure_beeps});
  CHECK(cues_for(scene, first_player, NoiseMade{{}, 22}).empty());
  CHECK(cues_for(scene, weapon, EffectBegan{first_player, WeaponKind::adrenaline}) ==
        Cues{Cue::adrenaline_begins});
  CHECK(cues_for(scene, weapon, EffectEnded{first_player, WeaponKind::xray}) ==
        Cues{Cue::xray_ends});
  CHECK(cues_for(scene, first_player, Combined{}) == Cues{Cue::items_combined});
  CHECK(cues_for(scene, first_player, ActivityChanged{Activity::sprinting}) ==
        Cues{Cue::player_sprints});
  CHECK(cues_for(scene, PickupId(1), PickupTaken{Item::note, {}, first_player}) ==
        Cues{Cue::note_taken});
  CHECK(cues_for(scene, PickupId(1), PickupTaken{Item::keepsake, {}, first_player}) ==
        Cues{Cue::keepsake_taken});
}

TEST_CASE("an objective plays the sound that it names, or else the usual sting") {
  const Scene scene;
  CHECK(cues_for(scene, the_director, ObjectiveMet{0}) == Cues{Cue::objective_met});

  CHECK(cues_for(scene, the_director, ObjectiveMet{2}) == Cues{Cue::alarm_rings});
  for (const char* name : {"alarm", "lift_bell", "generator_starts", "crash", "glass", "power_on",
                           "helicopter", "phone"}) {
    CHECK(objective_cue(name));
  }
}

TEST_CASE("a sound that does not exist costs a warning, which says where and what there is") {
  const levels::LevelPlan plan{.name = "Roof",
                               .objectives = {{.sound = "glass"}, {}, {.sound = "kazoo"}}};
  const std::vector<std::string> warnings = unknown_sounds(plan);
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].starts_with(
      "level 'Roof': objectives[2].sound: there is no 'kazoo', only alarm"));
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
  CHECK(cues_of_change(Awareness::wary, 10) == Cues{Cue::awareness_rises});
  CHECK(cues_of_change(Awareness::uneasy, 500).empty());
  CHECK(cues_of_change(Awareness::wary, 510) == Cues{Cue::awareness_rises});
  CHECK(cues_of_change(Awareness::alert, 520).empty());
  CHECK(cues_of_change(Awareness::frenzy, 530) == Cues{Cue::frenzy_begins});
}

TEST_CASE("the music follows the director from silence to the chase, and on to the ending") {
  Scene scene;
  Chapter& chapter = scene.world.chapter;
  scene.world.contest.mode = Mode::story;
  CHECK(music_of(scene).empty());
  chapter.phase = Phase::build_up;
  CHECK(music_of(scene) == Cues{Cue::dread_music});
  chapter.awareness = Awareness::alert;
  CHECK(music_of(scene) == Cues{Cue::dread_music, Cue::unease_music, Cue::stalk_music});
  chapter.phase = Phase::peak;
  CHECK(music_of(scene) == Cues{Cue::dread_music, Cue::unease_music, Cue::chase_music});
  chapter = {.awareness = Awareness::hunted, .phase = Phase::relief};
  CHECK(music_of(scene) == Cues{Cue::unease_music, Cue::chase_music});
  chapter.awareness = Awareness::calm;
  CHECK(music_of(scene) == Cues{Cue::respite_music});
  scene.world.outcome = Outcome::lost;
  CHECK(music_of(scene).empty());
  scene.world.outcome = Outcome::won;
  CHECK(music_of(scene) == Cues{Cue::ending_music});
}

TEST_CASE("a horde's drums beat during a wave, harder in a late one, and not in a rest") {
  Scene scene;
  scene.world.tick = 1000;
  scene.world.contest = {.mode = Mode::horde, .wave = 1, .next_wave_at = 3000};
  CHECK(music_of(scene).back() == Cue::stalk_music);
  scene.world.contest.wave = 5;
  CHECK(music_of(scene).back() == Cue::chase_music);
  scene.world.tick = 2900;
  CHECK(music_of(scene) == Cues{Cue::dread_music});
}

}  // namespace zombs::testing
