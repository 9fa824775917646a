#include <fmt/format.h>

#include "actors/app/mod_listing.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/value_writer.hpp"
#include "tools/check/mod_check.hpp"
#include "tools/cli/commands/asset_commands.hpp"
#include "tools/cli/commands/windowed_commands.hpp"

namespace zombs::cli {
namespace {

struct ModList {
  std::vector<app::ModListing> mods;
  ZOMBS_FIELDS(mods)
};

void print_listing(const app::ModListing& mod) {
  fmt::print("{} ({}): {}\n", printable(mod.name), name_of(mod.source), mod.title);
  if (!mod.description.empty()) fmt::print("  {}\n", mod.description);
  if (!mod.levels.empty())
    fmt::print("  levels: {}\n", printable(fmt::format("{}", fmt::join(mod.levels, ", "))));
  if (mod.fault) fmt::print("  broken: {}\n", *mod.fault);
}

}  // namespace

ExitStatus run(const ModCheckOptions& options, const Invocation& invocation) {
  check::SoundDecoder decode_sound;
  if (WindowedCommands* const windowed = invocation.windowed)
    decode_sound = [windowed](const std::filesystem::path& file) { windowed->decode_sound(file); };
  const check::ModReport report = check::check_mod(invocation.data.mod_library().find(options.mod),
                                                   invocation.data, decode_sound);
  const bool is_ok = report.faults.empty();
  for (const std::string& fault : report.faults) fmt::print(stderr, "{}\n", fault);
  for (const std::string& warning : report.warnings) fmt::print(stderr, "{}\n", warning);
  if (invocation.json) {
    Value answer = to_value(report);
    answer.set("ok", to_value(is_ok));
    fmt::print("{}\n", to_json(answer));
  } else if (is_ok) {
    fmt::print("{}: no faults\n", printable(options.mod));
  }
  return is_ok ? ExitStatus::success : ExitStatus::bad_input;
}

ExitStatus run(const ModListOptions& /*options*/, const Invocation& invocation) {
  const ModList list{app::list_mods(invocation.data)};
  if (invocation.json) {
    fmt::print("{}\n", to_json(list));
    return ExitStatus::success;
  }
  for (const app::ModListing& mod : list.mods) print_listing(mod);
  const std::filesystem::path installed = invocation.data.mod_library().installed_folder();
  if (!installed.empty())
    fmt::print("\nTo install a mod, put its folder in {}\n", printable(installed.string()));
  return ExitStatus::success;
}

}  // namespace zombs::cli
