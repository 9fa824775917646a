#include "tools/cli/commands/log_commands.hpp"
#include "tools/cli/parser/command_list.hpp"

namespace zombs::cli {
namespace {

void add_log(CommandList& list, CLI::App& command, const std::string& name,
             std::filesystem::path& target) {
  list.reads(
          add_text(command, name, "", target, "A recording, or 'last' for the newest game's own"),
          add_recording_input)
      ->required();
}

void add_filter_flags(CLI::App& command, remote::FilterOptions& filter) {
  add_texts(command, "--type", "TYPE", filter.types, "Only these types, such as Hurt,Died")
      ->delimiter(',');
  add_text(command, "--from", "ADDRESS", filter.from,
           "Only from here, such as player/1 or 'zombie/*'");
  add_text(command, "--to", "ADDRESS", filter.to, "Only to this actor or topic");
  add_texts(command, "--where", "TEST", filter.where,
            "Only with such a field, as in 'health<30' or 'by=player/*'");
  add_text(command, "--ticks", "A:B", filter.ticks, "Only these ticks; either end may be left out");
}

void add_actor_flag(CLI::App& command, remote::FilterOptions& filter) {
  add_text(command, "--actor", "ADDRESS", filter.actor, "Only from or to here");
}

void add_test(CommandList& list) {
  auto& test = list.new_options<TestOptions>();
  CLI::App& command = list.add(list.root(), "test", "Run scenarios", test);
  list.reads(add_texts(command, "PATH", "", test.paths, "Scenario files, or folders of them"),
             add_scenario_inputs)
      ->required();
  list.writes(
      command,
      add_text(command, "--junit", "FILE", test.junit, "Also write the verdicts as JUnit XML"),
      FileKind::junit_report);
  list.writes(command,
              add_text(command, "--record", "FILE", test.record,
                       "Record every message of a single scenario"),
              FileKind::recording);
  add_number(command, "--seed", test.seed, 0, largest_number,
             "Run with this seed, whatever the files say");
  add_switch(command, "--every-type", test.every_type,
             "Fail unless each type of message that a scenario can bring about is expected");
  list.needs_window(
      add_switch(command, "--watch", test.watch, "Show a single scenario in a window"));
  list.add_mods(command);
  list.add_window_flags(command, test.window);
  list.add_threads(command);
}

void add_trace(CommandList& list) {
  auto& trace = list.new_options<TraceOptions>();
  CLI::App& command = list.add(list.root(), "trace", "Print a recording's messages", trace);
  add_log(list, command, "LOG", trace.recording);
  add_filter_flags(command, trace.filter);
  add_actor_flag(command, trace.filter);
  CLI::Option* why = add_number(command, "--why", trace.why, 1, largest_number,
                                "The message with this id and its chain of causes, oldest first");
  CLI::Option* effects = add_number(command, "--effects", trace.effects, 1, largest_number,
                                    "The message with this id and all that follows from it");
  CLI::Option* state = add_text(command, "--state", "ADDRESS", trace.state,
                                "An actor's state at the end of --tick, or of the last");
  add_number(command, "--tick", trace.tick, 1, largest_tick, "Only this tick")->excludes("--ticks");
  CLI::Option* statistics =
      add_switch(command, "--stats", trace.statistics, "Count the messages instead");
  CLI::Option* format = add_choice<TraceFormat>(
      command, "--format", trace.format, "lines, perfetto (JSON with flow arrows) or mermaid");
  add_switch(command, "--follow", trace.follow, "Go on printing while the game is being recorded");
  why->excludes(effects);
  statistics->excludes(format);
  state->excludes(why, effects, statistics, format, "--type", "--from", "--to", "--actor",
                  "--where", "--ticks");
  list.add_threads(command);
}

void add_replay(CommandList& list) {
  auto& replay = list.new_options<ReplayOptions>();
  CLI::App& command = list.add(list.root(), "replay", "Watch a recording, or check it", replay);
  add_log(list, command, "LOG", replay.recording);
  list.needs_window(
      add_number(command, "--tick", replay.tick, 1, largest_tick, "Open paused at this tick"));
  list.needs_window(add_text(command, "--inspect", "ADDRESS", replay.inspect,
                             "Open the inspector on this actor"));
  list.needs_window(list.writes(
      command,
      add_text(command, "--screenshot", "FILE", replay.screenshot, "Save that as a PNG, and end"),
      FileKind::screenshot));
  list.needs_window(list.writes(command,
                                add_text(command, "--record", "FILE", replay.record,
                                         "Record every message once you take control"),
                                FileKind::recording));
  add_switch(command, "--verify", replay.verify, "Simulate it again with no window, and compare")
      ->excludes("--tick", "--inspect", "--screenshot", "--record");
  list.add_mods_for_art(command);
  list.add_window_flags(command, replay.window);
  list.add_threads(command);

  auto& diff = list.new_options<DiffOptions>();
  CLI::App& other = list.add(list.root(), "diff", "Find where two recordings part", diff);
  add_log(list, other, "LOG", diff.left);
  add_log(list, other, "OTHER", diff.right);
  list.add_threads(other);
}

void add_inject(CommandList& list) {
  auto& inject = list.new_options<InjectOptions>();
  CLI::App& command =
      list.add(list.root(), "inject",
               R"(Send lines of {"to", "type", "body"} from standard input into a game)", inject);
  add_text(command, "--socket", "PATH", inject.socket, "What the game was given as --listen")
      ->required();
  add_number(command, "--wait", inject.wait_seconds, 0, 3600,
             "Wait so many seconds for it to start");
  add_switch(command, "--pause", inject.pause, "Pause the game first");
  add_number(command, "--step", inject.step, 1, 1'000'000'000,
             "Pause first, and afterwards run so many ticks and print their messages");
  add_switch(command, "--resume", inject.resume, "Let the game run on afterwards");
  add_switch(command, "--follow", inject.follow, "Print messages until the game pauses or ends");
  add_filter_flags(command, inject.filter);
  add_actor_flag(command, inject.filter);
}

void add_shrink(CommandList& list) {
  auto& shrink = list.new_options<ShrinkOptions>();
  CLI::App& command =
      list.add(list.root(), "shrink",
               "Write the smallest scenario in which a recording's message still occurs", shrink);
  add_log(list, command, "LOG", shrink.recording);
  add_filter_flags(command, shrink.message);
  add_switch(command, "--forbid", shrink.forbid, "Make the scenario fail for as long as it occurs");
  add_switch(command, "--invariants", shrink.invariants,
             "Look for a broken invariant, and not a message")
      ->excludes("--forbid", "--type", "--from", "--to", "--where");
  list.writes(command,
              add_text(command, "-o,--out", "FILE", shrink.out,
                       "Write it here, and not to standard output"),
              FileKind::scenario);
  add_number(command, "--tries", shrink.tries, 0, 1'000'000'000,
             "The most scenarios to try (3000)");
  list.add_mods(command);
  list.add_threads(command);
}

void add_soak(CommandList& list) {
  auto& soak = list.new_options<SoakOptions>();
  CLI::App& command =
      list.add(list.root(), "soak", "Play at random, and check the invariants", soak);
  list.reads(add_texts(command, "LEVEL", "", soak.levels,
                       "Level files or shipped names (all that are shipped or in the mods)"),
             add_level_input);
  add_number(command, "--seed", soak.seed, 0, largest_number / 2, "The first seed (1)");
  add_number(command, "--runs", soak.runs, 1, 1'000'000'000, "So many seeds for each level (1)");
  add_number(command, "--ticks", soak.ticks, 1, 60 * 60 * ticks_per_second, "Of each run (3600)");
  list.reads(add_text(command, "--with", "FILE", soak.with,
                      "A scenario whose rules, faults and sends to add"),
             add_scenario_inputs);
  list.writes(command,
              add_text(command, "-o,--out", "FOLDER", soak.out,
                       "Where a failure leaves its shrunk scenario (.)"),
              FileKind::folder);
  list.add_mods(command);
  list.add_threads(command);
}

}  // namespace

void add_log_commands(CommandList& list) {
  add_test(list);
  add_trace(list);
  add_replay(list);
  add_inject(list);
  add_shrink(list);
  add_soak(list);
  auto& messages = list.new_options<MessagesOptions>();
  CLI::App& command =
      list.add(list.root(), "messages", "List every message type, with its fields", messages);
  add_switch(command, "--markdown", messages.markdown, "As the manual's page")->excludes("--json");
}

}  // namespace zombs::cli
