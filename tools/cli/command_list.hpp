#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tools/cli/flags.hpp"
#include "tools/cli/outputs/inputs.hpp"
#include "tools/cli/outputs/outputs.hpp"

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

  // In a command that writes, every flag that names a file goes through one of these, so that the
  // outputs can be checked against each other and against the inputs before the command runs.

  CLI::Option* reads(CLI::Option* option, InputFinder finder = add_plain_input);
  /// The command gains `--force`.
  CLI::Option* writes(CLI::App& command, CLI::Option* option, FileKind kind);
  /// For an output whose name says what is to be written. That may throw BadInput.
  CLI::Option* writes(CLI::App& command, CLI::Option* option,
                      std::function<FileKind(const std::filesystem::path&)> kind_of);

  ExitStatus parse_and_run(int count, const char* const* arguments);

private:
  struct InputFlag {
    const CLI::Option* option;
    InputFinder finder;
  };

  struct OutputFlag {
    const CLI::Option* option;
    std::function<FileKind(const std::filesystem::path&)> kind_of;
  };

  void add_shared_flags(CLI::App& command);
  InputFiles typed_inputs(const DataFolder& data) const;
  std::vector<Output> typed_outputs() const;

  CLI::App app_;
  std::vector<std::shared_ptr<void>> options_;
  std::function<ExitStatus(const Invocation&)> chosen_;
  std::vector<InputFlag> input_flags_;
  std::vector<OutputFlag> output_flags_;
  bool json_ = false;
  bool force_ = false;
  unsigned threads_;
};

/// `zombs` itself, and those that run a game or a part of one.
void add_game_commands(CommandList& list);
/// Those that ask about a game, or test it.
void add_log_commands(CommandList& list);
/// Those for levels and models.
void add_asset_commands(CommandList& list);

}  // namespace zombs
