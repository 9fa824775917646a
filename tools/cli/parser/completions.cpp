#include <algorithm>
#include <utility>

#include "tools/cli/parser/self_description.hpp"

namespace zombs::cli {
namespace {

/// How far the words before the last have got.
struct TypedSoFar {
  const CLI::App* command = nullptr;
  std::size_t positionals = 0;
  const CLI::Option* awaiting = nullptr;  ///< A flag whose value is still to come.

  void take(const std::string& word) {
    if (std::exchange(awaiting, nullptr) != nullptr) return;
    if (word.starts_with('-')) {
      const CLI::Option* flag = command->get_option_no_throw(word);
      if (flag != nullptr && flag->get_items_expected_max() > 0) awaiting = flag;
      return;
    }
    const std::vector<const CLI::App*> under = commands_under(*command);
    const auto named = std::ranges::find(under, word, &CLI::App::get_name);
    if (named == under.end()) {
      ++positionals;
    } else {
      command = *named;
    }
  }

  const CLI::Option* next_positional() const {
    const std::vector<const CLI::Option*> all = command->get_options(&CLI::Option::get_positional);
    if (positionals < all.size()) return all[positionals];
    return !all.empty() && all.back()->get_allow_extra_args() ? all.back() : nullptr;
  }
};

struct Candidates {
  std::string beginning;
  std::string lines;

  void add(const std::string& candidate, const std::string& description = "") {
    if (candidate.starts_with(beginning)) lines += candidate + "\t" + description + "\n";
  }

  void add_flags(const CLI::App& command) {
    for (const CLI::Option* option : options_of(command)) {
      for (const std::string& name : option->get_lnames())
        add("--" + name, option->get_description());
    }
  }

  /// What a value can be is told by the name that --help gives it.
  void add_values(const CLI::Option& option, const KnownNames& known) {
    const std::string kind = option.get_type_name();
    if (const std::size_t brace = kind.find('{'); brace != std::string::npos) {
      const std::string choices = kind.substr(brace + 1, kind.find('}') - brace - 1);
      for (const std::string& choice : CLI::detail::split(choices, ',')) add(choice);
      return;
    }
    const std::string name = option.get_positional() ? option.get_name() : kind;
    if (name == "LEVEL" || name == "FROM") {
      for (const std::string& level : known.levels) add(level);
    }
    if (name == "MOD") {
      for (const std::string& mod : known.mods) add(mod);
    }
    if (name == "LOG" || name == "OTHER") add("last");
    const bool is_file =
        name == "FILE" || name == "FOLDER" || name == "PATH" || name == "SCEN" || name == "MOD";
    if (is_file || (option.get_positional() && !name.starts_with("HOST"))) lines += ":files\n";
  }
};

}  // namespace

std::string completions(const CLI::App& root, std::span<const std::string> words,
                        const KnownNames& known) {
  TypedSoFar typed{&root};
  for (std::size_t i = 0; i + 1 < words.size(); ++i) typed.take(words[i]);
  Candidates candidates{words.empty() ? "" : words.back()};
  const bool is_flag = candidates.beginning.starts_with('-');
  const std::vector<const CLI::App*> commands = commands_under(*typed.command);
  if (typed.awaiting != nullptr) {
    candidates.add_values(*typed.awaiting, known);
  } else if (!is_flag && !commands.empty()) {
    for (const CLI::App* command : commands)
      candidates.add(command->get_name(), command->get_description());
  } else if (!is_flag && typed.next_positional() != nullptr) {
    candidates.add_values(*typed.next_positional(), known);
  } else {
    candidates.add_flags(*typed.command);
  }
  return candidates.lines;
}

}  // namespace zombs::cli
