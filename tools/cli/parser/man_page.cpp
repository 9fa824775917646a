#include <functional>

#include <fmt/core.h>

#include "tools/cli/parser/self_description.hpp"

namespace zombs::cli {
namespace {

constexpr std::string_view game_introduction = R"(.SH NAME
zombs \- survival horror in which every zombie is an actor
.SH SYNOPSIS
.B zombs
.RI [ COMMAND ]
.RI [ OPTIONS ]
.SH DESCRIPTION
A 3D zombie game: an overrun hospital, and a hook that gives each player their own gravity, alone or
over a network.
A game can be recorded, replayed exactly, asked why anything happened, and scripted in a test.
.PP
With no command it opens the title screen.
Below, a default stands in parentheses.
)";

constexpr std::string_view server_introduction = R"(.SH NAME
zombs\-server \- host, simulate and test games of Zombs without graphics or sound
.SH SYNOPSIS
.B zombs\-server
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
Every command of
.BR zombs (6)
that needs no window, with the same flags.
It links no library for graphics or sound, and of the game's data it needs only the rules and the levels.
.PP
Below, a default stands in parentheses.
)";

constexpr std::string_view game_example = R"(.TP
.B zombs play story/1 \-\-difficulty easy
Begin the story.
)";

constexpr std::string_view man_page_tail = R"(.SH EXIT STATUS
.TP
.B 0
Success, a lost game too.
.TP
.B 1
A failed expectation, check or comparison.
.TP
.B 2
Bad input, with a line on standard error for each fault, which names the file, the place and the cause.
.SH EXAMPLES
{examples}.TP
.B {program} serve arena/cube \-\-bots 4 \-\-repeat
Host one match after another.
.TP
.B {program} trace last \-\-type Died
List the deaths in the newest game.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/zombs
Settings.
The default is
.IR \(ti/.config/zombs .
.TP
.I $XDG_DATA_HOME/zombs
Saved games, the player's own levels, assets and mods, the secret key, and the keys of known servers.
The default is
.IR \(ti/.local/share/zombs .
.TP
.I $XDG_STATE_HOME/zombs
Automatic recordings, and all else that may be thrown away.
The default is
.IR \(ti/.local/state/zombs .
.SH SEE ALSO
The manual, which begins at
.I share/doc/zombs/README.md
under the prefix that the game is installed in.)";

std::string roff(std::string_view text) {
  std::string escaped = "\\&";  // A line that begins with a dot or a quote would be a request.
  for (const char letter : text) {
    switch (letter) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '\'': escaped += "\\(aq"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

/// A paragraph for each option that is wanted.
std::string option_paragraphs(const CLI::App& command,
                              const std::function<bool(const CLI::Option*)>& is_wanted) {
  std::string text;
  for (const CLI::Option* option : options_of(command)) {
    if (!is_wanted(option)) continue;
    const bool has_value = option->get_items_expected_max() > 0;
    text += fmt::format(".TP\n\\f{}{}\\fR \\fI{}\\fR\n{}\n", option->get_positional() ? 'I' : 'B',
                        roff(option->get_name(false, true)),
                        roff(has_value ? option->get_type_name() : ""),
                        roff(option->get_description()));
  }
  return text;
}

std::string synopsis_of(const CLI::App& command, std::string words) {
  for (const CLI::Option* option : command.get_options()) {
    if (!option->get_positional()) continue;
    const std::string name = option->get_name() + (option->get_allow_extra_args() ? "..." : "");
    words += option->get_required() ? " " + name : " [" + name + "]";
  }
  return words;
}

bool is_for_any_command(const CLI::Option* option) {
  return option->get_group() == "Any command" || option->check_lname("help");
}

std::string command_sections(const CLI::App& parent, const std::string& words) {
  std::string text;
  for (const CLI::App* command : commands_under(parent)) {
    const std::string name = words + " " + command->get_name();
    if (!commands_under(*command).empty()) {
      text += command_sections(*command, name);
      continue;
    }
    text += fmt::format(".SS {}\n{}.\n{}", roff(synopsis_of(*command, name)),
                        roff(command->get_description()),
                        option_paragraphs(*command, std::not_fn(is_for_any_command)));
  }
  return text;
}

}  // namespace

std::string man_page(const CLI::App& root, bool has_windows) {
  return fmt::format(
      ".TH {} 6 \"\" \"zombs " ZOMBS_VERSION
      "\" Games\n.nh\n.ad l\n"
      "{}.SH OPTIONS\n.SS With any command\n{}.SS With none\n{}.SH COMMANDS\n{}{}",
      has_windows ? "ZOMBS" : "ZOMBS-SERVER", has_windows ? game_introduction : server_introduction,
      option_paragraphs(root, is_for_any_command),
      option_paragraphs(root, std::not_fn(is_for_any_command)),
      command_sections(root, root.get_name()),
      fmt::format(fmt::runtime(man_page_tail), fmt::arg("program", roff(root.get_name())),
                  fmt::arg("examples", has_windows ? game_example : "")));
}

}  // namespace zombs::cli
