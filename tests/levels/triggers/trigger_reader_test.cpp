#include <string>
#include <utility>

#include <doctest/doctest.h>

#include "levels/triggers/trigger.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "tests/levels/fixtures.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace levels;

/// `more` begins on line 7.
std::string ward_with(const std::string& more) {
  return R"(cell = 3
layers = ["....."]
flags = ["power"]
doors = [{ id = "morgue", position = [7.5, 0, 1.5] }]
zombies = [{ id = "boss", position = [13.5, 0, 1.5] }]
regions = [{ id = "ward", position = [1.5, 0, 1.5] }]
)" + more;
}

doctest::String fault_of_trigger(const std::string& when, const std::string& send,
                                 const std::string& more = "") {
  return complaint([&] {
    level_from(
        ward_with("[[triggers]]\nwhen = { " + when + " }\nsend = [{ " + send + " }]\n" + more));
  });
}

TEST_CASE("a when that nothing could match is refused, with its line and the cause") {
  for (const auto& [when, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"type = 'DoorOpend'", "did you mean 'DoorOpened'?"},
           {"type = 'Died', form = '*'", "form: unknown key"},
           {"type = 'SoundPlayed'", "triggers do not hear SoundPlayed"},
           {"type = 'StartGame', from = 'setup'", "StartGame"},
           {"type = 'Died', from = '@morgue'", "Died never comes from door/*"},
           {"type = 'DoorOpened', from = 'door/2'", "this level has no door/2"},
           {"type = 'Died', from = '@bos'", "has the id 'bos'; did you mean 'boss'?"},
           {"type = 'RegionEntered', from = '@ward'", "'ward' is a region"},
           {"type = 'RegionEntered', body = { region = 'wart' }", "did you mean 'ward'?"},
           {"type = 'RegionEntered', where = ['region=boss']", "'boss' is a zombie"},
           {"type = 'FlagChanged', body = { flag = 'powr' }", "did you mean 'power'?"},
           {"type = 'Hurt', where = ['helth<3']", "did you mean 'health'?"},
           {"type = 'Hurt', where = ['by!=@morgue']", "expected an address of player/*"},
           {"type = 'ZombieSpawned', body = { kind = 'waker' }", "did you mean 'walker'?"}}) {
    CAPTURE(when);
    const doctest::String fault = fault_of_trigger(when, "to = '@morgue', type = 'OpenDoor'");
    CHECK(fault == doctest::Contains("level.toml:8:"));
    CHECK(fault == doctest::Contains(cause));
  }
}

TEST_CASE("a send that could not be delivered is refused, with its line and the cause") {
  for (const auto& [send, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"type = 'OpenDoor'", "'to' is missing: OpenDoor goes to door/*"},
           {"to = '@boss', type = 'OpenDoor'", "@boss does not accept OpenDoor"},
           {"to = '$from', type = 'OpenDoor'", "$from does not accept OpenDoor"},
           {"to = '$health', type = 'Dismiss'", "$health is not an address"},
           {"to = 'door/*', type = 'OpenDoor'", "or to a shared id"},
           {"to = 'breakable/1', type = 'Break'", "this level has no breakable/1"},
           {"type = 'SpawnZombie', body = { position = '@ward', forward = '@boss' }",
            "takes a direction"},
           {"to = 'dor/1', type = 'OpenDoor'", "'dor/1' is not an address"},
           {"to = 'director', type = 'Died'", "cannot send Died, which is an event"},
           {"to = 'zombie/1', type = 'StartZombie'", "cannot send StartZombie"},
           {"to = 'director', type = 'Crash'", "cannot send Crash"},
           {"to = 'saver', type = 'Save'", "cannot send Save"},
           {"to = 'app', type = 'Quit'", "cannot send Quit"},
           {"to = 'bus', type = 'Despawn'", "cannot send Despawn"},
           {"to = '$by', type = 'Damage'", "'amount' is missing"},
           {"to = '$by', type = 'Damage', body = 3", "expected a table"},
           {"to = '$by', type = 'Damage', body = { amont = 1 }", "did you mean 'amount'?"},
           {"to = '$by', type = 'Damage', body = { amount = '$helth' }", "did you mean 'health'?"},
           {"to = '$by', type = 'Damage', body = { amount = '$by' }", "not the kind of value"},
           {"to = '$by', type = 'Damage', body = { amount = 1, by = '@morgue' }", "not the kind"},
           {"type = 'SpawnZombie', body = { position = [1, 0, 9] }", "is inside a wall"},
           {"type = 'Ambush', body = { zombies = [{ position = [1, 0, 9] }] }", "inside a wall"},
           {"type = 'SpawnZombie', body = { position = '@ward', kind = 'brut' }", "'brute'?"},
           {"type = 'SpawnZombie', body = { position = '@ward', id = 'morgue' }",
            "a door is called"},
           {"type = 'SetFlag', body = { flag = 'two words' }", "'two words' is no name"},
           {"type = 'Retry', delay = -1", "-1 is not between 0 and"},
           {"type = 'Retry', only_if = ['powr']", "no trigger sets the flag 'powr'"},
           {"type = 'Retry', only_if = ['power=>1']", "is not a condition"}}) {
    CAPTURE(send);
    const doctest::String fault = fault_of_trigger("type = 'Hurt'", send);
    CHECK(fault == doctest::Contains("level.toml:9:"));
    CHECK(fault == doctest::Contains(cause));
  }
}

