#include <algorithm>
#include <filesystem>
#include <limits>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <doctest/doctest.h>

#include "actors/app/application.hpp"
#include "actors/app/bug_report.hpp"
#include "actors/app/data_folder.hpp"
#include "actors/app/local_game.hpp"
#include "actors/app/replayed_game.hpp"
#include "actors/bus/journal.hpp"
#include "messages/codec/json.hpp"
#include "tests/support/files.hpp"
#include "tests/support/kinds.hpp"
#include "tools/trace/queries.hpp"
#include "tools/trace/verification.hpp"

namespace zombs::testing {

using namespace app;
using namespace bus;
using namespace remote;
using namespace storage;
using namespace trace;

/// Records a short match together with a second lane that it makes up.
struct TwoLanes {
  static constexpr Ticks ticks = 2 * keyframe_ticks + 20;
  static constexpr std::size_t one_file = std::numeric_limits<std::size_t>::max();

  ScratchFolder folder;
  DataFolder data{ZOMBS_DATA_DIR};
  Runtime runtime{1};
  RecordingFolder kept{folder / "kept", std::nullopt};
  Setting setting{floors_in(data.floor_files("arena/cube")), data.rules(), 1};

  std::vector<std::filesystem::path> files;
  std::vector<RecordedMessage> happened;  ///< Both lanes, in the order of the log.

  /// The recorder gets its news in portions of random sizes, as it does on a thread of its own.
  void record(Journal journal, std::uint32_t seed, std::size_t most_bytes = one_file) {
    files.clear();
    happened.clear();
    std::mt19937 random(seed);
    game::Game game(runtime, setting, game::Game::script({.mode = Mode::hook, .bots = 1}));
    const Bus& bus = game.bus();
    recorder::RecordingSeries series(
        bus, journal, [&] { return files.emplace_back(kept.new_file("lanes")); }, most_bytes);
    News news;
    const auto add = [&](std::vector<Envelope>& lane, std::span<const Envelope> messages) {
      lane.insert(lane.end(), messages.begin(), messages.end());
      for (RecordedMessage& message : as_recorded(messages, shipped_names()))
        happened.push_back(std::move(message));
      if (random() % 3 == 0) series.add(std::exchange(news, {}));
    };
    for (MessageId id = second_lane_ids;;) {
      const bool is_at_an_edge = bus.tick() % keyframe_ticks == 0 || bus.tick() == ticks;
      for (auto bursts = random() % 2 + (is_at_an_edge ? 1 : 0); bursts > 0; --bursts, id += 3) {
        const Address window(Kind::render);
        const MessageId cause = bus.log().empty() ? no_cause : bus.log().front().id;
        const FrameDrawn frame{bus.tick(), static_cast<float>(random() % 600) / 10};
        const std::vector<Envelope> burst{
            {id + 2, cause, bus.tick(), window, the_audio_mixer, PlaySound{"step", Vec3(1, 2, 3)}},
            {id + 1, no_cause, bus.tick(), window, Address(Topic::frames), frame},
            {id + 3, id + 2, bus.tick(), the_audio_mixer, Address(Topic::sounds),
             SoundPlayed{"step"}}};
        for (const Envelope& message : burst) add(news.second_lane, {&message, 1});
      }
      if (bus.tick() == ticks) break;
      game.step();
      news.journal.push_back(journal_entry_of(bus));
      add(news.events, bus.log());
    }
    series.add(news);
    const Keyframe end = bus.keyframe();
    series.finish(end.summary(), end);
  }

  static void add_lines(std::string& lines, std::span<const RecordedMessage> messages) {
    for (const RecordedMessage& message : messages) lines += to_json(message) + "\n";
  }

  template <class Test>
  std::string happened_where(Test is_wanted) const {
    std::string lines;
    for (const RecordedMessage& message : happened) {
      if (is_wanted(message)) add_lines(lines, {&message, 1});
    }
    return lines;
  }

  template <class Query>
  std::string ask(const std::filesystem::path& file, const FilterOptions& options,
                  Query query) const {
    Recording recording(file);
    LogReader reader(recording, *data.rules(), 1);
    std::string lines;
    query(reader, MessageFilter(options, recording, *data.rules()),
          [&](auto more) { add_lines(lines, more); });
    return lines;
  }

  std::string listed(const std::filesystem::path& file, const FilterOptions& options = {}) const {
    return ask(file, options, list_messages);
  }

  std::string followed(MessageId id, decltype(list_causes)* query) const {
    return ask(files.at(0), {}, [&](LogReader& reader, const auto& filter, const auto& sink) {
      query(reader, id, filter, sink);
    });
  }

