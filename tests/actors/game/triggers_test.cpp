#include <cstdlib>
#include <map>
#include <string>

#include <doctest/doctest.h>

#include "tests/actors/harness.hpp"

namespace zombs::testing {

using namespace levels;

Shared<Level> corridor_with_triggers(const std::string& triggers) {
  return level_from(R"(cell = 3
layers = ["........"]
starts = [{ position = [1.5, 0, 1.5] }]
doors = [{ id = "gate", position = [7.5, 0, 1.5] }]
)" + triggers);
}

TEST_CASE("what a trigger sends has the matching message as its cause, however long it waits") {
  Playthrough game(corridor_with_triggers(R"([[triggers]]
when = { type = "DoorOpened", from = "@gate" }
send = [{ type = "SetFlag", body = { flag = "a" } }, { type = "SetFlag", body = { flag = "b" }, delay = 20 }])"),
                   {});
  game.run(3);
  game.send(DoorId(1), OpenDoor{});
  game.run(30);
  const Envelope opened = game.all<DoorOpened>().at(0);
  const std::vector<Envelope> sent = game.all<SetFlag>();
  REQUIRE(sent.size() == 2);
  CHECK(sent[0].cause == opened.id);
  CHECK(sent[0].tick == opened.tick);
  CHECK(sent[1].cause == opened.id);
  CHECK(sent[1].tick == opened.tick + 20);
}

TEST_CASE("triggers run in every mode") {
  const Shared<Level> level = corridor_with_triggers(
      "triggers = [{ when = { type = 'GameStarted' }, send = [{ to = '@gate', type = 'OpenDoor' }] "
      "}]");
  for (std::size_t mode = 0; mode < names_of(Mode{}).size(); ++mode) {
    CAPTURE(mode);
    Playthrough game(level, {.mode = static_cast<Mode>(mode), .people = 1});
    game.run(1);
    CHECK(game.world().doors.at(0).open);
  }
}

TEST_CASE("chance and one_of follow the seed, and a miss uses up one of the times") {
  const Shared<Level> level = corridor_with_triggers(R"([[triggers]]
when = { type = "Tick" }
chance = 0.75
one_of = [[{ type = "SetFlag", body = { flag = "a" } }], [{ type = "SetFlag", body = { flag = "b" } }]])");
  const auto outcome_of = [&](std::uint64_t seed) {
    Playthrough game(level, {}, seed);
    game.run(5);
    std::string flags;
    for (const Envelope& sent : game.all<SetFlag>()) flags += sent.body.as<SetFlag>()->flag;
    return flags;
  };
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 1; seed <= 80; ++seed) {
    ++counts[outcome_of(seed)];
    if (seed < 8) CHECK(outcome_of(seed).compare(outcome_of(seed)) == 0);
  }
  CHECK(counts.size() == 3);
  CHECK(std::abs(counts[""] - 20) <= 10);
  CHECK(std::abs(counts["a"] - 30) <= 10);
  CHECK(std::abs(counts["b"] - 30) <= 10);
}

TEST_CASE(
    "a keyframe of any tick has the triggers' whole future, through a checkpoint and a death") {
  const Shared<Level> level = corridor_with_triggers(R"(
regions = [{ id = "start", position = [1.5, 0, 1.5] }]
objectives = [
  { deed = "wait", seconds = 0.1, position = [1.5, 0, 1.5], text = "", checkpoint = true },
  { deed = "reach", position = [22.5, 0, 1.5], text = "" },
]
[[triggers]]
when = { type = "RegionEntered" }
send = [
  { type = "SpawnZombie", body = { id = "boss", position = [19.5, 0, 1.5], passive = true } },
  { to = "$by", type = "Damage", body = { amount = 1000, push = "$position" }, delay = 15 },
]
[[triggers]]
when = { type = "GameEnded" }
send = [{ type = "Retry", delay = 3 }]
[[triggers]]
when = { type = "Tick" }
times = 0
cooldown = 3
delay = 4
one_of = [[{ type = "AddToFlag", body = { flag = "n" } }], [{ to = "@boss", type = "Damage", body = { amount = 1 } }]]
[[triggers]]
when = { type = "ThingSeen", body = { thing = "gate" } }
send = [{ to = "@gate", type = "OpenDoor", delay = 9 }])");
  const StartGame start{.mode = Mode::story, .people = 1};
  constexpr Ticks end = 45;
  Playthrough whole(level, start);
  whole.run(end);
  REQUIRE(whole.all<FloorEntered>().size() >= 2);
  REQUIRE(whole.all<ActorRestarted>().empty());
  Playthrough original(level, start);
  for (Ticks tick = 1; tick < end; ++tick) {
    original.run(1);
    Playthrough loaded(level, start);
    loaded.load(original.bus().keyframe().packed());
    loaded.run(end - tick);
    REQUIRE_MESSAGE((loaded.bus().keyframe().packed() == whole.bus().keyframe().packed()),
                    "from tick ", tick);
  }
}

