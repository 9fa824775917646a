#include "tools/command_line/command_line.hpp"

#include <algorithm>
#include <iterator>
#include <thread>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "actors/bus/runtime.hpp"
#include "tools/command_line/command_list.hpp"
#include "tools/command_line/self_description.hpp"

namespace zombs {

CommandList::CommandList()
    : app_(
          "Zombs: survival horror in which every zombie is an actor. With no command it opens the "
          "title screen.",
          "zombs"),
      threads_(std::clamp(std::thread::hardware_concurrency(), 1U, Runtime::max_threads)) {
  app_.require_subcommand(0, 1);
  app_.set_version_flag("--version", "zombs " ZOMBS_VERSION);
  app_.add_flag_callback(
      "--man", [this] { throw CLI::CallForVersion(man_page(app_), 0); }, "Print the man page");
  add_shared_flags(app_);
}

void CommandList::add_shared_flags(CLI::App& command) {
  const std::vector<std::string> levels{"trace", "debug", "info", "warn", "error", "off"};
  add_switch(command, "--json", json_, "Print only JSON on standard output")->group("Any command");
  add_text(command, "--log-level", fmt::format("{{{}}}", fmt::join(levels, ",")),
           "How much goes to standard error (info)",
           [](const std::string& level) { spdlog::set_level(spdlog::level::from_str(level)); })
      ->check(CLI::IsMember(levels).description(""))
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
  if (count < 2 || arguments[1] != std::string_view("--complete"))
    return list.parse_and_run(count, arguments);

  // The words that follow are a command line that is still being typed, and would not parse.
  const std::vector<std::string> words(arguments + 2, arguments + count);
  std::vector<std::string> levels = DataFolder::of_this_program().shipped_levels();
  std::ranges::copy(DataFolder::users_levels(), std::back_inserter(levels));
  fmt::print("{}", completions(list.root(), words, levels));
  return ExitStatus::success;
}

}  // namespace zombs
