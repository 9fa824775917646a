#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tools/cli/commands/windowed_commands.hpp"
#include "tools/cli/files/inputs.hpp"
#include "tools/cli/files/outputs.hpp"
#include "tools/cli/parser/flags.hpp"

namespace zombs::cli {

/// The commands, each with the options that its flags fill, and the one that was typed.
class CommandList {
public:
  /// Without `windowed`, the list is that of `zombs-server`.
  explicit CommandList(WindowedCommands* windowed);

  CLI::App& root() { return app_; }

  /// Options that last as long as the list.
  template <class Options>
  Options& new_options() {
    return *static_cast<Options*>(options_.emplace_back(std::make_shared<Options>()).get());
  }

  template <class Options>
  CLI::App& add(CLI::App& parent, const std::string& name, const std::string& help,
                const Options& options) {
    return add_command(parent, name, help, [&, this] {
      chosen_ = [&](const Invocation& invocation) { return run(options, invocation); };
    });
  }

  /// A command that `zombs-server` leaves out of its help, and refuses.
  template <class Options>
  CLI::App& add_windowed(CLI::App& parent, const std::string& name, const std::string& help,
                         const Options& options) {
    CLI::App& command = add_command(parent, name, help, [&, this] { choose_windowed(options); });
    needs_window(command);
    return command;
  }

  /// Makes it the command to run, unless another is typed later.
  template <class Options>
  void choose_windowed(const Options& options) {
    chosen_ = [&](const Invocation& invocation) {
      // `zombs-server` has refused any other by now.
      return invocation.windowed_for("the title screen").run(options, invocation);
    };
  }

  /// Has the help of `zombs-server` say that this flag is of no use there.
  CLI::Option* needs_window(CLI::Option* flag) const;

  void add_window_flags(CLI::App& command, render::WindowOptions& window) const;
  void add_threads(CLI::App& command);
  /// `--mod`, whose mods the command finds in its `Invocation::data`.
  CLI::Option* add_mods(CLI::App& command);
  /// The same for a command whose game brings its own rules and levels.
  void add_mods_for_art(CLI::App& command);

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

  CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help,
                        std::function<void()> on_typed);
  void needs_window(CLI::App& command) const;
  void add_shared_flags(CLI::App& command);
  app::DataFolder modded_data() const;
  InputFiles typed_inputs(const app::DataFolder& data) const;
  std::vector<Output> typed_outputs() const;

  WindowedCommands* windowed_;
  CLI::App app_;
  std::vector<std::shared_ptr<void>> options_;
  std::function<ExitStatus(const Invocation&)> chosen_;
  std::vector<InputFlag> input_flags_;
  std::vector<OutputFlag> output_flags_;
  std::vector<std::string> mods_;
  bool json_ = false;
  bool force_ = false;
  unsigned threads_;
};

// These define the flags of the commands in the headers of the same names in tools/cli/commands/.
void add_game_commands(CommandList& list);
void add_log_commands(CommandList& list);
void add_asset_commands(CommandList& list);

}  // namespace zombs::cli
