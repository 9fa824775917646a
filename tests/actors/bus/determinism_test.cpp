#include <map>

#include <doctest/doctest.h>

#include "messages/codec/hash.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

constexpr StartGame hunted_autopilot{.mode = Mode::story, .bots = 1, .zombies = 300};

std::uint64_t hash_of_run(std::uint64_t seed, unsigned threads,
                          std::optional<std::uint64_t> shuffle) {
  Playthrough game(shipped_level("story/1"), hunted_autopilot, seed, threads, shuffle);
  game.run(60);
  game.send(ZombieId(40), Crash{});
  game.send(ZombieId(7), Crash{});
  game.run(60);
  return hash_bytes(to_msgpack(game.log(), shipped_names()) + game.bus().keyframe().packed());
}

TEST_CASE("neither threads nor the order in which CAF runs the actors change the log") {
  const std::uint64_t expected = hash_of_run(1, 1, {});
  CHECK(hash_of_run(1, 2, {}) == expected);
  CHECK(hash_of_run(1, 8, {}) == expected);
  CHECK(hash_of_run(1, 1, 11) == expected);
  CHECK(hash_of_run(1, 4, 12) == expected);
  CHECK(hash_of_run(2, 1, {}) != expected);
}

/// Rules under which searches take many ticks, so that keyframes and crashes catch them unfinished.
Shared<Rules> slow_searches() {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->paths.expansions_per_tick = 40;
  return rules;
}

void check_keyframes(const Shared<Level>& level, const StartGame& start) {
  Playthrough original(level, start, 1, 1, {}, slow_searches());
  for (int sample = 0; sample < 25; ++sample) {
    original.run(1 + sample * 5);
    Playthrough loaded(level, start, 1, 1, {}, slow_searches());
    loaded.load(original.bus().keyframe().packed());
    original.forget_log();
    original.run(40);
    loaded.run(40);
    REQUIRE(
        (to_msgpack(loaded.log(), shipped_names()) == to_msgpack(original.log(), shipped_names())));
    REQUIRE((loaded.bus().keyframe().packed() == original.bus().keyframe().packed()));
  }
}

TEST_CASE("a keyframe holds a prop in the middle of its move, and what has broken or failed") {
  const Shared<Level> level = level_from(R"(cell = 3.0
    layers = ["......"]
    starts = [{ position = [1.5, 0, 1.5] }]
    zombies = [{ position = [16.5, 0, 1.5], hunting = true }]
    lamps = [{ position = [4.5, 0, 1.5], id = "lamp" }]
    furniture = [{ kind = "gurney", position = [7.5, 0, 1.5], id = "gurney" }]
    breakables = [{ kind = "wall", position = [13.5, 0, 1.5] }])");
  const StartGame start{.bots = 1};
  Playthrough original(level, start);
  original.run(5);
  original.send(LampId(1), SwitchLamp{LampState::off});
  original.send(BreakableId(1), Break{});
  original.send(PropId(1), MoveProp{.position = Vec3(16, 0, 1.5F), .forward = Vec3(0, 0, 1)});
  original.run(20);
  Playthrough loaded(level, start);
  loaded.load(original.bus().keyframe().packed());
  original.run(60);
  loaded.run(60);
  CHECK(loaded.all<PropArrived>().size() == 1);
  CHECK((loaded.bus().keyframe().packed() == original.bus().keyframe().packed()));
}

TEST_CASE("a game that is loaded from a keyframe has the same future") {
  check_keyframes(shipped_level("story/1"), {.mode = Mode::story, .bots = 1, .zombies = 10});
  check_keyframes(shipped_level("arena/cube"), {.mode = Mode::hook, .bots = 4});
  check_keyframes(shipped_level("arena/cube"), {.mode = Mode::horde, .bots = 2});
}

