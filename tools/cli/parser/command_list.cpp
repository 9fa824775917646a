#include "tools/cli/parser/command_list.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "actors/app/mods/mod_files.hpp"
#include "actors/bus/runtime.hpp"
#include "tools/cli/parser/self_description.hpp"

namespace zombs::cli {

CommandList::CommandList(WindowedCommands* windowed)
    : windowed_(windowed),
      app_(windowed != nullptr
               ? "Zombs: survival horror in which every zombie is an actor. With no command it "
                 "opens the title screen."
               : "The commands of Zombs that need no window, without its graphics and sound.",
           windowed != nullptr ? "zombs" : "zombs-server"),
      threads_(std::clamp(std::thread::hardware_concurrency(), 1U, bus::Runtime::max_threads)) {
  app_.require_subcommand(0, 1);
  app_.set_version_flag("--version", app_.get_name() + " " ZOMBS_VERSION);
  app_.add_flag_callback(
      "--man", [this] { throw CLI::CallForVersion(man_page(app_, windowed_ != nullptr), 0); },
      "Print the man page");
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

CLI::App& CommandList::add_command(CLI::App& parent, const std::string& name,
                                   const std::string& help, std::function<void()> on_typed) {
  CLI::App& command = *parent.add_subcommand(name, help);
  add_shared_flags(command);
  return *command.callback(std::move(on_typed));
}

void CommandList::needs_window(CLI::App& command) const {
  if (windowed_ != nullptr) return;
  const CLI::App* const parent = command.get_parent();
  const std::string name = (parent == &app_ ? "" : parent->get_name() + " ") + command.get_name();
  // It is refused before its arguments are parsed, so that the user does not mend those in vain.
  command.group("")->preparse_callback([name](std::size_t /*words*/) { refuse_window(name); });
}

CLI::Option* CommandList::needs_window(CLI::Option* flag) const {
  return windowed_ != nullptr ? flag : flag->group(window_flags_heading);
}

void CommandList::add_window_flags(CLI::App& command, render::WindowOptions& window) const {
  needs_window(add_size(command, window));
  needs_window(add_choice<render::gl::Quality>(command, "--quality", window.quality,
                                               "low, medium or high (chosen for the hardware)"));
  needs_window(
      add_switch(command, "--cel", window.cel_shading, "Shade in flat bands, with outlines"));
  needs_window(add_switch(command, "--volumes", window.volumes, "Draw every collision volume"));
}

void CommandList::add_threads(CLI::App& command) {
  add_number(command, "--threads", threads_, 1, bus::Runtime::max_threads,
             "Threads for the actors (one for each core); results do not depend on it");
}

CLI::Option* CommandList::add_mods(CLI::App& command) {
  return add_texts(
      command, "--mod", "MOD", mods_,
      "A mod's folder, or the name of a shipped or installed one; may be repeated, and "
      "later ones win");
}

void CommandList::add_mods_for_art(CLI::App& command) {
  needs_window(add_mods(command)->description(
      "Use the art of this mod too; that of the game's own mods is found if they are installed"));
}

app::DataFolder CommandList::modded_data() const {
  const app::DataFolder shipped = app::DataFolder::of_this_program();
  std::vector<app::Mod> mods;
  mods.reserve(mods_.size());
  for (const std::string& typed : mods_) mods.push_back(shipped.mod_library().find(typed));
  return shipped.with_mods(mods);
}

CLI::Option* CommandList::reads(CLI::Option* option, InputFinder finder) {
  input_flags_.push_back({option, finder});
  return option;
}

CLI::Option* CommandList::writes(CLI::App& command, CLI::Option* option, FileKind kind) {
  return writes(command, option, [kind](const std::filesystem::path& /*name*/) { return kind; });
}

CLI::Option* CommandList::writes(CLI::App& command, CLI::Option* option,
                                 std::function<FileKind(const std::filesystem::path&)> kind_of) {
  if (command.get_option_no_throw("--force") == nullptr) {
    add_switch(command, "--force", force_,
               "Let an output replace an input, a level, a scenario or a file of another kind");
  }
  output_flags_.push_back({option, std::move(kind_of)});
  return option;
}

InputFiles CommandList::typed_inputs(const app::DataFolder& data) const {
  InputFiles files{data.assets().shipped(), data.assets().own()};
  for (const app::Mod& mod : data.mods()) {
    for (const std::string_view part : app::mod_parts) files.push_back(mod.folder / part);
  }
  for (const auto& [option, finder] : input_flags_) {
    for (const std::string& typed : option->results()) finder(typed, data, files);
  }
  return files;
}

std::vector<Output> CommandList::typed_outputs() const {
  std::vector<Output> outputs;
  for (const auto& [option, kind_of] : output_flags_) {
    const std::string name = option->nonpositional() ? option->get_name() : "the output";
    for (const std::string& typed : option->results()) {
      if (!typed.empty()) outputs.push_back({name, typed, kind_of(typed)});
    }
  }
  return outputs;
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
  const Invocation invocation{modded_data(), json_, threads_, force_, windowed_};
  if (const std::vector<Output> outputs = typed_outputs(); !outputs.empty()) {
    check_outputs(outputs, typed_inputs(invocation.data), force_);
    keep_printing_out_of(outputs);
  }
  return chosen_(invocation);
}

}  // namespace zombs::cli
