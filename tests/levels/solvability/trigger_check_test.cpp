#include <doctest/doctest.h>
#include <fmt/core.h>

#include "levels/solvability/solvability.hpp"
#include "tests/levels/fixtures.hpp"

namespace zombs::testing {
namespace {

/// A corridor of 3 m cells. The regions `near` and `far` lie on either side of the cell at 10.5 m,
/// and the way out is beyond `far`.
const std::string barred_corridor = R"(cell = 3
layers = ["......."]
starts = [{ position = [1.5, 0, 1.5] }]
regions = [{ id = "near", position = [4.5, 0, 1.5] }, { id = "far", position = [16.5, 0, 1.5] }]
objectives = [{ deed = "reach", position = [19.5, 0, 1.5], text = "Out" }]
)";
const std::string sealed_gate =
    "doors = [{ id = 'gate', position = [10.5, 0, 1.5], sealed = true }]\n";
const std::string locked_gate =
    "doors = [{ id = 'gate', position = [10.5, 0, 1.5], lock = 'red_key' }]\n";
const std::string release_gate = "{ to = '@gate', type = 'ReleaseDoor' }";
const std::string ring_bell = "{ type = 'PlaySound', body = { sound = 'lift_bell' } }";

std::string on_entering(const std::string& region) {
  return fmt::format("type = 'RegionEntered', body = {{ region = '{}' }}", region);
}

std::string trigger_on(const std::string& when, const std::string& sends,
                       const std::string& more = "") {
  return fmt::format("[[triggers]]\nwhen = {{ {} }}\nsend = [{}]\n{}\n", when, sends, more);
}

std::string setting_flag(const std::string& flag, int value = 1) {
  return fmt::format("{{ type = 'SetFlag', body = {{ flag = '{}', value = {} }} }}", flag, value);
}

std::string red_key_at(const std::string& place) {
  return fmt::format("{{ type = 'SpawnPickup', body = {{ item = 'red_key', position = {} }} }}",
                     place);
}

levels::Solvability check_corridor(const std::string& rest,
                                   const levels::EarlierFlags& flags = {}) {
  const Shared<levels::Level> level = level_from(barred_corridor + rest);
  return levels::check_solvability(*level, level->plan().starts[0], {}, *shipped_rules(), flags);
}

bool corridor_is_passed(const std::string& rest, const levels::EarlierFlags& flags = {}) {
  return std::ranges::none_of(check_corridor(rest, flags).findings, &levels::Finding::is_fatal);
}

std::string said_of_corridor(const std::string& rest, const levels::EarlierFlags& flags = {}) {
  std::string lines;
  for (const levels::Finding& finding : check_corridor(rest, flags).findings)
    lines += finding.cause + "\n";
  return lines;
}

}  // namespace

TEST_CASE("a door that a trigger opens counts only if the trigger can fire") {
  const auto opens_on = [](const std::string& when, const std::string& things = "") {
    return corridor_is_passed(sealed_gate + things + trigger_on(when, release_gate));
  };
  CHECK(opens_on("type = 'FloorBegan'"));
  CHECK(!opens_on("type = 'FloorBegan', body = { is_retry = true }"));
  CHECK(opens_on(on_entering("near")));
  CHECK(!opens_on(on_entering("far")));
  CHECK(opens_on("type = 'DoorRattled', from = '@gate'"));
  CHECK(!opens_on("type = 'DoorOpened', from = 'door/1'"));
  CHECK(!opens_on("type = 'ObjectiveMet', body = { index = 0 }"));
  CHECK(opens_on("type = 'ThingSeen', body = { thing = 'gate' }"));
  CHECK(!opens_on("type = 'ThingSeen', body = { thing = 'far' }"));

  for (const bool is_near : {true, false}) {
    const std::string at = is_near ? "position = [7.5, 0, 1.5]" : "position = [13.5, 0, 1.5]";
    CHECK(opens_on("type = 'PickupTaken', body = { item = 'medkit' }",
                   "pickups = [{ item = 'medkit', " + at +
                       " }, { item = 'bomb', position = [2, 0, 1] }]\n") == is_near);
    for (const std::string when :
         {"type = 'Died', from = '@boss'", "type = 'Hurt', from = '@boss', where = ['health<50']"})
      CHECK(opens_on(when, "zombies = [{ id = 'boss', " + at + " }]\n") == is_near);
  }
  CHECK(corridor_is_passed(
      sealed_gate + trigger_on("type = 'DoorRattled'", "{ to = '$from', type = 'ReleaseDoor' }")));
}