  const RecordedMessage& sound_after(Ticks tick) const {
    return *std::ranges::find_if(happened, [&](const RecordedMessage& message) {
      return message.tick >= tick && message.type == "SoundPlayed";
    });
  }
};

TEST_CASE_FIXTURE(TwoLanes, "both lanes come back from either kind of recording as they went in") {
  for (const std::uint32_t seed : {1, 2, 3, 4}) {
    INFO("seed ", seed);
    record(seed % 2 == 0 ? Journal::everything : Journal::inputs, seed, seed > 2 ? 1 : one_file);
    CHECK(files.size() == (seed > 2 ? 3 : 1));
    std::string lines;
    for (const std::filesystem::path& file : files) {
      lines += listed(file);
      Recording recording(file);
      Replayer replayer(runtime, recording, setting);
      CHECK(!verify(replayer));
    }
    CHECK((lines == happened_where([](const RecordedMessage&) { return true; })));
  }
}

TEST_CASE_FIXTURE(TwoLanes, "the second lane is filtered by tick, type, sender and field") {
  record(Journal::inputs, 5);
  for (const Ticks tick : {0, keyframe_ticks, 2 * keyframe_ticks, ticks}) {
    CHECK(listed(files[0], {.ticks = std::to_string(tick)}) ==
          happened_where([&](const RecordedMessage& each) { return each.tick == tick; }));
  }
  CHECK(listed(files[0], {.from = "audio_mixer"}) ==
        happened_where([](const RecordedMessage& each) { return each.type == "SoundPlayed"; }));
  CHECK(listed(files[0], {.types = {"FrameDrawn"}, .where = {"milliseconds>50"}}) ==
        happened_where([](const RecordedMessage& each) {
          return each.type == "FrameDrawn" && each.body.at("milliseconds").as_real() > 50;
        }));
}

TEST_CASE("a filter knows which lane its messages are in, and who can send them there") {
  CHECK(MessageFilter(FilterOptions{}).admits_first_lane());
  CHECK(MessageFilter({.types = {"ActorRestarted"}}).admits_first_lane());
  CHECK(MessageFilter({.from = "render"}).admits_first_lane());
  CHECK_FALSE(MessageFilter({.from = "audio_mixer"}).admits_first_lane());
  CHECK_FALSE(MessageFilter({.types = {"PlaySound"}, .from = "script"}).admits_first_lane());
  const auto refusal = [](const char* type, const char* from) {
    return complaint([&] { const MessageFilter filter({.types = {type}, .from = from}); });
  };
  CHECK(refusal("Press", "saver") == doctest::Contains("never comes from saver"));
  CHECK(refusal("FrameDrawn", "script") == doctest::Contains("only from render"));
  CHECK(refusal("KeyframeTaken", "inject") == doctest::Contains("only from app"));
  CHECK(refusal("Done", "*") == doctest::Contains("logs leave out Done"));
}

TEST_CASE_FIXTURE(TwoLanes, "causes and effects are followed from one lane into the other") {
  for (const Journal journal : {Journal::inputs, Journal::everything}) {
    record(journal, 6);
    for (const Ticks tick : {1, keyframe_ticks, ticks}) {
      const RecordedMessage& sound = sound_after(tick);
      const MessageId command = sound.cause.value();
      const MessageId event =
          std::ranges::find(happened, command, &RecordedMessage::id)->cause.value();
      const std::string links = happened_where(
          [&](const RecordedMessage& each) { return each.id == command || each.id == sound.id; });
      CHECK(followed(sound.id, list_causes) == followed(event, list_causes) + links);
      CHECK(followed(command, list_effects) == links);
      CHECK(followed(event, list_effects).find(links) != std::string::npos);
    }
    Recording recording(files[0]);
    const SeekPoint nearest =
        Replayer::seek_point_before(sound_after(ticks).id, recording.seek_index());
    CHECK(nearest.tick == 2 * keyframe_ticks);
    CHECK(complaint([&] { followed(2 * second_lane_ids, list_causes); }) ==
          doctest::Contains("has no message #2000000000000000"));
  }
}

TEST_CASE_FIXTURE(TwoLanes, "a bug report keeps the second lane") {
  record(Journal::inputs, 7);
  CHECK((listed(save_bug_report(files[0], kept)) ==
         happened_where([](const RecordedMessage&) { return true; })));
}

TEST_CASE_FIXTURE(TwoLanes, "a watched replay can explain a recorded sound, even the last") {
  record(Journal::inputs, 8);
  Recording recording(files[0]);
  Replayer replayer(runtime, recording, setting);
  History history;
  ReplayedGame game(runtime, replayer);
  game.keep_in(history);
  Application app(game, Pace::flat_out);
  game.services().send(Address(Kind::render), the_app, Seek{ticks - 1});
  for (int frame = 0; frame < 3; ++frame) app.frame();
  for (const Ticks tick : {2 * keyframe_ticks + 1, ticks}) {
    const std::vector<Envelope> chain = history.explain(sound_after(tick).id).chain;
    REQUIRE(chain.size() >= 3);
    CHECK(!is_second_lane(chain.front().id));
    CHECK(chain.back().body.as<SoundPlayed>() != nullptr);
  }
}

TEST_CASE_FIXTURE(TwoLanes, "of a very long pause a recording keeps the beginning and the end") {
  constexpr MessageId frames = RecordingWriter::most_between_ticks + 1;
  RecordingWriter writer(folder / "pause", setting, Journal::inputs, nullptr);
  for (MessageId frame = 1; frame <= frames; ++frame) {
    writer.add_to_second_lane({second_lane_ids + frame, no_cause, 0, Address(Kind::render),
                               Address(Topic::frames), FrameDrawn{}});
  }
  writer.add_tick({.tick = 1}, {});
  writer.flush();
  Recording recording(folder / "pause");
  REQUIRE(recording.next_tick());
  CHECK(recording.second_lane().size() < frames);
  CHECK(recording.second_lane().front().id == second_lane_ids + 1);
  CHECK(recording.second_lane().back().id == second_lane_ids + frames);
}

}  // namespace zombs::testing
