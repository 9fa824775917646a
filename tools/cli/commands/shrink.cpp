#include <spdlog/spdlog.h>

#include "actors/storage/recording_folder.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "messages/system/interrupt.hpp"
#include "tools/cli/commands/log_commands.hpp"
#include "tools/shrink/scenario_writer.hpp"
#include "tools/shrink/shrinker.hpp"
#include "tools/trace/difference.hpp"

namespace zombs::cli {
namespace {

struct Occurrence {
  Ticks tick = 0;
  std::optional<scenario::Invariant> broken;
  bool is_in_second_lane = false;
};

struct ShrinkReport {
  Ticks ticks = 0;
  std::size_t sends = 0;
  std::string scenario;
  ZOMBS_FIELDS(ticks, sends, scenario)
};

std::optional<Occurrence> first_occurrence(app::Replayer& replayer,
                                           const remote::MessageFilter& filter, bool of_violation) {
  replayer.seek(filter.first_tick() - 1);
  const bus::Bus& bus = replayer.bus();
  scenario::Invariants invariants;
  while (!system::was_interrupted()) {
    const bool has_stepped = replayer.step();
    for (const storage::RecordedMessage& message : replayer.recording().second_lane()) {
      if (!of_violation && filter.admits(message))
        return Occurrence{.tick = message.tick, .is_in_second_lane = true};
    }
    if (!has_stepped || bus.tick() > filter.last_tick()) break;
    if (of_violation) {
      const auto violation = invariants.check(bus.setting(), bus.log(), *bus.world());
      if (violation) return Occurrence{bus.tick(), violation->invariant};
      continue;
    }
    for (const Envelope& message : replayer.log()) {
      if (filter.admits_type(info_of(message.body).name) &&
          filter.admits(storage::as_recorded({&message, 1}, bus.names())[0])) {
        return Occurrence{bus.tick()};
      }
    }
  }
  return std::nullopt;
}

void add_condition(Value& draft, const ShrinkOptions& options) {
  if (options.invariants) return void(draft.set("invariants", to_value(true)));
  const remote::FilterOptions& wanted = options.message;
  Value expect = to_value(Value{Value::Shape::table});
  expect.set("type", to_value(wanted.types.front()));
  // In a scenario the script sends what the keys, a client or `inject` did.
  const bool is_input =
      wanted.from == "render" || wanted.from == "network" || wanted.from == "inject";
  if (wanted.from != "*") expect.set("from", to_value(is_input ? "script" : wanted.from));
  if (wanted.to != "*") expect.set("to", to_value(wanted.to));
  if (!wanted.where.empty()) expect.set("where", to_value(wanted.where));
  draft.set("expect", {.shape = Value::Shape::list, .items = {expect}});
}

/// The shortest draft that meets the condition, with the tick at which it does.
std::pair<Value, Ticks> first_draft(app::Replayer& replayer, const Occurrence& occurrence,
                                    const shrink::Condition& condition,
                                    const ShrinkOptions& options, const Rules& usual_rules) {
  const Ticks met_at = occurrence.tick;
  const Ticks first_tick = replayer.recording().seek_index().beginning().tick;
  for (const Ticks lead : {2, 30, 120, 600}) {
    if (met_at - lead <= first_tick + 2) break;
    Value draft = shrink::scenario_of_scene(replayer, met_at - lead, met_at, usual_rules);
    add_condition(draft, options);
    if (const std::optional<Ticks> tick = condition.tidy(draft)) return {std::move(draft), *tick};
  }
  Value draft = shrink::scenario_of_game(replayer, met_at, usual_rules,
                                         std::filesystem::absolute(replayer.recording().name()));
  if (occurrence.is_in_second_lane) shrink::add_sends_to_services(draft, replayer, met_at);
  add_condition(draft, options);
  if (const std::optional<Ticks> tick = condition.tidy(draft)) return {std::move(draft), *tick};
  throw BadInput(
      replayer.recording().name(),
      fmt::format("it happens in tick {}, but not when {} the inputs", met_at,
                  replayer.recording().is_of_this_build() ? "a script sends" : "this build plays"));
}

}  // namespace

ExitStatus run(const ShrinkOptions& options, const Invocation& invocation) {
  if (options.message.types.size() != (options.invariants ? 0 : 1)) {
    throw BadInput("shrink", "needs a condition: either one --type, or --invariants");
  }
  storage::Recording recording(storage::find_recording(options.recording));
  recording.seek_index();
  system::catch_interrupts();
  bus::Runtime runtime(invocation.threads);
  app::Replayer replayer(runtime, recording, recording.setting(invocation.data.shipped_rules()));
  const remote::MessageFilter filter(options.message, &replayer.bus().names());
  const std::optional<Occurrence> found = first_occurrence(replayer, filter, options.invariants);
  if (system::was_interrupted()) return ExitStatus::interrupted;
  if (!found) {
    fmt::print(stderr, "{}\n", located(recording.name(), {}, "never meets that condition"));
    return ExitStatus::check_failed;
  }
  spdlog::info("it happens in tick {}; shrinking, which Ctrl-C cuts short", found->tick);
  const shrink::Condition condition(found->broken, runtime, invocation.data);
  auto [draft, met_at] =
      first_draft(replayer, *found, condition, options, *invocation.data.rules());
  Value scenario = shrink::shrunk(std::move(draft), met_at, condition, options.tries);

  shrink::name_mods(scenario, invocation.data.mods());
  if (options.forbid) scenario.find("expect")->items[0].set("count", to_value(0));
  if (Value* start = scenario.find("start"); start != nullptr && !options.out.empty()) {
    std::string& path = start->find("recording")->text;
    path = std::filesystem::proximate(path, std::filesystem::absolute(options.out).parent_path());
  }
  const Value* sends = scenario.find("send");
  const ShrinkReport report{static_cast<Ticks>(scenario.at("ticks").integer),
                            sends != nullptr ? sends->items.size() : 0,
                            shrink::scenario_text(scenario)};
  spdlog::info("down to {} ticks and {} sends", report.ticks, report.sends);
  if (!options.out.empty()) system::write_file(options.out, report.scenario);
  if (invocation.json) {
    fmt::print("{}\n", to_json(report));
  } else if (options.out.empty()) {
    fmt::print("{}", report.scenario);
  }
  return ExitStatus::success;
}

}  // namespace zombs::cli
