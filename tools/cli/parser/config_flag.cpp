#include "tools/cli/parser/config_flag.hpp"

#include <algorithm>

#include "actors/app/server_config.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"

namespace zombs::cli {
namespace {

/// What would be typed after the flag. A path is taken from the folder of the file.
std::string argument_for(const CLI::Option& flag, const Value& setting,
                         const std::filesystem::path& folder) {
  if (setting.shape == Value::Shape::boolean) return setting.as_boolean() ? "true" : "false";
  if (setting.shape == Value::Shape::integer) return std::to_string(setting.integer);
  std::error_code unreadable;
  const bool is_path =
      flag.get_type_name() == "FILE" || flag.get_type_name() == "PATH" ||
      (flag.get_type_name() == "MOD" && std::filesystem::exists(folder / setting.text, unreadable));
  return is_path && !setting.text.empty() ? (folder / setting.text).string() : setting.text;
}

void set_unless_typed(CLI::App& command, const Value& setting,
                      const std::filesystem::path& folder) {
  std::string name = setting.key == "mods" ? "--mod" : "--" + setting.key;
  std::ranges::replace(name, '_', '-');
  CLI::Option& flag = *command.get_option(name);
  const auto is_typed = [](const CLI::Option* each) { return !each->empty(); };
  if (is_typed(&flag) || std::ranges::any_of(flag.get_excludes(), is_typed)) return;
  if (setting.shape == Value::Shape::boolean && !setting.as_boolean()) return;
  const std::span<const Value> values = setting.shape == Value::Shape::list
                                            ? std::span(setting.items)
                                            : std::span<const Value>(&setting, 1);
  for (const Value& value : values) flag.add_result(argument_for(flag, value, folder));
  try {
    if (!values.empty()) flag.run_callback();
  } catch (const BadInput& error) {
    std::string_view cause = error.what();
    if (cause.starts_with(name + ": ")) cause.remove_prefix(name.size() + 2);
    setting.reject(cause);
  }
}

void apply_config(const std::filesystem::path& path, CLI::App& command, app::ServeOptions& serve) {
  constexpr std::size_t most_levels = 100;
  const Value file = load_toml(path);
  const auto config = decode<app::ServerConfig>(file);
  for (const Value& setting : file.items) {
    if (setting.key != "levels") set_unless_typed(command, setting, path.parent_path());
  }
  if (config.levels.size() > most_levels) file.at("levels").reject("the limit is 100 levels");
  if (config.levels.empty() || !command.get_option("LEVEL")->empty()) return;
  serve.rotation = file.at("levels").items;
  if (config.repeat.value_or(true)) serve.repeats = true;
}

}  // namespace

void add_config_flag(CommandList& list, CLI::App& command, app::ServeOptions& serve) {
  list.reads(add_text(command, "--config", "FILE",
                      "Take the flags that are not typed, and a rotation of levels, from this file",
                      [&](const std::string& path) { apply_config(path, command, serve); }));
}

}  // namespace zombs::cli
