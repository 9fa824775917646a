#include "tools/command_line.hpp"

#include <functional>
#include <thread>

#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include "assets/image.hpp"
#include "messages/codec/number.hpp"
#include "tools/commands/bench.hpp"
#include "tools/commands/edit.hpp"
#include "tools/commands/level_check.hpp"
#include "tools/commands/level_convert.hpp"
#include "tools/commands/level_path.hpp"
#include "tools/commands/messages.hpp"
#include "tools/commands/model_info.hpp"
#include "tools/commands/model_view.hpp"
#include "tools/commands/play.hpp"
#include "tools/commands/replay.hpp"
#include "tools/commands/sim.hpp"
#include "tools/commands/test.hpp"
#include "tools/commands/trace.hpp"

namespace zombs {
namespace {

/// Decimal digits only: CLI11's own reading takes 010 for eight, and lets -1 wrap round.
std::int64_t whole_number(std::string_view flag, std::string_view text, std::int64_t least,
                          std::int64_t most) {
  if (const std::optional<std::int64_t> number = parse_number(text, least, most)) return *number;
  throw BadInput(flag, fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
}

using Setter = std::function<void(const std::string&)>;

CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& kind,
                      const std::string& help, const Setter& set) {
  return command.add_option_function(name, set, help)->type_name(kind);
}

template <class Target>
CLI::Option* add_text(CLI::App& command, const std::string& name, const std::string& kind,
                      Target& target, const std::string& help) {
  return add_text(command, name, kind, help, [&target](const std::string& text) { target = text; });
}

template <class Target>
void add_number(CLI::App& command, const std::string& flag, Target& target, std::int64_t least,
                std::int64_t most, const std::string& help) {
  add_text(command, flag, "N", help, [=, &target](const std::string& text) {
    target = whole_number(flag, text, least, most);
  });
}

template <class Enum, class Target>
void add_choice(CLI::App& command, const std::string& flag, Target& target,
                const std::string& help) {
  add_text(command, flag, "NAME", help, [flag, &target](const std::string& name) {
    target = static_cast<Enum>(Value::of_text(name, flag).as_one_of(names_of(Enum{})));
  });
}

template <class Options>
void add_size(CLI::App& command, Options& window) {
  add_text(
      command, "--size", "WxH", "Of the window, in pixels (1280x720)",
      [&window](const std::string& size) {
        constexpr int least_side = 16;
        const std::size_t cross = size.find_first_of("xX");
        if (cross == std::string::npos)
          throw BadInput("--size", "'" + size + "' is not like 1280x720");
        window.width = whole_number("--size", size.substr(0, cross), least_side, max_image_side);
        window.height = whole_number("--size", size.substr(cross + 1), least_side, max_image_side);
      });
}

void add_window_options(CLI::App& command, WindowOptions& window) {
  add_size(command, window);
  add_choice<Quality>(command, "--quality", window.quality,
                      "low, medium or high (chosen for the hardware)");
  command.add_flag_callback(
      "--cel", [&window] { window.cel_shading = true; }, "Shade in flat bands, with outlines");
  command.add_flag_callback(
      "--volumes", [&window] { window.volumes = true; }, "Draw every collision volume");
}

class CommandLine {
public:
  CommandLine() {
    app_.require_subcommand(0, 1);
    app_.set_version_flag("--version", "zombs " ZOMBS_VERSION);
    add_shared_options(app_);
    add_play();
    add_game_options(add(app_, "sim", "Play a level with bots and no window", sim_), sim_.game);
    add_test();
    add_trace();
    add_replay();
    add(app_, "messages", "List every message type, with its fields", messages_);
    add_edit();
    add_level();
    add_model();
    add_bench();
    add_window_options(app_, title_);
    chosen_ = [this](const Invocation& invocation) { return run(title_, invocation); };
  }

