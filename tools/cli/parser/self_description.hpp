#pragma once

// What the program says of its own command line. All of it is read off the commands' definitions,
// so none of it can fall behind them.

#include <span>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

namespace zombs::cli {

/// zombs(6) or zombs-server(6), in roff.
std::string man_page(const CLI::App& root, bool has_windows);

struct KnownNames {
  std::vector<std::string> levels;
  std::vector<std::string> mods;
};

/// For a shell's completion: what the last of `words`, which follow the program's name, can become.
/// Each line has a candidate, a tab and its description. A last line of `:files` says that the name
/// of a file would do too.
std::string completions(const CLI::App& root, std::span<const std::string> words,
                        const KnownNames& known);

/// In the help of `zombs-server`. Its man page and its completions leave these flags out.
inline constexpr const char* window_flags_heading = "For a window, which only 'zombs' opens";

/// Those that --help lists, which leaves out a command whose group has no name.
inline std::vector<const CLI::App*> commands_under(const CLI::App& command) {
  return command.get_subcommands([](const CLI::App* each) { return !each->get_group().empty(); });
}

inline std::vector<const CLI::Option*> options_of(const CLI::App& command) {
  return command.get_options(
      [](const CLI::Option* each) { return each->get_group() != window_flags_heading; });
}

}  // namespace zombs::cli
