#include "tools/command_line/command_line.hpp"

#include <thread>

#include <spdlog/spdlog.h>

#include "actors/bus/runtime.hpp"
#include "tools/command_line/command_list.hpp"

namespace zombs {

CommandList::CommandList()
    : app_(
          "Zombs: survival horror in which every zombie is an actor. With no command it opens the "
          "title screen.",
          "zombs"),
      threads_(std::clamp(std::thread::hardware_concurrency(), 1U, Runtime::max_threads)) {
  app_.require_subcommand(0, 1);
  app_.set_version_flag("--version", "zombs " ZOMBS_VERSION);
  add_shared_flags(app_);
}

void CommandList::add_shared_flags(CLI::App& command) {
  const std::vector<std::string> levels{"trace", "debug", "info", "warn", "error", "off"};
  add_switch(command, "--json", json_, "Print only JSON on standard output")->group("Any command");
  add_text(command, "--log-level", "LEVEL", "How much goes to standard error (info)",
           [](const std::string& level) { spdlog::set_level(spdlog::level::from_str(level)); })
      ->check(CLI::IsMember(levels))
      ->group("Any command");
}

void CommandList::add_threads(CLI::App& command) {
  add_number(command, "--threads", threads_, 1, Runtime::max_threads,
             "Threads for the actors (one for each core); results do not depend on it");
}

ExitStatus CommandList::parse_and_run(int count, const char* const* arguments) {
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

ExitStatus run_command_line(int count, const char* const* arguments) {
  CommandList list;
  add_game_commands(list);
  add_log_commands(list);
  add_asset_commands(list);
  return list.parse_and_run(count, arguments);
}

}  // namespace zombs
