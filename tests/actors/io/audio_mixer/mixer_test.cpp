#include <algorithm>

#include <doctest/doctest.h>

#include "actors/io/audio_mixer/voices.hpp"
#include "tests/actors/io/audio_mixer/scene.hpp"

namespace zombs::testing {

using namespace audio_mixer;

namespace {

constexpr Vec3 to_the_left{0, 0, -3};

std::vector<Envelope> groans_from(Scene& scene, Vec3 position, int zombies = 1) {
  std::vector<Envelope> groans;
  groans.reserve(zombies);
  for (int i = 0; i < zombies; ++i) {
    groans.push_back(event_from(scene.add_zombie(position), Groaned{position}));
  }
  return groans;
}

}  // namespace

TEST_CASE("a groan on the left is louder on the left, and on the right from the ceiling") {
  Scene scene;
  const auto groan = groans_from(scene, Scene::start + to_the_left);
  const Power upright = listen(scene, {groan});
  CHECK(upright.left > 2 * upright.right);

  scene.player().position.y = 3;
  scene.player().up = Axis::minus_y;
  const Power hanging = listen(scene, {groan});
  CHECK(hanging.right > 2 * hanging.left);
}

TEST_CASE("a sound changes sides when the viewer becomes a player beyond it") {
  Scene scene;
  const PlayerId second = scene.add_player(Scene::start + Vec3(0, 0, 4));
  scene.world.characters.back().forward = scene.player().forward;
  const std::vector groan{event_from(scene.add_zombie(Scene::start + Vec3(0, 0, 2)), Groaned{})};
  LoopbackMixer loopback(scene);
  const Power by_first = loopback.hear(3 * ticks_per_second, groan);
  CHECK(by_first.right > 1.5F * by_first.left);
  loopback.scene.viewer = second;
  const Power by_second = loopback.hear(ticks_per_second, groan);
  CHECK(by_second.left > 1.5F * by_second.right);
}

TEST_CASE("a wall or a closed door muffles a shriek") {
  Scene scene;
  const std::vector shriek{
      event_from(scene.add_zombie({19, 0, 4.5F}), MindChanged{Mind::hunting, first_player})};
  const Power behind_door = listen(scene, {shriek});
  scene.world.doors[0].open = true;
  const Power in_sight = listen(scene, {shriek});
  scene.world.characters.back().position = {18.5F, 0, 1.5F};
  const Power behind_wall = listen(scene, {shriek});

  for (const Power& muffled : {behind_door, behind_wall}) {
    CHECK(muffled.total() < in_sight.total() / 2);
    CHECK(muffled.treble / muffled.total() < in_sight.treble / in_sight.total() / 3);
  }
  CHECK(behind_door.total() > 1.5F * listen(scene, {}).total());
}

TEST_CASE("a hit stands out from the ambience, which is never silent") {
  Scene scene;
  const Vec3 ahead = Scene::start + Vec3(1, 1, 0);
  const Hit hit{
      .kind = weapon_named("melee"), .position = ahead, .victim = scene.add_zombie(ahead)};
  const Power ambience = listen(scene, {});
  CHECK(ambience.peak > 0.005F);
  CHECK(listen(scene, {{event_from(WeaponId(1), hit)}}).peak > 5 * ambience.peak);
}

TEST_CASE("of 500 cues the nearest is kept, whenever it comes") {
  Scene scene;
  scene.world.doors[0].open = true;
  const auto crowd = groans_from(scene, {32, 0, 4.5F}, 499);
  const auto nearest = groans_from(scene, Scene::start + to_the_left);
  auto together = crowd;
  together.push_back(nearest.front());

  const Power without = listen(scene, {crowd});
  CHECK(without.left < 1.3F * without.right);
  for (const Power& with : {listen(scene, {together}), listen(scene, {crowd, nearest}),
                            listen(scene, {nearest, crowd})}) {
    CHECK(with.left > 1.6F * with.right);
  }
}

TEST_CASE("a horde at arm's length does not clip") {
  Scene scene;
  const Power power = listen(scene, {groans_from(scene, Scene::start + Vec3(1, 0, 0), 200)});
  CHECK(power.peak > 0.5F);
  CHECK(power.peak <= 1.001F);
}

TEST_CASE("a zombie has one mouth, and its death takes it over") {
  Scene scene;
  const auto groan = groans_from(scene, Scene::start + to_the_left);
  const Power once = listen(scene, {groan});
  CHECK(listen(scene, {groan, groan, groan}).left ==
        doctest::Approx(once.left).scale(0).epsilon(0.02));

  const std::vector death{event_from(groan.front().from, Died{})};
  const Power dying = listen(scene, {death});
  CHECK(listen(scene, {death, groan}).left == doctest::Approx(dying.left).scale(0).epsilon(0.02));
  CHECK(listen(scene, {groan, death}).left != doctest::Approx(once.left).scale(0).epsilon(0.02));
}

TEST_CASE("a respawned player is not silenced by the last life's cry") {
  Scene scene;
  const std::vector death{event_from(first_player, Died{})};
  const std::vector pain{event_from(first_player, Hurt{10, 90})};
  CHECK(listen(scene, {death, pain}).total() > 1.04F * listen(scene, {death}).total());
  scene.player().activity = Activity::dead;
  CHECK(listen(scene, {death, pain}).total() < 1.01F * listen(scene, {death}).total());
}

TEST_CASE("a far rival's hook stands out from the hum, and comes from their side") {
  Scene scene;
  scene.world.contest.mode = Mode::hook;
  scene.player().forward = {0, 0, 1};
  const PlayerId rival = scene.add_player({1, 0, 1.5F});
  const Power hum = listen(scene, {});
  const Power hook = listen(scene, {{event_from(rival, GravityChanged{Axis::plus_x})}});
  CHECK(hum.peak > 0.005F);
  CHECK(hook.peak > 4 * hum.peak);
  CHECK(hook.right - hum.right > 2 * (hook.left - hum.left));
}

TEST_CASE("128 cues sound at once") {
  const Scene scene;
  const auto peak_of = [&](std::size_t count) {
    OpenAlOutput output(AudioDevice::loopback().value(), ZOMBS_DATA_DIR, std::launch::deferred);
    Voices voices(output, scene.rules->sounds);
    std::vector<SoundDecision> decisions;
    // It has one take and one pitch, so its copies add up exactly.
    const CueRequest bell{.cue = "lift_bell", .position = Scene::start, .volume = 0.004F};
    voices.play(std::vector(count, bell), scene.world, scene.acoustics(), false, decisions);
    return power_of(output.device().render(4000)).peak;
  };
  CHECK(peak_of(128) / peak_of(1) == doctest::Approx(128).epsilon(0.003));
}

TEST_CASE("ten puffs a second make one unbroken roar, which ends with them") {
  for (const WeaponKind kind : {weapon_named("flamethrower"), weapon_named("extinguisher")}) {
    LoopbackMixer loopback({});
    const std::vector puff{event_from(WeaponId(1), WeaponUsed{first_player, kind})};
    std::vector<float> powers;
    for (int i = 0; i < 20; ++i) {
      powers.push_back(loopback.hear(3, puff).total());
      powers.push_back(loopback.hear(3).total());
    }
    const auto [least, most] = std::minmax_element(powers.begin() + 10, powers.end());
    CHECK(*most < 4 * *least);
    loopback.hear(40);
    CHECK(loopback.hear(20).total() < *least / 10);
  }
}

TEST_CASE("music fades in and out") {
  LoopbackMixer loopback({});
  loopback.scene.world.contest.mode = Mode::story;
  const float ambience = loopback.hear(4 * ticks_per_second).total();
  loopback.scene.world.chapter.awareness = Awareness::hunted;
  const float entering = loopback.hear(20).total();
  loopback.hear(2 * ticks_per_second);
  const float playing = loopback.hear(ticks_per_second).total();
  loopback.scene.world.chapter.awareness = Awareness::calm;
  const float leaving = loopback.hear(20).total();
  loopback.hear(4 * ticks_per_second);
  CHECK(playing > 8 * ambience);
  CHECK(entering < playing / 4);
  CHECK(leaving > playing / 4);
  CHECK(loopback.hear(ticks_per_second).total() < playing / 4);
}

TEST_CASE("the mixer follows to the next floor, and the last one's alarm rings out") {
  const auto upstairs = [](std::vector<Envelope> events) {
    LoopbackMixer loopback({});
    loopback.hear(1);
    loopback.scene.go_upstairs();
    loopback.scene.world.objective = 1;
    events.push_back(event_from(the_director, FloorEntered{.floor = 1, .is_retry = true}));
    loopback.hear(4 * ticks_per_second, events);
    return loopback.hear(ticks_per_second);
  };
  const Power ward = LoopbackMixer({}).hear(5 * ticks_per_second);
  const Power generator = upstairs({});
  CHECK(generator.total() > 4 * ward.total());
  CHECK(upstairs({event_from(the_director, ObjectiveMet{2})}).treble > 4 * generator.treble);
}

TEST_CASE("the game plays on without a device, and takes up each one that is plugged in") {
  bool is_plugged_in = false;
  LoopbackMixer loopback({},
                         [&] { return is_plugged_in ? AudioDevice::loopback() : std::nullopt; });
  const auto groan = groans_from(loopback.scene, Scene::start);
  for (int round = 0; round < 2; ++round) {
    CHECK(loopback.hear(10, groan).peak == 0);
    is_plugged_in = true;
    loopback.hear(Mixer::device_search_ticks);
    REQUIRE(loopback.device());
    CHECK(loopback.hear(ticks_per_second, groan).peak > 0.1F);
    loopback.device()->unplug();
    is_plugged_in = false;
  }
}

TEST_CASE("the ambience stops in a pause, and is back at once after it") {
  LoopbackMixer loopback({});
  loopback.hear(3 * ticks_per_second);
  const float before = loopback.hear(20).total();
  loopback.hear_pause(ticks_per_second);
  CHECK(loopback.hear_pause(20).total() < before / 100);
  CHECK(loopback.hear(20).total() > before / 3);
}

}  // namespace zombs::testing
