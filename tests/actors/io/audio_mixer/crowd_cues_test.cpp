// The sounds of close combat, of crowds and of gravity.

#include "actors/io/audio_mixer/crowd_cues.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "actors/io/audio_mixer/event_cues.hpp"
#include "actors/io/audio_mixer/world_cues.hpp"
#include "tests/actors/io/audio_mixer/scene.hpp"

namespace zombs::testing {

using namespace audio_mixer;

namespace {

/// In rows, behind the scene's player.
std::vector<ZombieId> add_hunters(Scene& scene, int count, Activity activity = Activity::running) {
  std::vector<ZombieId> hunters;
  hunters.reserve(count);
  for (int i = 0; i < count; ++i) {
    hunters.push_back(scene.add_zombie({8.5F - 0.5F * (i % 13), 0, 0.5F + 0.5F * (i % 17)}));
    scene.world.characters.back().mind = Mind::hunting;
    scene.world.characters.back().activity = activity;
  }
  return hunters;
}

Cues crowd_loops_in(const Scene& scene) {
  std::vector<CueRequest> cues;
  add_crowd_loops(scene.world, scene.acoustics().listener(), *scene.rules, cues);
  return cues_in(cues);
}

}  // namespace

TEST_CASE("each step of a grab, a shove and a charge has its own sound") {
  Scene scene;
  const ZombieId brute = scene.add_zombie(Scene::start + Vec3(3, 0, 0), zombie_named("brute"));
  const ZombieId walker = scene.add_zombie(Scene::start + Vec3(1, 0, 0));
  CHECK((cues_for(scene, walker, ActivityChanged{Activity::lunging}) == Cues{"zombie_lunge"}));
  CHECK((cues_for(scene, first_player, Grabbed{walker}) == Cues{"zombie_grab"}));
  scene.world.characters.back().activity = Activity::holding;
  CHECK((cues_for(scene, first_player, Hurt{5, 95, walker}) == Cues{"zombie_bite", "player_pain"}));
  CHECK((cues_for(scene, first_player, Freed{first_player}) == Cues{"player_free"}));
  CHECK(cues_for(scene, first_player, Freed{walker}).empty());
  CHECK((cues_for(scene, first_player, Shoved{}) == Cues{"shove_swing"}));
  CHECK((cues_for(scene, first_player, Shoved{.victims = 2}) == Cues{"shove_swing", "shove_hit"}));
  CHECK((cues_for(scene, brute, ActivityChanged{Activity::charging}) == Cues{"brute_charge"}));
  CHECK((cues_for(scene, brute, Stunned{}) == Cues{"brute_crash"}));
  CHECK((cues_for(scene, first_player, Slammed{}) == Cues{"heavy_landing"}));
}

TEST_CASE("a zombie that is killed quietly, or has no head, does not cry out") {
  Scene scene;
  const ZombieId walker = scene.add_zombie(Scene::start + Vec3(1, 0, 0));
  CHECK((cues_for(scene, walker, Died{.quietly = true}) == Cues{"quiet_kill"}));
  scene.world.characters.back().wounds = wound_of(BodyPart::head);
  CHECK((cues_for(scene, walker, Severed{BodyPart::head}) == Cues{"limb_severed"}));
  CHECK((cues_for(scene, walker, Died{}) == Cues{"body_fall"}));
}

TEST_CASE("a held player grunts as he struggles, and a limping one drags every second step") {
  Scene scene;
  BodyCues bodies(*scene.rules);
  const auto heard_while = [&](const auto& change) {
    std::vector<CueRequest> cues;
    for (int tick = 0; tick < 100; ++tick) {
      change();
      bodies.add_cues(scene.world, scene.acoustics().listener(), cues);
    }
    return cues_in(cues);
  };
  scene.player().activity = Activity::held;
  CHECK(heard_while([] {}).empty());
  const Cues struggle = heard_while([&] { scene.world.players[0].struggle += 0.01F; });
  CHECK(std::ranges::count(struggle, std::string_view("player_struggle")) == 4);

  scene.player().activity = Activity::walking;
  scene.player().health = 5;
  const Cues limp = heard_while([&] { scene.player().position.x -= 0.06F; });
  CHECK(std::ranges::count(limp, std::string_view("player_step")) == 4);
  CHECK(std::ranges::count(limp, std::string_view("player_limp")) == 4);
}

TEST_CASE("a gravity bomb clamps on, hums while it pulls, and lets go") {
  Scene scene;
  const WeaponKind kind = weapon_named("gravity_bomb");
  CHECK((cues_for(scene, WeaponId(1), GravityBombStuck{.kind = kind}) == Cues{"gravity_stick"}));
  CHECK((cues_for(scene, WeaponId(1), GravityBombEnded{.kind = kind}) == Cues{"gravity_release"}));
  scene.world.weapons.push_back({.id = WeaponId(1), .kind = kind, .wells = {GravityWell{}}});
  const ZombieId thrown = scene.add_zombie(Scene::start);
  CHECK((cues_for(scene, thrown, GravityChanged{}) == Cues{"gravity_hum"}));
}

TEST_CASE("a crowd roars the louder the larger it is, and a pile scrabbles") {
  const auto power_with = [](int hunters) {
    LoopbackMixer loopback({});
    add_hunters(loopback.scene, hunters);
    loopback.hear(90);
    return loopback.hear(60).total();
  };
  const float quiet = power_with(10);
  const float crowd = power_with(60);
  CHECK(crowd > 2 * quiet);
  CHECK(power_with(1000) > 3 * crowd);

  Scene scene;
  add_hunters(scene, 8, Activity::climbing);
  CHECK(crowd_loops_in(scene).at(0).compare("pile_scrabble") == 0);
  for (Character& character : scene.world.characters) character.activity = Activity::dead;
  CHECK(crowd_loops_in(scene).empty());
}

TEST_CASE("a thousand bodies that land and die neither clip nor take every voice") {
  LoopbackMixer loopback({});
  const std::vector<ZombieId> bodies = add_hunters(loopback.scene, 1000, Activity::dead);
  float peak = 0;
  for (std::size_t first = 0; first < bodies.size(); first += 100) {
    std::vector<Envelope> events;
    for (std::size_t i = first; i < first + 100; ++i) {
      const Vec3 position = loopback.scene.world.characters[i + 1].position;
      for (const Body& body : {Body(BodyLanded{position, Axis::plus_y, 18}),
                               Body(Severed{BodyPart::leg}), Body(Died{})})
        events.push_back(event_from(bodies[i], body));
    }
    peak = std::max(peak, loopback.hear(1, std::move(events)).peak);
  }
  const ZombieId far = loopback.scene.add_zombie({30, 0, 4.5F});
  const Power after = loopback.hear(30, {event_from(far, Groaned{})});
  CHECK(std::max(peak, after.peak) > 0.5F);
  CHECK(std::max(peak, after.peak) <= 1.001F);

  Cues played;
  for (const Envelope& message : loopback.game.second_lane) {
    if (const auto* report = message.body.as<SoundPlayed>()) played.emplace_back(report->sound);
  }
  CHECK(played.size() < 60);
  for (const std::string_view sound : {"body_thud", "bodies_thud", "zombie_groan"})
    CHECK_MESSAGE(std::ranges::count(played, sound) > 0, std::string(sound));
}

}  // namespace zombs::testing
