// What the scenarios of scenes cannot say: that state survives a keyframe, and that skipping
// changes nothing.

#include "actors/app/application.hpp"
#include "actors/app/local_game.hpp"
#include "messages/system/files.hpp"
#include "tests/actors/io/network/party.hpp"
#include "tests/support/scripted_game.hpp"

namespace zombs::testing {
namespace {

const SurvivorId ines(1);

/// Two corridors, joined at their east end by a door.
Shared<levels::Level> two_corridors() {
  return level_from(R"(cell = 3.0
    layers = ["""
      ....
      ###.
      ....
    """]
    starts = [{ position = [1.5, 0, 7.5] }]
    doors = [{ position = [10.5, 0, 4.5] }]
    zombies = [{ position = [1.5, 0, 1.5] }]
    survivors = [{ person = "nurse", name = "Ines", position = [7.5, 0, 1.5], plight = "found" }])");
}

std::vector<Input> meeting(PlayerId hero) {
  return {
      scripted(the_director, BeginScene{.name = "meeting", .ticks = 400}),
      scripted(the_director, MoveCamera{.position = {7, 1.6F, 8}, .target = ines, .ticks = 90}),
      scripted(ines, WalkTo{.position = {6, 0, 7.5F}, .runs = true}),
      scripted(ines, Speak{.text = "You came back."}),
      scripted(hero, Speak{.text = "I said I would."}),
      scripted(hero, WalkTo{.position = {4.5F, 0, 7.5F}}),
      scripted(hero, PlayClip{.clip = "kneel", .ticks = 0}),
      scripted(ZombieId(1), WalkTo{.position = {3, 0, 2}}),
  };
}

void stage_meeting(Playthrough& game, PlayerId hero = first_player) {
  for (const Input& input : meeting(hero)) game.send(input);
}

std::string characters_of(const Playthrough& game) {
  return to_json(game.world().characters, shipped_names());
}

}  // namespace

TEST_CASE("the manual's scene is the one that the scenarios play") {
  const auto text_of = [](const char* file) {
    return system::read_text_file(std::filesystem::path(ZOMBS_SOURCE_DIR) / file, 1U << 20U);
  };
  CHECK(text_of("docs/players/scenes.md").find(text_of("tests/scenarios/scenes/_reunion.toml")) !=
        std::string::npos);
}

TEST_CASE("a scene goes on from a keyframe just as it would have") {
  Playthrough whole(two_corridors(), {.people = 1});
  whole.run(2);
  stage_meeting(whole);
  std::vector<std::pair<Ticks, std::string>> keyframes;
  for (const Ticks ticks : {1, 1, 60, 130}) {
    whole.run(ticks);
    keyframes.emplace_back(whole.bus().tick(), whole.bus().keyframe().packed());
  }
  whole.run(420 - whole.bus().tick());
  REQUIRE(whole.all<SceneEnded>().size() == 1);
  for (const auto& [tick, keyframe] : keyframes) {
    Playthrough resumed(two_corridors(), {.people = 1});
    resumed.load(keyframe);
    resumed.run(420 - tick);
    CHECK(resumed.bus().keyframe().summary().hash == whole.bus().keyframe().summary().hash);
  }
}

TEST_CASE("a skipped scene leaves everybody where a watched one does") {
  Playthrough watched(two_corridors(), {.people = 1});
  Playthrough skipped(two_corridors(), {.people = 1});
  for (Playthrough* game : {&watched, &skipped}) {
    game->run(2);
    stage_meeting(*game);
    game->run(60);
  }
  skipped.send(first_player, Press{Action::jump});
  watched.run(360);
  skipped.run(360);
  CHECK(skipped.all<SceneEnded>().at(0).body.as<SceneEnded>()->skipped);
  CHECK(skipped.world().doors.at(0).open);
  CHECK(characters_of(skipped).compare(characters_of(watched)) == 0);
}

TEST_CASE("the application hurries through a skipped scene, and no farther") {
  bus::Runtime runtime(1);
  const game::Script sends{{2, {scripted(the_director, BeginScene{"long", 1200})}},
                           {20, {scripted(the_director, SkipScene{})}}};
  app::LocalGame game(runtime, {{two_corridors()}, shipped_rules(), 1},
                      game::Game::script({}, sends), {});
  app::Application application(game, app::Pace::flat_out);
  ScriptedGame out;
  application.start(out);
  int frames = 0;
  for (; frames < 19; ++frames) application.wake(out);
  CHECK(game.bus().tick() == 19);
  for (; game.bus().tick() < 1202; ++frames) application.wake(out);
  CHECK(game.bus().tick() == 1202);
  CHECK(frames < 600);
  application.wake(out);
  CHECK(game.bus().tick() == 1203);
  application.finish();
}

TEST_CASE("a walk arrives on the spot, from anywhere to anywhere among furniture") {
  const Shared<levels::Level> level = level_from(R"(cell = 1.5
    layers = ["""
      .......
      .......
      .......
      .......
      #####.#
      .......
    """, """
      .......
      .......
      .......
      .......
      #####.#
      .......
    """]
    doors = [{ position = [8.25, 0, 6.75] }]
    furniture = [{ kind = "bed", position = [4, 0, 2] }, { kind = "desk", position = [8, 0, 3] }]
    survivors = [{ person = "nurse", name = "Ines", position = [1, 0, 1], plight = "found" }])");
  bus::Random random{7};
  Playthrough game(level, {});
  game.run(2);
  for (int walk = 0; walk < 60; ++walk) {
    const Vec3 wanted{random.between(0, 10.5F), 0, random.between(0, 9)};
    const std::optional<Vec3> place = level->standing_place(wanted, Axis::plus_y, body_rules());
    if (!place || place->y > 0) continue;  // It is in a wall or in the furniture.
    game.forget_log();
    game.send(ines, WalkTo{.position = wanted, .speed = random.between(1, 8)});
    for (int i = 0; i < 200 && game.all<WalkEnded>().empty(); ++i) game.run(10);
    const Vec3 reached = levels::find_character(game.world(), ines)->position;
    INFO(to_json(*place), " ", to_json(reached));
    CHECK(game.all<WalkEnded>().at(0).body.as<WalkEnded>()->arrived);
    CHECK(glm::distance(reached, *place) < 0.1F);
  }
}

TEST_CASE("a client sees a scene, is walked through it, skips it, and then plays on") {
  Party party({two_corridors()}, {}, foul_weather);
  Party::Member& first = party.join("First");
  stage_meeting(party.game, first.player);
  party.run(30);
  first.send(Press{Action::back});
  // One who joins in the middle has missed its events, and sees it all the same.
  Party::Member& second = party.join("Second");
  party.run(150);
  for (const Party::Member* member : {&first, &second}) {
    const Staging& staging = member->seen->staging;
    REQUIRE(staging.is_in_scene());
    CHECK(staging.line->text.compare("I said I would.") == 0);
    CHECK(staging.camera.at(0).shot->target == ines);
    CHECK(staging.clips.at(0).id == first.player);
  }
  CHECK(are_close(first.character().position, {4.5F, 0, 7.5F}, 0.1F));

  first.send(Press{Action::jump});
  party.run(30);
  CHECK(second.seen->staging.scene->skippers.size() == 1);
  CHECK_FALSE(second.seen->staging.is_skipping());
  second.send(Press{Action::jump});
  party.run(30);
  CHECK(first.seen->staging.is_skipping());

  party.run(190);
  CHECK_FALSE(first.seen->staging.is_in_scene());
  CHECK(first.character().position.x < 4);
}

}  // namespace zombs::testing
