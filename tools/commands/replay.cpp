#include "tools/commands/replay.hpp"

#include <spdlog/spdlog.h>

#include "actors/recorder/recording.hpp"
#include "assets/rules_file.hpp"
#include "levels/level_file.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "tools/commands/game_options.hpp"

namespace zombs {
namespace {

Setting setting_of(const Value& header) {
  auto rules = std::make_shared<const Rules>(read_rules(header.at("rules")));
  Floors floors{read_level(header.at("level"), *rules)};
  if (const Value* later = header.find("later_floors")) {
    for (const Value& level : later->as_list()) floors.push_back(read_level(level, *rules));
  }
  return {std::move(floors), rules, decode<std::uint64_t>(header.at("seed"))};
}

std::vector<Input> inputs_among(const std::vector<RecordedMessage>& messages) {
  std::vector<Input> inputs;
  for (const RecordedMessage& message : messages) {
    const Address from = Address::parse(message.from).value_or(Address());
    if (!is_outside(from.kind())) continue;
    const Value type{
        .shape = Value::Shape::text, .text = message.type, .source = message.body.source};
    inputs.push_back({from, Address::parse(message.to).value_or(Address()),
                      message_named(type).read(message.body)});
  }
  return inputs;
}

std::optional<std::string> first_difference(const std::vector<RecordedMessage>& recorded,
                                            std::span<const Envelope> replayed) {
  for (std::size_t i = 0; i < std::max(recorded.size(), replayed.size()); ++i) {
    const bool both = i < recorded.size() && i < replayed.size();
    if (both && to_msgpack(recorded[i]) == to_msgpack(log_line_of(replayed[i]))) continue;
    return fmt::format("recorded {}, but replayed {}",
                       i < recorded.size() ? to_json(recorded[i]) : "nothing",
                       i < replayed.size() ? to_json(log_line_of(replayed[i])) : "nothing");
  }
  return std::nullopt;
}

ExitStatus verify(Recording& recording, const std::string& file, const Invocation& invocation) {
  Runtime runtime(invocation.threads);
  Game game(runtime, setting_of(recording.header()), {});
  std::optional<std::string> difference;
  while (!difference) {
    const auto messages = recording.next_tick();
    if (!messages) break;
    game.step(inputs_among(*messages));
    difference = first_difference(*messages, game.bus().log());
  }
  const Summary summary = game.summary();
  if (const std::optional<Summary>& recorded = recording.summary();
      recorded && summary != recorded) {
    difference = fmt::format("recorded {}, but replayed {}", to_json(*recorded), to_json(summary));
  }
  print_summary(summary, invocation.json);
  if (!difference) return ExitStatus::success;
  fmt::print(stderr, "{}\n",
             located(file, {}, fmt::format("tick {}: {}", summary.ticks, *difference)));
  return ExitStatus::check_failed;
}

}  // namespace

ExitStatus run(const ReplayOptions& options, const Invocation& invocation) {
  Recording recording(options.recording);
  const std::string file = options.recording.string();
  if (const std::string& build = recording.header().at("build").as_text(); build != build_id()) {
    spdlog::warn("{}", located(file, {},
                               fmt::format("was made by other rules code (build {}; this is {}). "
                                           "It can be traced, but only that "
                                           "build is sure to play it the same",
                                           build, build_id())));
  }
  return verify(recording, file, invocation);
}

}  // namespace zombs