TEST_CASE("a trigger's key, broken wall, moved prop and placed player open the way") {
  const auto passes_by = [](const std::string& barrier, const std::string& send) {
    return corridor_is_passed(barrier + trigger_on(on_entering("near"), send));
  };
  CHECK(passes_by(locked_gate, red_key_at("'@near'")));
  CHECK(passes_by(locked_gate, red_key_at("'$by'")));
  CHECK(!passes_by(locked_gate, red_key_at("'@far'")));
  CHECK(!passes_by(locked_gate, red_key_at("[16.5, 0, 1.5]")));
  CHECK(
      passes_by(locked_gate, "{ to = '$by', type = 'ReceiveItem', body = { item = 'red_key' } }"));
  CHECK(
      passes_by(locked_gate, "{ to = '@gate', type = 'OpenDoor', body = { keys = ['red_key'] } }"));
  CHECK(!passes_by(sealed_gate, "{ to = '@gate', type = 'OpenDoor' }"));
  CHECK(passes_by(sealed_gate,
                  "{ to = 'player/*', type = 'PlaceCharacter', body = { position = '@far' } }"));

  const std::string wall =
      "breakables = [{ id = 'it', kind = 'wall', position = [10.5, 0, 1.5] }]\n";
  CHECK(passes_by(wall, "{ to = '@it', type = 'Break' }"));
  CHECK(!passes_by(wall, ring_bell));
  const std::string crates =
      "furniture = [{ id = 'it', kind = 'crates', position = [10.5, 0, 1.5] }]\n";
  CHECK(
      passes_by(crates, "{ to = '@it', type = 'MoveProp', body = { position = [10.5, 9, 1.5] } }"));
  CHECK(!passes_by(crates,
                   "{ to = '@it', type = 'MoveProp', body = { position = [10.6, 0, 1.5] } }"));
}

TEST_CASE("a key that a trigger gives is carried on only if it is needed") {
  const std::string gift = trigger_on(on_entering("near"), red_key_at("'@near'"));
  CHECK(check_corridor(locked_gate + gift).carried_on.size() == 1);
  CHECK(check_corridor(gift).carried_on.empty());
}

TEST_CASE("the check follows a chain through a scene") {
  const auto chain = [](const std::string& region, const std::string& label) {
    return sealed_gate + trigger_on("type = 'LineEnded', body = { label = 'go' }", release_gate) +
           trigger_on("type = 'SceneBegan'",
                      "{ to = 'director', type = 'Speak', body = { text = 'Now', label = '" +
                          label + "' } }") +
           trigger_on(on_entering(region), "{ type = 'BeginScene', body = { name = 'talk' } }");
  };
  CHECK(corridor_is_passed(chain("near", "go")));
  CHECK(!corridor_is_passed(chain("near", "wait")));
  CHECK(!corridor_is_passed(chain("far", "go")));
}

TEST_CASE("a counter goes only as far as there are things to count") {
  const auto guarded = [](const std::string& times, const std::string& when,
                          const std::string& more) {
    return sealed_gate +
           "zombies = [{ id = 'guard', position = [5, 0, 1] }, { id = 'guard', position = [7, 0, "
           "1] },"
           " { id = 'guard', position = [14, 0, 1] }]\n" +
           trigger_on("type = 'Died', from = '@guard'",
                      "{ type = 'AddToFlag', body = { flag = 'kills' } }", "times = " + times) +
           trigger_on("type = 'FlagChanged'" + when, release_gate, more);
  };
  CHECK(corridor_is_passed(guarded("0", "", "only_if = ['kills>=2']")));
  CHECK(!corridor_is_passed(guarded("1", "", "only_if = ['kills>=2']")));
  CHECK(!corridor_is_passed(guarded("0", "", "only_if = ['kills>1', 'kills<2']")));
  CHECK(corridor_is_passed(guarded("0", ", body = { flag = 'kills', value = 1 }", "")));
  CHECK(!corridor_is_passed(guarded("0", ", body = { flag = 'kills', value = 0 }", "")));
  CHECK(!corridor_is_passed(guarded("0", ", where = ['value>2']", "")));
  CHECK(said_of_corridor(guarded("0", "", "only_if = ['kills>=3']"))
            .ends_with(
                "trigger 2 cannot be counted on: its only_if never holds, since 'kills' goes from "
                "0 to 2\n"));
}