TEST_CASE("the other keys of triggers and regions are checked") {
  const auto fault_of = [](const std::string& key) {
    return fault_of_trigger("type = 'Hurt'", "type = 'Retry'", key);
  };
  CHECK(fault_of("times = 0") == "no error");
  CHECK(fault_of("chance = 1.5") == doctest::Contains(":10:10: chance: must be between 0 and 1"));
  CHECK(fault_of("times = -1") == doctest::Contains(":10:9: times: -1 is not between"));
  CHECK(fault_of("dealy = 3") == doctest::Contains(":10:"));
  CHECK(complaint([] { level_from(ward_with("triggers = [{ when = { type = 'Hurt' } }]")); }) ==
        doctest::Contains("it sends nothing"));

  const auto fault_of_region = [](const std::string& keys) {
    return complaint(
        [&] { level_from("cell = 3\nlayers = ['..']\nregions = [{ id = 'a', " + keys + " }]"); });
  };
  CHECK(fault_of_region("position = [1, 0, 1], who = '*'") == "no error");
  CHECK(fault_of_region("position = [1, 0, 1], size = [1, 0, 1]") ==
        doctest::Contains("each side"));
  CHECK(fault_of_region("position = [1, 0, 1], who = 'door/*'") ==
        doctest::Contains("only players"));
  CHECK(fault_of_region("position = [1, 0, 50]") == doctest::Contains("outside the level"));
}

TEST_CASE("a condition compares a flag with a number") {
  FaultList faults;
  const LevelNames names(parse_toml("flags = ['n']", "level.toml"), faults);
  const auto admitted_by = [&](const char* text) {
    const FlagCondition condition(Value::of_text(text), names);
    doctest::String values;
    for (const int value : {-1, 0, 1, 2})
      values += condition.holds_for(value) ? doctest::toString(value) + " " : "";
    return values;
  };
  CHECK(admitted_by("n") == "-1 1 2 ");
  CHECK(admitted_by("!n") == "0 ");
  CHECK(admitted_by("n = 1") == "1 ");
  CHECK(admitted_by("n==-1") == "-1 ");
  CHECK(admitted_by("n!=1") == "-1 0 2 ");
  CHECK(admitted_by("n<1") == "-1 0 ");
  CHECK(admitted_by("n<=1") == "-1 0 1 ");
  CHECK(admitted_by("n>1") == "2 ");
  CHECK(admitted_by("n>=1") == "1 2 ");
}

TEST_CASE("only the types and the senders that a trigger waits for are watched") {
  const Shared<Level> level =
      level_from(ward_with("triggers = [{ when = { type = 'Moved', from = 'player/*' }, send = [{ "
                           "type = 'Retry' }] }]"));
  const std::vector<KindSet>& watched = level->triggers()->watched;
  CHECK((watched[type_of<Moved>] == KindSet().set(static_cast<std::size_t>(Kind::player))));
  CHECK(watched[type_of<Turned>].none());
  CHECK(level_from("cell = 3\nlayers = ['..']")->triggers() == nullptr);
}

TEST_CASE("a level's triggers are read back from a stored game as they were") {
  const Shared<Level> level = level_from(ward_with(R"([[triggers]]
when = { type = "Hurt", from = "@boss", body = { amount = { min = 0.1 } }, where = ["by!=@boss"] }
only_if = ["!power"]
one_of = [[{ type = "Say", body = { name = "$5", text = "@home" } }], []])"));
  const Value stored = to_value(level->plan(), shipped_names());
  const Shared<Level> again = read_level(stored, *shipped_rules());
  CHECK(to_json(again->plan(), shipped_names()) == to_json(level->plan(), shipped_names()));
  const Trigger& trigger = again->triggers()->triggers.at(0);
  CHECK(trigger.when.name_tests.size() == 2);
  CHECK(trigger.one_of.size() == 2);
  // Text that only looks like a reference stays text.
  CHECK(to_json(FieldsOf{trigger.sends.at(0).body.value()}, shipped_names()) ==
        R"({"name":"$5","text":"@home"})");
}

}  // namespace zombs::testing
