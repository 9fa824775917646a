#include "tools/cli/parser/command_line.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "messages/system/streams.hpp"
#include "messages/text/bad_input.hpp"
#include "tools/cli/parser/command_list.hpp"
#include "tools/cli/parser/self_description.hpp"

namespace zombs::cli {
namespace {

/// Writes a log's message with `printable`, so that no caller has to escape users' text.
class PrintableMessage final : public spdlog::custom_flag_formatter {
public:
  void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
              spdlog::memory_buf_t& line) override {
    line.append(printable({message.payload.data(), message.payload.size()}));
  }
  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<PrintableMessage>();
  }
};

void log_to_standard_error() {
  spdlog::set_default_logger(spdlog::stderr_color_mt("zombs"));
  auto formatter = std::make_unique<spdlog::pattern_formatter>();
  formatter->add_flag<PrintableMessage>('v').set_pattern("%^%l%$: %v");
  spdlog::set_formatter(std::move(formatter));
}

/// The levels include those of the mods that `words` name.
KnownNames names_to_complete(const std::vector<std::string>& words) {
  const app::DataFolder data = app::DataFolder::of_this_program();
  app::LevelLibrary levels = data.levels();
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    if (words[i - 1] != "--mod") continue;
    const std::optional<app::Mod> mod = data.mod_library().named(words[i]);
    levels.add_mod(mod.value_or(app::Mod{.folder = words[i]}).levels_folder());
  }
  KnownNames names{levels.names()};
  std::ranges::copy(app::level_names_in(app::LevelLibrary::users_folder()),
                    std::back_inserter(names.levels));
  for (const app::Mod& mod : data.mod_library().list()) names.mods.push_back(mod.name);
  return names;
}

ExitStatus run_or_complete(int count, const char* const* arguments, WindowedCommands* windowed) {
  log_to_standard_error();
  CommandList list(windowed);
  add_game_commands(list);
  add_log_commands(list);
  add_asset_commands(list);
  if (count < 2 || arguments[1] != std::string_view("--complete"))
    return list.parse_and_run(count, arguments);

  // The words that follow are a command line that is still being typed, and would not parse.
  const std::vector<std::string> words(arguments + 2, arguments + count);
  fmt::print("{}", completions(list.root(), words, names_to_complete(words)));
  return ExitStatus::success;
}

}  // namespace

int run_command_line(int count, const char* const* arguments, WindowedCommands* windowed) {
  system::fill_closed_streams();
  // With no arguments the program waits for a person anyway, so the box holds up no script.
  const bool is_from_desktop = windowed != nullptr && count == 1 && !system::errors_are_watched();
  return static_cast<int>(status_of(std::bind_front(run_or_complete, count, arguments, windowed),
                                    [&](const std::string& error) {
                                      if (is_from_desktop) windowed->show_error(error);
                                    }));
}

}  // namespace zombs::cli
