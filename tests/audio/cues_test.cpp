#include <algorithm>

#include <doctest/doctest.h>

#include "actors/audio/event_cues.hpp"
#include "tests/audio/scene.hpp"

namespace zombs::testing {
namespace {

/// How often `cue` comes in ten seconds, while the scene's last figure paces up and down at
/// `speed`.
long count_in_ten_seconds(Scene& scene, Cue cue, float speed = 0) {
  Acoustics acoustics(scene.level);
  Soundscape soundscape(*scene.level, acoustics);
  std::vector<Emission> cues;
  for (scene.world.tick = 1; scene.world.tick <= 10 * ticks_per_second; ++scene.world.tick) {
    const float heading = scene.world.tick / 20 % 2 == 0 ? 1 : -1;
    scene.world.figures.back().position.z += heading * speed * tick_seconds;
    acoustics.update(scene.world);
    soundscape.add_cues(scene.world, acoustics.ears(), cues);
  }
  return std::count_if(cues.begin(), cues.end(), [&](auto& each) { return each.cue == cue; });
}

std::vector<Cue> cues_for(const Scene& scene, Address sender, Body body) {
  std::vector<Emission> emissions;
  add_event_cues(event_from(sender, std::move(body)), scene.world, emissions);
  std::vector<Cue> cues(emissions.size());
  std::transform(emissions.begin(), emissions.end(), cues.begin(),
                 [](auto& each) { return each.cue; });
  return cues;
}

}  // namespace

TEST_CASE("steps follow the distance walked, and stop in the air") {
  Scene scene;
  CHECK(count_in_ten_seconds(scene, Cue::player_steps) == 0);
  scene.player().activity = Activity::walking;
  CHECK(count_in_ten_seconds(scene, Cue::player_steps, 0.75F) == 10);
  CHECK(count_in_ten_seconds(scene, Cue::player_steps, 1.5F) == 20);
  scene.player().activity = Activity::jumping;
  CHECK(count_in_ten_seconds(scene, Cue::player_steps, 1.5F) == 0);
}

TEST_CASE("in a crowd, the steps that are heard are the nearest") {
  Scene scene;
  for (int i = 0; i < 100; ++i) scene.add_zombie(Scene::start - Vec3(6, 0, 0));
  scene.add_zombie(Scene::start - Vec3(8, 0, 0));
  CHECK(count_in_ten_seconds(scene, Cue::zombie_steps, 1) == 0);
  scene.add_zombie(Scene::start + Vec3(2, 0, 0));
  CHECK(count_in_ten_seconds(scene, Cue::zombie_steps, 1) >= 10);
}

TEST_CASE("the heart is heard at low health, faster near death, and not after it") {
  Scene scene;
  CHECK(count_in_ten_seconds(scene, Cue::heart_beats) == 0);
  scene.player().health = 40;
  const long hurt = count_in_ten_seconds(scene, Cue::heart_beats);
  CHECK(hurt >= 10);
  scene.player().health = 5;
  CHECK(count_in_ten_seconds(scene, Cue::heart_beats) > hurt);
  scene.player().activity = Activity::dead;
  CHECK(count_in_ten_seconds(scene, Cue::heart_beats) == 0);
}

TEST_CASE("a winded player pants, and a lamp buzzes from near by") {
  Scene scene;
  CHECK(count_in_ten_seconds(scene, Cue::player_winded) == 0);
  CHECK(count_in_ten_seconds(scene, Cue::lamp) == 0);
  scene.world.players[0].stamina = 0.1F;
  scene.player().position = {30, 0, 3};
  CHECK(count_in_ten_seconds(scene, Cue::player_winded) > 5);
  CHECK(count_in_ten_seconds(scene, Cue::lamp) == 10 * ticks_per_second);
}

TEST_CASE("an event's sound depends on who and what was in it") {
  using Cues = std::vector<Cue>;
  Scene scene;
  const ZombieId zombie = scene.add_zombie(Scene::start);
  CHECK(cues_for(scene, first_player, Hurt{15, 85, zombie}) ==
        Cues{Cue::zombie_strikes, Cue::player_hurt});
  CHECK(cues_for(scene, zombie, Hurt{34, 66, first_player}) == Cues{Cue::zombie_hurt});
  CHECK(cues_for(scene, zombie, Hurt{100, 0, first_player}).empty());
  CHECK(cues_for(scene, zombie, ActivityChanged{Activity::attacking}) == Cues{Cue::zombie_attacks});
  CHECK(cues_for(scene, first_player, ActivityChanged{Activity::attacking}).empty());
  CHECK(cues_for(scene, WeaponId(1), Hit{WeaponKind::laser}) == Cues{Cue::bolt_hits_level});
  CHECK(cues_for(scene, PickupId(1), PickupTaken{Item::red_key, {}, first_player}) ==
        Cues{Cue::key_taken});
  CHECK(cues_for(scene, ZombieId(99), Died{}).empty());
}

TEST_CASE("the mixer asks for events that have a sound, and not for the flood of motion") {
  const std::vector<Topic> topics = audible_topics();
  CHECK(std::count(topics.begin(), topics.end(), Groaned::type_topic) == 1);
  CHECK(std::count(topics.begin(), topics.end(), Topic::motion) == 0);
}

TEST_CASE("furniture does not muffle, nor does a door its own rattle") {
  const Scene scene;
  Acoustics acoustics(scene.level);
  acoustics.update(scene.world);
  CHECK_FALSE(acoustics.receive({Cue::zombie_groans, Vec3(4, 1.6F, 4.5F)}).muffled);
  CHECK_FALSE(acoustics.receive({Cue::door_rattles, Vec3(16.5F, 1, 4.5F)}).muffled);
  CHECK(acoustics.receive({Cue::zombie_groans, Vec3(17, 1.6F, 4.5F)}).muffled);
}

TEST_CASE("a room echoes for longer than a doorway") {
  Scene scene;
  Acoustics acoustics(scene.level);
  acoustics.update(scene.world);
  const float room = acoustics.reverb_seconds();
  scene.player().position.x = 15.5F;
  acoustics.update(scene.world);
  CHECK(room > acoustics.reverb_seconds());
}

}  // namespace zombs::testing
