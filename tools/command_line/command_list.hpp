#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tools/command_line/flags.hpp"

namespace zombs {

/// The commands, each with the options that its flags fill, and the one that was typed.
class CommandList {
public:
  CommandList();

  CLI::App& root() { return app_; }

  /// Options that last as long as the list.
  template <class Options>
  Options& new_options() {
    return *static_cast<Options*>(options_.emplace_back(std::make_shared<Options>()).get());
  }

  template <class Options>
  CLI::App& add(CLI::App& parent, const std::string& name, const std::string& help,
                const Options& options) {
    CLI::App& command = *parent.add_subcommand(name, help);
    add_shared_flags(command);
    command.callback([&, this] { choose(options); });
    return command;
  }

  template <class Options>
  void choose(const Options& options) {
    chosen_ = [&](const Invocation& invocation) { return run(options, invocation); };
  }

  void add_threads(CLI::App& command);

  ExitStatus parse_and_run(int count, const char* const* arguments);

private:
  void add_shared_flags(CLI::App& command);

  CLI::App app_;
  std::vector<std::shared_ptr<void>> options_;
  std::function<ExitStatus(const Invocation&)> chosen_;
  bool json_ = false;
  unsigned threads_;
};

/// `zombs` itself, and those that run a game or a part of one.
void add_game_commands(CommandList& list);
/// Those that ask about a game, or test it.
void add_log_commands(CommandList& list);
/// Those for levels and models.
void add_asset_commands(CommandList& list);

}  // namespace zombs