  ExitStatus parse_and_run(int count, const char* const* arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::Success& help_or_version) {
      app_.exit(help_or_version);
      return ExitStatus::success;
    } catch (const CLI::ParseError& error) {
      throw BadInput("command line", std::string(error.what()) + "; see --help");
    }
    return chosen_({DataFolder::of_this_program(), json_, threads_});
  }

private:
  template <class Options>
  CLI::App& add(CLI::App& parent, const std::string& name, const std::string& help,
                const Options& options) {
    CLI::App& command = *parent.add_subcommand(name, help);
    add_shared_options(command);
    command.callback([&, this] {
      chosen_ = [&](const Invocation& invocation) { return run(options, invocation); };
    });
    return command;
  }

  void add_shared_options(CLI::App& command) {
    const std::vector<std::string> levels{"trace", "debug", "info", "warn", "error", "off"};
    command
        .add_flag_callback(
            "--json", [this] { json_ = true; }, "Print only JSON on standard output")
        ->group("Any command");
    add_text(command, "--log-level", "LEVEL", "How much goes to standard error (info)",
             [](const std::string& level) { spdlog::set_level(spdlog::level::from_str(level)); })
        ->check(CLI::IsMember(levels))
        ->group("Any command");
  }

  void add_threads(CLI::App& command) {
    add_number(command, "--threads", threads_, 1, Runtime::max_threads,
               "Threads for the actors (one for each core); results do not depend on it");
  }

  void add_game_options(CLI::App& command, GameOptions& game) {
    add_text(command, "LEVEL", "", game.level, "A level file, or a shipped name such as story/1")
        ->required();
    add_number(command, "--seed", game.seed, 0, std::numeric_limits<std::int64_t>::max(),
               "The seed of all chance (1)");
    add_number(command, "--ticks", game.ticks, 1, std::numeric_limits<Ticks>::max() / 2,
               "Stop after this many ticks, of 60 to the second");
    add_threads(command);
    add_number(command, "--bots", game.bots, 0, StartGame::max_bots, "Players that bots play");
    add_number(command, "--zombies", game.zombies, 0, StartGame::max_zombies,
               "This many more zombies, hunting from tick 1");
    add_choice<Skill>(
        command, "--skill", game.skill,
        "Of the bots: easy, normal, hard, or meek, which never fights or sprints (normal)");
    command.add_flag_callback(
        "--teams", [&game] { game.teams = true; }, "Play a match as red against blue");
    add_number(command, "--score-limit", game.score_limit, 1, 1'000'000,
               "The score that ends a match");
    add_text(command, "--record", "FILE", game.record, "Record every message");
    add_text(command, "--script", "FILE", game.script, "Send what a scenario file sends");
  }

  void add_play() {
    CLI::App& command = add(app_, "play", "Play a level in a window", play_);
    add_game_options(command, play_.game);
    command.add_flag_callback(
        "--autopilot", [this] { play_.autopilot = true; }, "Watch a bot play");
    add_window_options(command, play_.window);
    add_text(command, "--screenshot", "FILE", play_.screenshot,
             "Save the last frame as a PNG; with no display it is drawn offscreen");
  }

  void add_test() {
    CLI::App& command = add(app_, "test", "Run scenarios", test_);
    command
        .add_option_function<std::vector<std::string>>(
            "PATH", [this](const auto& paths) { test_.paths.assign(paths.begin(), paths.end()); },
            "Scenario files, or folders of them")
        ->type_name("")
        ->required();
    add_text(command, "--junit", "FILE", test_.junit, "Also write the verdicts as JUnit XML");
    add_text(command, "--record", "FILE", test_.record,
             "Record every message of a single scenario");
    add_threads(command);
  }

  void add_trace() {
    CLI::App& command = add(app_, "trace", "Print a recording's messages", trace_);
    add_text(command, "LOG", "", trace_.recording, "A recording")->required();
    command
        .add_option_function<std::vector<std::string>>(
            "--type", [this](const auto& types) { trace_.types = types; },
            "Only these types, such as Hurt,Died")
        ->type_name("TYPE")
        ->allow_extra_args(false)
        ->delimiter(',');
    add_text(command, "--from", "ADDRESS", trace_.from,
             "Only from here, such as player/1 or 'zombie/*'");
    add_text(command, "--to", "ADDRESS", trace_.to, "Only to this actor or topic");
    add_text(command, "--ticks", "A:B", trace_.ticks,
             "Only these ticks; either end may be left out");
    add_number(command, "--why", trace_.why, 1, std::numeric_limits<std::int64_t>::max(),
               "The message with this id and its chain of causes, oldest first");
  }