TEST_CASE("what is sent in the very tick of a checkpoint is sent again after a retry") {
  // The checkpoint has the door as it was a tick earlier, so it would stay sealed for good.
  Playthrough game(level_from(R"(cell = 3
layers = ["........"]
starts = [{ position = [1.5, 0, 1.5] }]
doors = [{ position = [13.5, 0, 1.5], sealed = true }]
objectives = [
  { deed = "wait", seconds = 0.1, position = [7.5, 0, 1.5], text = "", checkpoint = true },
  { deed = "reach", position = [22.5, 0, 1.5], text = "" },
]
triggers = [{ when = { type = "FloorBegan" }, delay = 6, send = [{ to = "door/1", type = "ReleaseDoor" }] }])"),
                   {.mode = Mode::story, .people = 1});
  game.run(10);
  REQUIRE(game.all<CheckpointReached>().at(0).tick == game.all<DoorOpened>().at(0).tick);
  game.send(first_player, Damage{1000});
  game.run(2);
  game.send(the_director, Retry{});
  game.run(5);
  CHECK(game.world().chapter.is_retry);
  CHECK(game.world().doors.at(0).open);
}

TEST_CASE("each way of running away is stopped, and the other triggers go on") {
  const auto reason_for = [](const std::string& trigger, Ticks ticks) {
    Playthrough game(corridor_with_triggers(R"([[triggers]]
when = { type = "GameStarted" }
send = [{ type = "AddToFlag", body = { flag = "n" } }]
[[triggers]]
when = { type = "TriggerStopped", body = { trigger = "culprit" } }
send = [{ to = "@gate", type = "OpenDoor" }]
[[triggers]]
id = "culprit"
times = 0
)" + trigger),
                     {.people = 1});
    game.run(ticks);
    const std::vector<Envelope> stops = game.all<TriggerStopped>();
    if (stops.empty()) return doctest::String("not stopped");
    CHECK(stops.size() == 1);
    CHECK(game.world().doors.at(0).open);
    return doctest::String(stops[0].body.as<TriggerStopped>()->reason.c_str());
  };
  const auto sending = [](int count, const std::string& send) {
    std::string list = "\nsend = [";
    while (count-- > 0) list += "{ " + send + " }, ";
    return list + "]";
  };
  const std::string add = "type = 'AddToFlag', body = { flag = 'n' }";
  const std::string on_flag = "when = { type = 'FlagChanged' }";
  const std::string on_tick = "when = { type = 'Tick' }";
  CHECK(reason_for(on_flag + sending(1, add), 8) == doctest::Contains("give it a delay"));
  CHECK(reason_for(on_flag + sending(3, add), 3) == doctest::Contains("1000 times in one tick"));
  CHECK(reason_for(on_tick + sending(3000, add + ", delay = 99"), 9) ==
        doctest::Contains("were waiting to be sent"));
  CHECK(reason_for(on_tick + sending(40, "type = 'SpawnPlayer', body = { position = [1, 0, 1] }"),
                   5) == doctest::Contains("a world that is full"));
  CHECK(reason_for(on_flag + sending(1, add + ", delay = 1"), 30) == "not stopped");
  CHECK(reason_for(on_flag + "\nonly_if = ['n<20']" + sending(1, add), 30) == "not stopped");
}

TEST_CASE("a trigger that answers the deaths of a whole horde is no runaway") {
  Playthrough game(corridor_with_triggers(R"([[triggers]]
when = { type = "Died" }
times = 0
send = [{ type = "AddToFlag", body = { flag = "kills" } }, { type = "PlaySound", body = { sound = "glass" } }])"),
                   {.people = 1});
  for (int i = 0; i < 1100; ++i)
    game.send(the_director, SpawnZombie{.position = {20, 0, 1.5F}, .passive = true});
  game.run(1);
  for (std::uint32_t i = 1; i <= 1100; ++i) game.send(ZombieId(i), Damage{1000});
  game.run(1);
  CHECK(game.all<TriggerStopped>().empty());
  CHECK(game.all<FlagChanged>().back().body.as<FlagChanged>()->value == 1100);
  CHECK(game.all<PlaySound>().size() == 64);
}

}  // namespace zombs::testing
