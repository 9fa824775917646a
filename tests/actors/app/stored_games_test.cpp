// What releases stored must open in every later one. tests/fixtures/stored/ has a folder for each
// format version.

#include <algorithm>
#include <set>
#include <sstream>

#include <doctest/doctest.h>

#include "actors/app/data_folder.hpp"
#include "actors/bus/journal.hpp"
#include "actors/game/game.hpp"
#include "actors/io/saver/save_file.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/system/files.hpp"
#include "tests/support/files.hpp"
#include "tests/support/kinds.hpp"
#include "tools/trace/difference.hpp"
#include "tools/trace/queries.hpp"

namespace zombs::testing {

using namespace app;
using namespace storage;
using namespace system;
using namespace trace;

struct StoredGames {
  const std::filesystem::path root = ZOMBS_SOURCE_DIR "/tests/fixtures/stored";
  ScratchFolder scratch;
  DataFolder data{ZOMBS_DATA_DIR};
  bus::Runtime runtime{1};

  std::vector<std::filesystem::path> ending_in(std::string_view suffix) const {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
      if (entry.path().string().ends_with(suffix)) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    REQUIRE(!files.empty());
    return files;
  }

  /// A save's object as it is in the file: 2 is the setting, and 3 the keyframe.
  static Value object_of_save(const std::filesystem::path& file, int number) {
    std::ifstream input(file, std::ios::binary);
    MsgpackStream objects(input, file.string());
    while (number-- > 0) objects.next();
    return parse_msgpack(objects.next().value(), file.string());
  }

  /// A copy that no build plays as it was recorded, since all the speeds in its rules are off.
  std::filesystem::path with_other_speeds(const std::filesystem::path& file) const {
    constexpr std::string_view key = "speed\xca";
    std::string bytes = read_file(file, 16 * mebibyte);
    const std::size_t rules_end = bytes.find(
        "\xa9"
        "furniture");
    for (auto at = bytes.find(key); at < rules_end; at = bytes.find(key, at + 1))
      bytes[at + key.size() + 1] ^= 0x20;
    write_file(scratch / file.filename(), bytes);
    return scratch / file.filename();
  }

  /// Who is where and how well, which every format version has had.
  static std::string cast_of(const Value& world) {
    std::string cast = to_json(world.at("chapter").at("floor"));
    const char* characters = world.find("figures") != nullptr ? "figures" : "characters";
    for (const Value& character : world.at(characters).as_list()) {
      for (const char* field : {"id", "position", "health", "up", "activity"})
        cast += to_json(character.at(field));
    }
    for (const Value& player : world.at("players").as_list())
      cast += to_json(player.at("kit").at("weapons")) + to_json(player.at("tally").at("score"));
    for (const Value& door : world.at("doors").as_list()) cast += to_json(door.at("open"));
    for (const Value& pickup : world.at("pickups").as_list()) cast += to_json(pickup.at("item"));
    return cast;
  }

  /// A stored game numbers its kinds by its own rules, which need not be in today's order.
  static std::string cast_seen_by(const Replayer& replayer) {
    return cast_of(to_value(*replayer.world(), replayer.bus().setting().rules->names));
  }
  static std::string cast_of(const RecordedKeyframe& keyframe) {
    return cast_of(parse_msgpack(keyframe.packed(), "a keyframe").at("world"));
  }