TEST_CASE(
    "a keyframe of any tick has the same future, through a change of floor, a checkpoint and a "
    "death") {
  const Shared<Level> floor = level_from(R"(cell = 3
layers = ["......"]
starts = [{ position = [1.5, 0, 1.5], weapons = ["bomb", "lure"] }]
doors = [{ position = [10.5, 0, 1.5], sealed = true }]
zombies = [{ position = [16.5, 0, 1.5], roams = true }]
survivors = [{ name = "A", person = "wife", position = [3, 0, 1], follows = true, lines = ["B"] }]
objectives = [
  { deed = "wait", seconds = 0.1, position = [1.5, 0, 1.5], text = "", checkpoint = true, ambush = [{ position = [1.5, 0, 1.5] }] },
  { deed = "wait", seconds = 0.3, position = [1.5, 0, 1.5], text = "" },
])");
  const Floors floors{floor, floor};
  const StartGame start{.mode = Mode::story, .people = 1};
  const std::map<Ticks, Input> script{{3, scripted(first_player, Press{Action::lure})},
                                      {4, scripted(first_player, Press{Action::fire})},
                                      {40, scripted(first_player, Damage{100})},
                                      {45, scripted(the_director, Retry{})}};
  const auto run_to = [&](Ticks end, Playthrough& game) {
    while (game.bus().tick() < end) {
      if (const auto due = script.find(game.bus().tick()); due != script.end())
        game.send(due->second.to, due->second.body);
      game.run(1);
    }
  };
  constexpr Ticks end = 80;
  Playthrough whole(floors, start);
  run_to(end, whole);
  REQUIRE(whole.all<FloorEntered>().size() == 2);
  CHECK(whole.world().outcome == Outcome::won);
  Playthrough original(floors, start);
  for (Ticks tick = 1; tick < end; ++tick) {
    run_to(tick, original);
    Playthrough loaded(floors, start);
    loaded.load(original.bus().keyframe().packed());
    run_to(end, loaded);
    REQUIRE_MESSAGE((loaded.bus().keyframe().packed() == whole.bus().keyframe().packed()),
                    "from tick ", tick);
  }
}

/// The log without the crashes, and without the ids that they shift.
std::uint64_t hash_of_play(const std::vector<Envelope>& log) {
  std::vector<Envelope> play;
  for (const Envelope& message : log) {
    if (message.body.as<Crash>() != nullptr || message.body.as<ActorRestarted>() != nullptr)
      continue;
    play.push_back({0, no_cause, message.tick, message.from, message.to, message.body});
  }
  return hash_bytes(to_msgpack(play, shipped_names()));
}

TEST_CASE("a crash of any kind of actor ends in a restart, and nothing else is lost") {
  constexpr StartGame start{.mode = Mode::story, .bots = 1, .zombies = 5};
  constexpr Ticks between_crashes = 67;
  constexpr std::size_t crashes = 12;
  const Shared<Level> level = shipped_level("story/6");
  Playthrough calm(level, start, 1, 1, {}, slow_searches());
  calm.run(between_crashes * crashes);
  for (auto kind = static_cast<std::size_t>(Kind::director); kind < kind_count; ++kind) {
    const Address victim(static_cast<Kind>(kind));
    // The level has no scenery that is an actor.
    if (!is_in_rounds(victim.kind()) || is_scenery(victim.kind())) continue;
    CAPTURE(victim.text());
    Playthrough game(level, start, 1, 1, {}, slow_searches());
    for (std::size_t crash = 0; crash < crashes; ++crash) {
      game.run(between_crashes - 1);
      game.send(victim, Crash{});
      game.run(1);
    }
    const std::vector<Envelope> restarts = game.all<ActorRestarted>();
    REQUIRE(restarts.size() == crashes);
    CHECK((restarts[0].body.as<ActorRestarted>()->actor == victim));
    CHECK(restarts[0].cause == game.all<Crash>().at(0).id);
    CHECK(hash_of_play(game.log()) == hash_of_play(calm.log()));
  }
}

}  // namespace zombs::testing