TEST_CASE("a guard who comes back each time he dies can be counted without end") {
  const std::string guard = "{ id = 'guard', position = [7, 0, 1] }";
  CHECK(corridor_is_passed(
      sealed_gate + "zombies = [" + guard + "]\n" +
      trigger_on(
          "type = 'Died', from = '@guard'",
          "{ type = 'AddToFlag', body = { flag = 'kills' } }, { type = 'SpawnZombie', body = " +
              guard + " }",
          "times = 0") +
      trigger_on("type = 'FlagChanged'", release_gate, "only_if = ['kills>=1000000']")));
}

TEST_CASE("a way that depends on chance does not count") {
  CHECK(said_of_corridor(sealed_gate +
                         trigger_on(on_entering("near"), release_gate, "chance = 0.99")) ==
        "a player cannot meet 'Out' in every game: the way depends on a trigger's chance or "
        "one_of\n");
  const auto key_at_either = [](const std::string& other) {
    return locked_gate +
           trigger_on("type = 'FloorBegan'", "",
                      "one_of = [[" + red_key_at("'@near'") + "], [" + red_key_at(other) + "]]");
  };
  CHECK(corridor_is_passed(key_at_either("[1, 0, 1]")));
  CHECK(!corridor_is_passed(key_at_either("'@far'")));
}

TEST_CASE("a flag of an earlier floor counts, and one that nothing sets is named") {
  const std::string floor = "flags = ['power']\n" + sealed_gate +
                            trigger_on(on_entering("near"), release_gate, "only_if = ['power']");
  CHECK(!corridor_is_passed(floor));
  CHECK(said_of_corridor(floor).find("nothing sets the flag 'power'") != std::string::npos);
  const levels::Solvability earlier =
      check_corridor(trigger_on(on_entering("far"), setting_flag("power")));
  CHECK(said_of_corridor(floor, earlier.flags) == "");
}

TEST_CASE("triggers that can never fire are named, and those that only may not are not") {
  const auto on_change_of = [](const std::string& flag) {
    return "type = 'FlagChanged', body = { flag = '" + flag + "' }";
  };
  CHECK(said_of_corridor(trigger_on(on_change_of("a"), setting_flag("b"), "id = 'hen'") +
                         trigger_on(on_change_of("b"), setting_flag("a"))) ==
        "'hen' can never fire: nothing brings about the FlagChanged that it waits for\n"
        "trigger 2 can never fire: nothing brings about the FlagChanged that it waits for\n");
  CHECK(said_of_corridor(trigger_on("type = 'FloorBegan'", setting_flag("a"), "chance = 0.1") +
                         trigger_on(on_change_of("a"), ring_bell) +
                         trigger_on("type = 'Screamed'", ring_bell)) == "");
  CHECK(said_of_corridor(trigger_on("type = 'FloorBegan'", ring_bell, "chance = 0")) ==
        "trigger 1 never sends anything: its chance is 0\n");
  const auto beyond_glass = [](const std::string& sturdy) {
    return "breakables = [{ kind = 'glass', position = [10.5, 0, 1.5], sturdy = " + sturdy +
           " }]\n" + trigger_on(on_entering("far"), red_key_at("'@far'"));
  };
  CHECK(said_of_corridor(beyond_glass("false")).find("never fire") == std::string::npos);
  CHECK(said_of_corridor(beyond_glass("true")).find("never fire") != std::string::npos);
}

TEST_CASE("a loop is named only if nothing ends it") {
  const auto slamming = [](const std::string& more) {
    return "doors = [{ id = 'gate', position = [10.5, 0, 1.5] }]\n" +
           trigger_on("type = 'DoorOpened', from = '@gate'", "{ to = '$from', type = 'CloseDoor' }",
                      "times = 0") +
           trigger_on("type = 'DoorClosed'", release_gate, more);
  };
  CHECK(said_of_corridor(slamming("times = 0")) ==
        "trigger 1 sets itself off without end through trigger 2, so the game will stop it; give "
        "it a delay\n");
  CHECK(said_of_corridor(slamming("times = 0\ndelay = 1")) == "");
  CHECK(said_of_corridor(slamming("times = 5")) == "");

  const auto on_each_change = [](const std::string& send) {
    return trigger_on("type = 'FlagChanged'", send, "times = 0") +
           trigger_on("type = 'FloorBegan'", setting_flag("a"));
  };
  CHECK(said_of_corridor(on_each_change("{ type = 'AddToFlag', body = { flag = 'a' } }"))
            .starts_with("trigger 1 sets itself off without end,"));
  CHECK_MESSAGE(said_of_corridor(on_each_change(setting_flag("b"))) == "", "it changes only once");
}

}  // namespace zombs::testing