  std::vector<RecordedMessage> traced(const std::filesystem::path& file,
                                      std::optional<MessageId> why = {}) const {
    Recording recording(file);
    LogReader reader(recording, *data.rules(), 1);
    const remote::MessageFilter all({}, recording, *data.rules());
    std::vector<RecordedMessage> messages;
    const MessageSink keep = [&](auto more) {
      messages.insert(messages.end(), more.begin(), more.end());
    };
    why ? list_causes(reader, *why, all, keep) : list_messages(reader, all, keep);
    return messages;
  }
};

TEST_CASE_FIXTURE(StoredGames, "a save from before looks has the shipped ones") {
  for (const std::filesystem::path& file : ending_in(".zsave")) {
    INFO(file.string());
    const Shared<Rules> rules = saver::SaveFile(file).setting(*data.rules()).rules;
    CHECK(rules->variant_count(usual_zombie) == data.rules()->variant_count(usual_zombie));
    CHECK(rules->of(weapon_named("laser")).number_key == 5);
    CHECK(rules->of(weapon_named("laser")).look.impact == ImpactLook::sear);
    CHECK(rules->of(item_named("red_key")).model.compare("key") == 0);
    CHECK_FALSE(rules->of(furniture_named("helicopter")).look.rotor.model.empty());
  }
}

TEST_CASE_FIXTURE(StoredGames, "every stored save opens whole and plays on") {
  for (const std::filesystem::path& file : ending_in(".zsave")) {
    INFO(file.string());
    const saver::SaveFile save(file);
    const Value keyframe = save.keyframe();
    game::Game game(runtime, save.setting(*data.rules()), {}, &keyframe);
    const Value stored = object_of_save(file, 3);
    CHECK(game.bus().tick() == save.label().tick);
    CHECK(cast_of(to_value(*game.bus().world(), game.bus().setting().rules->names)) ==
          cast_of(stored.at("world")));
    CHECK(game.bus().setting().floors.size() ==
          object_of_save(file, 2).at("later_floors").items.size() + 1);
    CHECK(save.seen().cells.empty() != (file.stem() == "story_of_a_person"));

    int faults = 0;
    int moves = 0;
    for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
      game.step(tick > 0 ? std::vector<Input>()
                         : std::vector<Input>{
                               {Address(Kind::script), first_player, Press{Action::jump}}});
      for (const Envelope& message : game.bus().log()) {
        faults += message.body.as<ActorRestarted>() != nullptr ? 1 : 0;
        moves += message.body.as<Moved>() != nullptr ? 1 : 0;
      }
    }
    CHECK(faults == 0);
    CHECK(moves > 0);
  }
}

