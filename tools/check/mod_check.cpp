#include "tools/check/mod_check.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include <fmt/core.h>

#include "actors/app/mods/mod_files.hpp"
#include "levels/format/level_file.hpp"
#include "messages/codec/toml.hpp"
#include "messages/text/plain_text.hpp"
#include "tools/check/level_check.hpp"

namespace zombs::check {
namespace {

bool lies_in(const std::filesystem::path& folder, const std::filesystem::path& path) {
  return !path.lexically_relative(folder).string().starts_with("..");
}

/// Removes all that begins on a line that one of `faults` names.
void erase_faulty(Value& value, std::string_view faults) {
  std::erase_if(value.items, [&](const Value& item) {
    return faults.find(printable(fmt::format("{}:{}:", *item.source, item.place.line))) !=
           std::string_view::npos;
  });
  for (Value& item : value.items) erase_faulty(item, faults);
}

/// The rules without their faulty parts, so that the levels can still name the kinds that are left.
/// Each part that goes may leave others at fault, which is no news to the author.
app::DataFolder with_valid_rules(Value layer, const app::DataFolder& data, ModReport& report) {
  constexpr int most_rounds = 8;
  for (int round = 0; round < most_rounds; ++round) {
    try {
      return data.with_rule_layer(layer);
    } catch (const BadInput& error) {
      if (round == 0) report.add_faults(error.what());
      erase_faulty(layer, error.what());
    }
  }
  return data;
}

void check_level_names(const FileSet& files, ModReport& report) {
  for (const std::filesystem::path& file : files) {
    if (file.extension() == ".toml") continue;
    constexpr std::string_view cause = "is not read, since a level's name must end in .toml";
    if (in_lower_case(file.filename().string()).find(".toml") != std::string::npos) {
      report.add_fault(file, cause);
    } else if (!assets::is_note(file)) {
      report.add_warning(file, cause);
    }
  }
}

void check_levels(const FileSet& files, const app::DataFolder& data, ModReport& report) {
  std::set<std::string> later_floors;
  std::map<std::string, LevelReport> proofs;
  for (const std::filesystem::path& file : files) {
    if (file.extension() != ".toml") continue;
    report.passes([&] {
      const std::vector<app::LevelFile> floors = data.floor_files(file.string());
      for (const app::LevelFile& floor : std::span(floors).subspan(1))
        later_floors.insert(*floor.source.source);
      proofs[file.string()] = check_floors(floors, *data.rules());
    });
  }
  // A later floor has been proved with what the earlier ones give, and need not do without that.
  for (const auto& [file, proof] : proofs) {
    if (later_floors.contains(file)) continue;
    for (const LevelProblem& problem : proof.problems)
      problem.fatal ? report.add_faults(problem.in_words())
                    : report.add_warning(problem.in_words());
  }
}

/// Rules can leave no room for what other levels hold, as a taller body does.
void check_other_levels(const app::DataFolder& data, const app::DataFolder& modded,
                        ModReport& report) {
  for (const std::string& name : data.levels().names()) {
    const std::filesystem::path file = data.levels().find(name);
    if (file != modded.levels().find(name)) continue;
    try {
      levels::read_level(load_toml(file), *modded.rules());
    } catch (const BadInput& error) {
      const std::string_view faults = error.what();
      report.add_warning(fmt::format("{} cannot be played under these rules: {}", name,
                                     faults.substr(0, faults.find('\n'))));
    }
  }
}

void check_other_files(const FileSet& others, ModReport& report) {
  for (const std::filesystem::path& other : others) {
    std::error_code unreadable;
    if (assets::is_note(other) && !is_directory(other, unreadable)) continue;
    report.add_warning(other, "is not read; " + suggest(other.filename().string(), app::mod_parts));
  }
}

}  // namespace

ModReport check_mod(const app::Mod& mod, const app::DataFolder& data,
                    const SoundDecoder& decode_sound) {
  const app::ModFiles found = app::list_mod_files(mod.folder);
  ModReport report{found.faults};
  check_other_files(found.others, report);
  // A file may name the others of its part, so one that is unsafe keeps all of them shut.
  const auto files_in = [&](const std::filesystem::path& part) {
    const auto is_in_part = [&](const std::filesystem::path& path) { return lies_in(part, path); };
    FileSet files;
    if (!found.unsafe.contains(mod.folder) && std::ranges::none_of(found.unsafe, is_in_part))
      std::ranges::copy_if(found.files, std::inserter(files, files.end()), is_in_part);
    return files;
  };

  if (!files_in(mod.label_file()).empty()) report.passes([&] { mod.read_label(); });
  Value layer{Value::Shape::table};
  const bool has_read_rules =
      files_in(mod.rules_file()).empty() || report.passes([&] { layer = mod.read_rules(); });
  app::DataFolder with_sounds = data;
  if (!files_in(mod.folder / "sounds").empty())
    report.passes([&] { with_sounds = data.with_rule_layer(mod.list_sounds()); });
  const app::DataFolder modded = with_valid_rules(layer, with_sounds, report).with_levels_of(mod);

  check_level_names(files_in(mod.levels_folder()), report);
  const std::size_t earlier_faults = report.faults.size();
  check_levels(files_in(mod.levels_folder()), modded, report);
  if (!has_read_rules && report.faults.size() > earlier_faults)
    report.add_warning(mod.rules_file(), "the levels were checked without it");
  check_other_levels(data, modded, report);

  assets::AssetFolders art = data.assets();
  art.add_mod(mod.folder);
  const ArtCheck check{art, layer, *modded.rules(), has_read_rules, report};
  check.models(files_in(mod.folder / "models"));
  check.textures(files_in(mod.folder / "textures"));
  check.sounds(files_in(mod.folder / "sounds"), decode_sound);
  return report;
}

}  // namespace zombs::check
