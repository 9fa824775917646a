#include <algorithm>

#include <doctest/doctest.h>

#include "actors/io/audio_mixer/event_cues.hpp"
#include "actors/io/audio_mixer/world_cues.hpp"
#include "tests/actors/io/audio_mixer/scene.hpp"

namespace zombs::testing {

using namespace audio_mixer;

namespace {

/// How often `sound` comes in ten seconds, while the scene's last character paces up and down at
/// `speed`.
long count_in_ten_seconds(Scene& scene, std::string_view sound, float speed = 0) {
  Acoustics acoustics = scene.acoustics();
  const AmbientLoops ambience(acoustics, *scene.rules);
  BodyCues bodies(*scene.rules);
  std::vector<CueRequest> cues;
  for (scene.world.tick = 1; scene.world.tick <= 10 * ticks_per_second; ++scene.world.tick) {
    const float heading = scene.world.tick / 20 % 2 == 0 ? 1 : -1;
    scene.world.characters.back().position.z += heading * speed * tick_seconds;
    acoustics.update(scene.world, scene.viewer);
    bodies.add_cues(scene.world, acoustics.listener(), cues);
    ambience.add_cues(scene.world, acoustics, cues);
  }
  REQUIRE(scene.rules->sounds.find(sound) != nullptr);
  return std::ranges::count(cues_in(cues), sound);
}

}  // namespace

TEST_CASE("steps follow the distance walked, and stop in the air") {
  Scene scene;
  CHECK(count_in_ten_seconds(scene, "player_step") == 0);
  scene.player().activity = Activity::walking;
  CHECK(count_in_ten_seconds(scene, "player_step", 0.75F) == 10);
  CHECK(count_in_ten_seconds(scene, "player_step", 1.5F) == 20);
  scene.player().activity = Activity::jumping;
  CHECK(count_in_ten_seconds(scene, "player_step", 1.5F) == 0);
}

TEST_CASE("in a crowd, the steps that are heard are the nearest") {
  Scene scene;
  for (int i = 0; i < 100; ++i) scene.add_zombie(Scene::start - Vec3(6, 0, 0));
  scene.add_zombie(Scene::start - Vec3(8, 0, 0));
  CHECK(count_in_ten_seconds(scene, "zombie_step", 1) == 0);
  scene.add_zombie(Scene::start + Vec3(2, 0, 0));
  CHECK(count_in_ten_seconds(scene, "zombie_step", 1) >= 10);
}

TEST_CASE("the heart is heard at low health, faster near death, and not after it") {
  Scene scene;
  CHECK(count_in_ten_seconds(scene, "heartbeat") == 0);
  scene.player().health = 40;
  const long hurt = count_in_ten_seconds(scene, "heartbeat");
  CHECK(hurt >= 10);
  scene.player().health = 5;
  CHECK(count_in_ten_seconds(scene, "heartbeat") > hurt);
  scene.player().activity = Activity::dead;
  CHECK(count_in_ten_seconds(scene, "heartbeat") == 0);
}

TEST_CASE("only the viewer's own heart and kills are heard") {
  Scene scene;
  const PlayerId second = scene.add_player(Scene::start + Vec3(2, 0, 0));
  scene.world.characters.back().health = 5;
  const KillScored kill{.killer = second};
  CHECK(count_in_ten_seconds(scene, "heartbeat") == 0);
  CHECK(cues_for(scene, the_director, kill).empty());
  scene.viewer = second;
  CHECK(count_in_ten_seconds(scene, "heartbeat") > 0);
  CHECK(cues_for(scene, the_director, kill) == Cues{"kill_chime"});
}

TEST_CASE("a winded player pants, and a lamp buzzes from near by") {
  Scene scene;
  CHECK(count_in_ten_seconds(scene, "player_pant") == 0);
  CHECK(count_in_ten_seconds(scene, "lamp_buzz") == 0);
  scene.world.players[0].stamina = 0.1F;
  scene.player().position = {30, 0, 3};
  CHECK(count_in_ten_seconds(scene, "player_pant") > 5);
  CHECK(count_in_ten_seconds(scene, "lamp_buzz") == 10 * ticks_per_second);
}

TEST_CASE("an event's sound depends on who and what was in it") {
  Scene scene;
  const ZombieId zombie = scene.add_zombie(Scene::start);
  CHECK(cues_for(scene, first_player, Hurt{15, 85, zombie}) == Cues{"zombie_claw", "player_pain"});
  CHECK(cues_for(scene, zombie, Hurt{34, 66, first_player}) == Cues{"zombie_pain"});
  CHECK(cues_for(scene, zombie, Hurt{100, 0, first_player}).empty());
  CHECK(cues_for(scene, zombie, ActivityChanged{Activity::attacking}) == Cues{"zombie_snarl"});
  CHECK(cues_for(scene, first_player, ActivityChanged{Activity::attacking}).empty());
  CHECK(cues_for(scene, WeaponId(1), Hit{weapon_named("laser")}) == Cues{"bolt_wall"});
  CHECK(cues_for(scene, PickupId(1), PickupTaken{item_named("red_key"), {}, first_player}) ==
        Cues{"key_pickup"});
  CHECK(cues_for(scene, PickupId(1), PickupTaken{item_named("coolant"), {}, first_player}) ==
        Cues{"coolant"});
  CHECK(cues_for(scene, ZombieId(99), Died{}).empty());
}

TEST_CASE("an arena hums, and has no pulse, panting or hospital") {
  Scene scene;
  scene.player().health = 5;
  scene.player().position = {30, 0, 3};
  scene.world.players[0].stamina = 0;
  CHECK(count_in_ten_seconds(scene, "arena_hum") == 0);
  for (const Mode mode : {Mode::hook, Mode::practice}) {
    scene.world.contest.mode = mode;
    CHECK(count_in_ten_seconds(scene, "arena_hum") == 10 * ticks_per_second);
    for (const char* cue : {"heartbeat", "player_pant", "ventilation", "building", "lamp_buzz"}) {
      CHECK(count_in_ten_seconds(scene, cue) == 0);
    }
  }
}

TEST_CASE("in an arena a rival's boots carry far, at a runner's beat") {
  Scene scene;
  scene.world.contest.mode = Mode::hook;
  const PlayerId rival = scene.add_player(Scene::start + Vec3(20, 0, 0));
  scene.world.characters.back().activity = Activity::running;
  CHECK(count_in_ten_seconds(scene, "boot_step", 8) == 33);
  CHECK(cues_for(scene, rival, Jumped{}) == Cues{"boot_jump"});
  CHECK(cues_for(scene, rival, Landed{7}) == Cues{"boot_land"});
  CHECK(cues_for(scene, rival, GravityChanged{Axis::plus_x}) == Cues{"hook"});
  CHECK(cues_for(scene, rival, Respawned{}) == Cues{"respawn"});
}

TEST_CASE("only the listener's own hits and kills are confirmed, and not in the story") {
  Scene scene;
  scene.world.contest.mode = Mode::hook;
  const PlayerId rival = scene.add_player(Scene::start);
  const WeaponId own(1);
  const WeaponId other(2);
  const WeaponKind laser = weapon_named("laser");
  scene.world.weapons = {{own, first_player, laser}, {other, rival, laser}};
  const Hit body{.kind = laser, .victim = rival};
  const Hit head{.kind = laser, .victim = rival, .head = true};
  CHECK(cues_for(scene, own, body) == Cues{"bolt_flesh", "body_hit"});
  CHECK(cues_for(scene, own, head) == Cues{"bolt_flesh", "head_hit"});
  CHECK(cues_for(scene, own, Hit{laser}) == Cues{"bolt_wall"});
  CHECK(cues_for(scene, other, head) == Cues{"bolt_flesh"});
  CHECK(cues_for(scene, the_director, KillScored{first_player, rival}) == Cues{"kill_chime"});
  CHECK(cues_for(scene, the_director, KillScored{rival, first_player}).empty());
  scene.world.contest.mode = Mode::story;
  CHECK(cues_for(scene, own, head) == Cues{"bolt_flesh"});
}

TEST_CASE("a crawler has its own gait and voice, and takes to a wall without a hook") {
  Scene scene;
  const ZombieId crawler = scene.add_zombie(Scene::start, zombie_named("crawler"));
  CHECK(count_in_ten_seconds(scene, "crawler_step", 3.6F) == 40);
  CHECK(cues_for(scene, crawler, Groaned{}) == Cues{"crawler_hiss"});
  for (const Activity activity : {Activity::attacking, Activity::falling}) {
    CHECK(cues_for(scene, crawler, ActivityChanged{activity}) == Cues{"crawler_screech"});
  }
  CHECK(cues_for(scene, crawler, Hurt{10, 40, first_player}) == Cues{"crawler_pain"});
  CHECK(cues_for(scene, crawler, Died{}) == Cues{"crawler_death"});
  CHECK(cues_for(scene, crawler, GravityChanged{Axis::plus_x}).empty());
}

TEST_CASE("waves are announced, but not the rest before the first") {
  const Scene scene;
  CHECK(cues_for(scene, the_director, WaveEnded{0}).empty());
  CHECK(cues_for(scene, the_director, WaveBegan{1}) == Cues{"wave_siren"});
  CHECK(cues_for(scene, the_director, WaveEnded{1}) == Cues{"wave_sting"});
}

TEST_CASE("a respawn moves the ears, and is not a stride") {
  Scene scene;
  Acoustics acoustics = scene.acoustics();
  BodyCues bodies(*scene.rules);
  const Character respawned{.id = first_player,
                            .position = {30, 3, 4},
                            .forward = {0, 0, 1},
                            .health = 100,
                            .up = Axis::minus_y};
  Character dead = scene.player();
  dead.activity = Activity::dead;
  std::vector<CueRequest> cues;
  for (const Character& character : {scene.player(), dead, respawned}) {
    scene.player() = character;
    acoustics.update(scene.world, scene.viewer);
    bodies.add_cues(scene.world, acoustics.listener(), cues);
  }
  CHECK(acoustics.listener().position == acoustics.head_position(respawned));
  CHECK(acoustics.listener().forward == respawned.forward);
  CHECK(acoustics.listener().up == Vec3(0, -1, 0));
  CHECK(cues.empty());
}

TEST_CASE("the mixer asks for events that have a sound, and not for the flood of motion") {
  const std::vector<Topic> topics = EventCues::topics();
  for (const Topic topic : {Groaned::type_topic, Spoke::type_topic, ObjectiveSet::type_topic}) {
    CHECK(std::count(topics.begin(), topics.end(), topic) == 1);
  }
  CHECK(std::count(topics.begin(), topics.end(), Topic::motion) == 0);
}

TEST_CASE("furniture does not muffle, nor does a door its own rattle") {
  const Scene scene;
  const Acoustics acoustics = scene.acoustics();
  CHECK_FALSE(acoustics.receive({1, 20, 1}, Vec3(4, 1.6F, 4.5F)).muffled);
  CHECK_FALSE(acoustics.receive({1, 20, 1}, Vec3(16.5F, 1, 4.5F)).muffled);
  CHECK(acoustics.receive({1, 20, 1}, Vec3(17, 1.6F, 4.5F)).muffled);
}

TEST_CASE("a room echoes for longer than a doorway, or than an arena of its size") {
  Scene scene;
  Acoustics acoustics = scene.acoustics();
  const float room = acoustics.reverb_seconds();
  scene.world.contest.mode = Mode::hook;
  acoustics.update(scene.world, scene.viewer);
  CHECK(room > 2 * acoustics.reverb_seconds());
  scene.world.contest.mode = Mode::story;
  scene.player().position.x = 15.5F;
  acoustics.update(scene.world, scene.viewer);
  CHECK(room > acoustics.reverb_seconds());
}

TEST_CASE("the open air has next to no echo") {
  Scene scene;
  scene.go_upstairs();
  const float indoors = scene.acoustics().reverb_seconds();
  scene.player().position.x = 22.5F;
  CHECK(indoors > 3 * scene.acoustics().reverb_seconds());
}

TEST_CASE("a brute treads heavily, and a survivor as the living do") {
  Scene scene;
  scene.add_survivor(Scene::start, survivor_named("wife"));
  CHECK(count_in_ten_seconds(scene, "zombie_step", 1.5F) == 0);
  CHECK(count_in_ten_seconds(scene, "player_step", 1.5F) > 10);
  scene.add_zombie(Scene::start, zombie_named("brute"));
  CHECK(count_in_ten_seconds(scene, "brute_step", 1.5F) > 10);
}

TEST_CASE("the heart races under adrenaline, and the X-ray hums, for as long as they last") {
  Scene scene;
  scene.world.players[0].adrenaline_until = 5 * ticks_per_second;
  scene.world.players[0].xray_until = 101;
  scene.world.players[0].kit.weapons = {weapon_named("adrenaline"), weapon_named("xray")};
  CHECK(count_in_ten_seconds(scene, "heartbeat") == 10);
  CHECK(count_in_ten_seconds(scene, "xray_hum") == 100);
}

TEST_CASE("a generator runs once the objective that starts it has been met") {
  Scene scene;
  scene.go_upstairs();
  scene.world.objective = 0;
  CHECK(count_in_ten_seconds(scene, "generator_running") == 0);
  scene.world.objective = 1;
  CHECK(count_in_ten_seconds(scene, "generator_running") > 0);
}

TEST_CASE("each style of room has an air of its own") {
  Scene scene;
  scene.go_upstairs();
  scene.player().position.x = 1.5F;
  for (const std::string_view air : {"ventilation", "theatre_air", "plant_room", "atrium_rain",
                                     "nursery_box", "morgue_cold", "burnt_ruin", "roof_wind"}) {
    CHECK(count_in_ten_seconds(scene, air) > 0);
    CHECK((count_in_ten_seconds(scene, "building") == 0) == (air == "roof_wind"));
    scene.player().position.x += 3;
  }
}

}  // namespace zombs::testing