TEST_CASE_FIXTURE(StoredGames, "a stored story goes on through its floors to the ending") {
  const saver::SaveFile save(root / "1/story_later_floor.zsave");
  const Value keyframe = save.keyframe();
  game::Game game(runtime, save.setting(*data.rules()), {}, &keyframe);
  CHECK(game.bus().world()->chapter.floor == 3);
  while (game.outcome() == Outcome::running && game.bus().tick() < 100'000) game.step();
  CHECK(game.bus().world()->chapter.floor == 5);
  CHECK(game.outcome() == Outcome::won);
}

TEST_CASE_FIXTURE(StoredGames, "a retry in a stored story has its checkpoint's effects again") {
  const saver::SaveFile save(root / "1/story_later_floor.zsave");
  const Value keyframe = save.keyframe();
  game::Game game(runtime, save.setting(*data.rules()), {}, &keyframe);
  const Address script(Kind::script);
  game.step(std::vector<Input>{{script, first_player, Damage{1000}}});
  game.step(std::vector<Input>{{script, the_director, Retry{}}});
  game.step();
  game.step();
  const auto is_released = [](const Envelope& message) {
    return message.from == the_triggers && message.body.as<ReleaseDoor>() != nullptr;
  };
  CHECK(std::ranges::count_if(game.bus().log(), is_released) == 1);
}

TEST_CASE_FIXTURE(StoredGames, "a stored match of teams goes on from its players' scores") {
  std::int32_t kills = 0;
  for (const std::filesystem::path& file : ending_in(".zsave")) {
    const saver::SaveFile save(file);
    const Value keyframe = save.keyframe();
    const game::Game game(runtime, save.setting(*data.rules()), {}, &keyframe);
    TeamScores sums;
    for (const PlayerStatus& player : game.bus().world()->players) {
      for (std::int32_t i = 0; i < player.tally.score; ++i) sums.add_kill(player.team);
    }
    kills += sums.red + sums.blue;
    CHECK(to_json(game.bus().world()->contest.team_scores) == to_json(sums));
    CHECK(to_json(game.bus().state_of(the_director)->at("tallies").at("team_scores")) ==
          to_json(sums));
  }
  CHECK(kills > 0);
}

TEST_CASE_FIXTURE(StoredGames, "every stored recording is traced to its end") {
  for (const std::filesystem::path& file : ending_in(".zlog")) {
    INFO(file.string());
    const std::vector<RecordedMessage> messages = traced(file);
    CHECK(messages.back().tick == Recording(file).seek_index().last_tick());
    CHECK(std::ranges::count(messages, "ActorRestarted", &RecordedMessage::type) == 0);
  }
}

TEST_CASE_FIXTURE(StoredGames,
                  "a recording of every message is watched as it happened, whatever the rules") {
  for (const std::filesystem::path& file : ending_in(".complete.zlog")) {
    INFO(file.string());
    Recording recording(with_other_speeds(file));
    Replayer replayer(runtime, recording, recording.setting(*data.rules()));
    int keyframes = 0;
    while (replayer.step()) {
      REQUIRE(replayer.log().size() == replayer.recorded().messages.size());
      const std::optional<RecordedKeyframe>& keyframe = replayer.recorded().keyframe;
      if (!keyframe) continue;
      ++keyframes;
      CHECK(replayer.has_diverged());
      CHECK(cast_seen_by(replayer) == cast_of(*keyframe));
    }
    CHECK(keyframes > 0);
    CHECK(cast_seen_by(replayer) == cast_of(recording.last_keyframe().value()));
  }
}

TEST_CASE_FIXTURE(StoredGames,
                  "an automatic recording that plays differently resynchronises at each keyframe") {
  for (const std::filesystem::path& file : ending_in(".automatic.zlog")) {
    INFO(file.string());
    Recording recording(with_other_speeds(file));
    Replayer replayer(runtime, recording, recording.setting(*data.rules()));
    while (!replayer.recorded().keyframe) REQUIRE(replayer.step());
    const RecordedKeyframe keyframe = replayer.recorded().keyframe.value();
    CHECK(cast_seen_by(replayer) != cast_of(keyframe));

    replayer.step();
    const std::string run_into = replayer.bus().keyframe().packed();
    replayer.seek_state(keyframe.tick);
    CHECK(cast_seen_by(replayer) == cast_of(keyframe));
    replayer.step();
    CHECK(replayer.bus().keyframe().packed() == run_into);

    replayer.seek_state(recording.seek_index().last_tick());
    CHECK(cast_seen_by(replayer) == cast_of(recording.last_keyframe().value()));
  }
}

TEST_CASE_FIXTURE(StoredGames,
                  "a message that never happened has an id of its own, and can be asked about") {
  const std::filesystem::path file = with_other_speeds(root / "1/arena_teams.automatic.zlog");
  const std::vector<RecordedMessage> messages = traced(file);
  std::set<MessageId> ids;
  for (const RecordedMessage& message : messages) ids.insert(message.id);
  CHECK(ids.size() == messages.size());
  // The world state's messages are newer than the recording, so even its first tick differs.
  CHECK(messages.front().id == Replayer::first_diverged_id);

  for (const Ticks tick : {200, 300, 310}) {
    const auto moved = std::ranges::find_if(messages, [&](const RecordedMessage& each) {
      return each.tick == tick && each.type == "Moved";
    });
    REQUIRE(moved != messages.end());
    CHECK(moved->id >= Replayer::first_diverged_id);
    const std::vector<RecordedMessage> chain = traced(file, moved->id);
    CHECK(chain.size() > 1);
    CHECK(to_json(chain.back()) == to_json(*moved));
  }
  CHECK(complaint([&] { traced(file, 3000); }) ==
        doctest::Contains("has no message #3000 as this build plays it"));
}

TEST_CASE_FIXTURE(StoredGames, "every type of message that a release stored is still understood") {
  for (const std::filesystem::path& file : ending_in("messages.jsonl")) {
    const Upgrade upgrade(std::stoi(file.parent_path().filename().string()),
                          object_of_save(file.parent_path() / "sandbox.zsave", 2));
    std::istringstream lines(read_text_file(file, mebibyte));
    for (std::string line; std::getline(lines, line);) {
      const Value message = parse_json(line, file.string());
      CHECK_MESSAGE(complaint([&] {
                      upgrade.message(message.at("type").text, message.at("body"), shipped_names());
                    }) == "no error",
                    line);
    }
  }
}

TEST_CASE_FIXTURE(
    StoredGames,
    "weapons, items and values that are newer than a save come from the shipped rules") {
  Value setting = object_of_save(root / "1/story_hard.zsave", 2);
  Value& rules = field_of(setting, "rules");
  std::erase_if(items_of(rules, "weapons"),
                [](const Value& row) { return row.at("kind").text == "flamethrower"; });
  std::erase_if(items_of(rules, "items"),
                [](const Value& row) { return row.at("item").text == "fuel"; });
  for (Value& row : items_of(rules, "weapons")) row.erase("use_weight");
  field_of(rules, "walker").erase("damage");
  set_field(field_of(rules, "walker"), "health", 77.0F);
  rules.erase("bomb");

  const Rules shipped = data.rules()->at(Difficulty::hard);
  const Rules opened = *Upgrade(1, setting).setting(*data.rules()).rules;
  CHECK(opened.of(zombie_named("walker")).health == 77);
  CHECK(opened.of(zombie_named("walker")).damage == shipped.of(zombie_named("walker")).damage);
  CHECK(to_json(*opened.of(weapon_named("bomb")).as<BombRules>()) ==
        to_json(*shipped.of(weapon_named("bomb")).as<BombRules>()));
  CHECK(opened.of(opened.names.find<Item>("fuel").value()).count ==
        shipped.of(item_named("fuel")).count);
  for (const WeaponKind kind : {weapon_named("flamethrower"), weapon_named("extinguisher")}) {
    for (const int tier : {1, 2, 3})
      CHECK(opened.tier_of(kind, tier).use_weight == shipped.tier_of(kind, tier).use_weight);
  }
}

TEST_CASE_FIXTURE(StoredGames, "a released save has the shipped sounds") {
  const auto sounds_of = [](const Rules& rules) {
    std::string all = to_json(rules.sounds);
    const auto add = [&](const auto& rows) {
      for (const auto& row : rows) all += to_json(row.sounds);
    };
    add(rules.zombie_kinds);
    add(rules.weapon_kinds);
    add(rules.survivor_kinds);
    add(rules.items);
    add(rules.furniture);
    return all;
  };
  const saver::SaveFile save(root / "1/story_hard.zsave");
  CHECK(sounds_of(*save.setting(*data.rules()).rules).compare(sounds_of(*data.rules())) == 0);
}

TEST_CASE("a field that a message has gained since a recording does not make it play differently") {
  const StoredFields stored(std::vector<RecordedType>{{"Join", {"name", "team"}}});
  const auto joining = [](const Join& join) {
    return std::vector<Envelope>{{.id = 1, .body = join}};
  };
  const std::uint32_t hash = stored.hash_of(joining({.name = "One", .key = "a"}), shipped_names());
  CHECK(hash == stored.hash_of(joining({.name = "One", .key = "b"}), shipped_names()));
  CHECK(hash != stored.hash_of(joining({.name = "Two", .key = "a"}), shipped_names()));
  CHECK(StoredFields(recorded_types()).hash_of(joining({}), shipped_names()) ==
        bus::hash_of_log(joining({}), shipped_names()));
}

TEST_CASE_FIXTURE(StoredGames,
                  "what a migration has made up is no difference, and what was stored is") {
  const Recording recording(root / "1/horde.automatic.zlog");
  const RecordedKeyframe keyframe = recording.first_keyframe().value();
  Value today = recording.state_in(keyframe);
  for_each_actor(today, "player", [](Value& player) { set_field(player, "arrived_at", 7); });
  CHECK(!compare_keyframes(recording.recorded_state_in(keyframe), today));
  for_each_actor(today, "player", [](Value& player) { set_field(player, "health", 7.5F); });
  CHECK(compare_keyframes(recording.recorded_state_in(keyframe), today)
            .value()
            .field.compare("state.health") == 0);
}

TEST_CASE("migrations run in order from a file's version, on its timers too") {
  const std::array<Migration, 2> migrations{
      Migration{
          [](Value& setting) { set_field(setting, "word", setting.at("word").text + "1"); },
          [](Value& keyframe, const Value& setting) { keyframe.set("first", setting.at("word")); },
          [](std::string& type, Value& /*body*/) { type += "1"; }},
      Migration{
          [](Value& setting) { set_field(setting, "word", setting.at("word").text + "2"); },
          [](Value& keyframe, const Value& setting) { keyframe.set("second", setting.at("word")); },
          [](std::string& type, Value& /*body*/) { type += "2"; }}};
  const auto upgraded_from = [&](int version) {
    const Upgrade upgrade(version, parse_json(R"({"word":"w"})", "a setting"), migrations);
    return to_json(upgrade.keyframe(parse_json(R"({"timers":[{"body":["T",{}]}]})", "a keyframe")));
  };
  CHECK(upgraded_from(1) == R"({"timers":[{"body":["T12",{}]}],"first":"w1","second":"w12"})");
  CHECK(upgraded_from(2) == R"({"timers":[{"body":["T2",{}]}],"second":"w2"})");
  CHECK(upgraded_from(3) == R"({"timers":[{"body":["T",{}]}]})");
}

}  // namespace zombs::testing