  void add_replay() {
    CLI::App& command = add(app_, "replay", "Check that a recording plays the same again", replay_);
    add_text(command, "LOG", "", replay_.recording, "A recording")->required();
    command
        .add_flag_callback(
            "--verify", [] {}, "Simulate it again with no window, and compare")
        ->required();
    add_threads(command);
  }

  void add_edit() {
    CLI::App& command = add(app_, "edit", "Open the level editor", edit_);
    add_text(command, "LEVEL", "", edit_.level, "A level, a new .toml, or a map to import");
    add_window_options(command, edit_.window);
  }

  void add_level() {
    CLI::App& level = *app_.add_subcommand("level", "Tools for levels")->require_subcommand(1);
    CLI::App& check =
        add(level, "check", "Prove that a level, and those that it goes on to, can be finished",
            check_);
    add_text(check, "LEVEL", "", check_.level, "A level file, or a shipped name such as story/1")
        ->required();
    CLI::App& convert = add(level, "convert", "Import or export a map", convert_);
    add_text(convert, "FROM", "", convert_.from, "A level, a Moving AI .map or Tiled's JSON")
        ->required();
    add_text(convert, "TO", "", convert_.to, "A level's .toml or a Moving AI .map")->required();
    add_number(convert, "--layer", convert_.layer, 0, Grid::max_side_cells,
               "The one to make a .map of (0)");
    CLI::App& path = add(level, "path", "The pathfinder's length for each query on a map", path_);
    add_text(path, "MAP", "", path_.map, "A Moving AI .map file")->required();
    add_text(path, "--queries", "SCEN", path_.queries, "A Moving AI .scen file")->required();
  }

  void add_model() {
    CLI::App& model = *app_.add_subcommand("model", "Tools for MD2 models")->require_subcommand(1);
    CLI::App& info = add(model, "info", "Describe a model", model_info_);
    add_text(info, "FILE", "", model_info_.file, "An MD2 file")->required();
    CLI::App& view = add(model, "view", "Show a model and its clips", model_view_);
    add_text(view, "FILE", "", model_view_.file, "An MD2 file, or a figure's side file")
        ->required();
    add_text(view, "--clip", "NAME", model_view_.clip, "Begin with this clip");
    add_number(view, "--frame", model_view_.frame, 0, std::numeric_limits<int>::max(),
               "Stop at this frame of the clip, or else of the file, counted from 0");
    add_size(view, model_view_);
    add_text(view, "--screenshot", "FILE", model_view_.screenshot,
             "Save a PNG, and open no window");
  }

  void add_bench() {
    CLI::App& command = add(app_, "bench", "Measure speed", bench_);
    add_text(command, "NAME", "", bench_.name, "Which benchmark")
        ->check(CLI::IsMember(std::vector<std::string>{"bus", "horde"}))
        ->required();
    add_threads(command);
  }

  CLI::App app_{
      "Zombs: survival horror in which every zombie is an actor. With no command it opens the "
      "title screen.",
      "zombs"};
  std::function<ExitStatus(const Invocation&)> chosen_;
  bool json_ = false;
  unsigned threads_ = std::clamp(std::thread::hardware_concurrency(), 1U, Runtime::max_threads);
  WindowOptions title_;
  PlayOptions play_;
  SimOptions sim_;
  TestOptions test_;
  TraceOptions trace_;
  ReplayOptions replay_;
  MessagesOptions messages_;
  EditOptions edit_;
  LevelCheckOptions check_;
  LevelConvertOptions convert_;
  LevelPathOptions path_;
  ModelInfoOptions model_info_;
  ModelViewOptions model_view_;
  BenchOptions bench_;
};

}  // namespace

ExitStatus run_command_line(int count, const char* const* arguments) {
  return CommandLine().parse_and_run(count, arguments);
}

}  // namespace zombs
