#pragma once

// What the program says of its own command line. All of it is read off the commands' definitions,
// so none of it can fall behind them.

#include <span>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

namespace zombs {

/// zombs(6), in roff.
std::string man_page(const CLI::App& root);

/// For a shell's completion: what the last of `words`, which follow the program's name, can become.
/// Each line has a candidate, a tab and its description. A last line of `:files` says that the name
/// of a file would do too.
std::string completions(const CLI::App& root, std::span<const std::string> words,
                        const std::vector<std::string>& levels);

/// `get_subcommands()` alone gives only those that were typed.
inline std::vector<const CLI::App*> commands_under(const CLI::App& command) {
  return command.get_subcommands([](const CLI::App*) { return true; });
}

}  // namespace zombs
