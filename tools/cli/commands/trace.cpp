#include <chrono>
#include <thread>

#include <fmt/core.h>

#include "actors/storage/recording_folder.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/system/interrupt.hpp"
#include "messages/system/streams.hpp"
#include "tools/cli/commands/log_commands.hpp"
#include "tools/trace/printers.hpp"
#include "tools/trace/queries.hpp"

namespace zombs::cli {
namespace {

struct StateAtTick {
  Address actor;
  Ticks tick = 0;
  Value state;
  ZOMBS_FIELDS(actor, tick, state)
};

void print_fields(const Value& table, const std::string& prefix) {
  for (const Value& field : table.items) {
    if (field.shape == Value::Shape::table) {
      print_fields(field, prefix + field.key + ".");
    } else {
      fmt::print("{}{} = {}\n", prefix, field.key, to_json(field));
    }
  }
}

void print_state(storage::Recording& recording, const TraceOptions& options,
                 const Invocation& invocation) {
  const auto actor = decode<Address>(Value::of_text(options.state, "--state"));
  bus::Runtime runtime(invocation.threads);
  app::Replayer replayer(runtime, recording, recording.setting(invocation.data.shipped_rules()));
  replayer.seek_state(options.tick.value_or(std::numeric_limits<Ticks>::max()));
  const Ticks tick = replayer.bus().tick();
  if (options.tick.value_or(tick) != tick) {
    throw BadInput(recording.name(), fmt::format("has no tick {}; it {} at tick {}", *options.tick,
                                                 tick < *options.tick ? "ends" : "begins", tick));
  }
  const std::optional<Value> state = replayer.bus().state_of(actor);
  if (!state) {
    throw BadInput(recording.name(), fmt::format("tick {}: there is no {}", tick, actor.text()));
  }
  if (invocation.json) return fmt::print("{}\n", to_json(StateAtTick{actor, tick, *state}));
  print_fields(*state, "");
}

std::unique_ptr<trace::Printer> printer_for(const TraceOptions& options, bool json) {
  if (options.statistics) return trace::statistics_printer(stdout, json);
  if (options.format == TraceFormat::perfetto) return trace::perfetto_printer(stdout);
  if (options.format == TraceFormat::lines) return trace::line_printer(stdout, json);
  if (json) throw BadInput("--format", "a Mermaid diagram is not JSON; leave out --json");
  return trace::mermaid_printer(stdout);
}

bool wait_for_more() {
  std::fflush(stdout);
  std::this_thread::sleep_for(std::chrono::milliseconds(20));
  return !system::was_interrupted() && system::output_has_reader();
}

}  // namespace

ExitStatus run(const TraceOptions& options, const Invocation& invocation) {
  // Ctrl-C is how following ends, and an export must still be closed.
  if (options.follow) system::catch_interrupts();
  storage::Recording recording(storage::find_recording(options.recording),
                               options.follow ? wait_for_more : storage::Recording::WaitForMore());
  if (!options.state.empty()) {
    print_state(recording, options, invocation);
    return ExitStatus::success;
  }
  remote::FilterOptions wanted = options.filter;
  if (options.tick) wanted.ticks = std::to_string(*options.tick);
  const remote::MessageFilter filter(wanted, recording, invocation.data.shipped_rules());
  const std::unique_ptr<trace::Printer> printer = printer_for(options, invocation.json);
  const trace::MessageSink sink = [&](auto messages) { printer->print(messages); };
  trace::LogReader reader(recording, invocation.data.shipped_rules(), invocation.threads);
  if (options.why) {
    trace::list_causes(reader, *options.why, filter, sink);
  } else if (options.effects) {
    trace::list_effects(reader, *options.effects, filter, sink);
  } else {
    trace::list_messages(reader, filter, sink);
  }
  printer->finish();
  if (!options.follow) recording.warn_if_cut_off();
  return ExitStatus::success;
}

}  // namespace zombs::cli
