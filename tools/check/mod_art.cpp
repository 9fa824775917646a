#include "tools/check/mod_art.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "assets/loaders/image.hpp"
#include "assets/loaders/model.hpp"
#include "messages/text/number.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::check {
namespace {

using assets::AssetFolders;
using NameSet = std::set<std::string>;

bool is_model_name(const std::filesystem::path& file) {
  const std::string extension = in_lower_case(file.extension());
  return extension == ".md2" || extension == ".toml";
}

/// Those of the files in all but the first of the folders, without their extensions.
NameSet names_under_mod(const AssetFolders& folders,
                        bool (*is_wanted)(const std::filesystem::path&)) {
  NameSet names;
  const std::vector<std::filesystem::path> all = folders.all();
  for (const std::filesystem::path& folder : std::span(all).subspan(1)) {
    std::error_code unlisted;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unlisted)) {
      if (is_wanted(entry.path())) names.insert(entry.path().stem().string());
    }
  }
  return names;
}

std::string suggest_from(std::string_view unknown, const NameSet& known) {
  return suggest(unknown, std::vector<std::string_view>(known.begin(), known.end()));
}

/// A build of `zombs-server` alone has no art, and so cannot tell what a mod's replaces.
bool has_shipped_art(const AssetFolders& folders) {
  std::error_code missing;
  return is_directory(folders.shipped(), missing);
}

/// The values in rules that name a model.
void gather_model_names(const Value& value, std::vector<const Value*>& names) {
  constexpr auto keys = split_names<3>("model, view_model, variants");
  if (!value.text.empty() && std::ranges::count(keys, value.key) > 0) names.push_back(&value);
  for (const Value& item : value.items) gather_model_names(item, names);
}

/// The values in rules that name a sound: by their text in a kind's `sounds`, or by their key in
/// the table of all sounds.
void gather_sound_names(const Value& value, std::vector<const Value*>& names, int depth = 0) {
  for (const Value& item : value.items) {
    if (value.key == "sounds" && (depth == 1 || !item.text.empty())) names.push_back(&item);
    gather_sound_names(item, names, depth + 1);
  }
}

void check_named_sounds(const Value& layer, const SoundTable& table, const AssetFolders& folders,
                        ModReport& report) {
  const auto has_file = [&](const SoundRules& sound) {
    return folders.has(sound.files + "_1.wav") || folders.has(sound.files + ".wav");
  };
  std::vector<const Value*> named;
  gather_sound_names(layer, named);
  for (const Value* name : named) {
    const SoundRules* sound = table.find(name->text.empty() ? name->key : name->text);
    if (sound == nullptr || has_file(*sound)) continue;
    report.passes([&] { name->reject(fmt::format("there is no sounds/{}.wav", sound->files)); });
  }
}

/// Returns the files that it is made of.
FileSet load_whole_model(const AssetFolders& folders, const std::string& name, ModReport& report) {
  FileSet files{folders.find(name + ".toml")};
  const assets::Model model = assets::load_model(folders, name);
  for (const assets::DetailLevel& level : model.levels) {
    for (const assets::ModelPart& part : level.parts) {
      files.insert({part.file, part.skin});
      if (part.skin.empty()) report.add_warning(part.file, "has no skin, and is drawn grey");
    }
  }
  return files;
}

/// A file of a kind that the game loads is a fault. Any other may be the artist's source.
void report_unused(const std::filesystem::path& file, std::string_view cause, ModReport& report) {
  if (is_model_name(file) || assets::is_image_name(file) || assets::is_sound_name(file)) {
    report.add_fault(file, fmt::format("is never used: {}", cause));
  } else if (!assets::is_note(file)) {
    report.add_warning(file, "is in no format that the game reads");
  }
}

/// Reports the files that cannot be found by their own names, and returns the others.
FileSet findable(const FileSet& files, const AssetFolders& folders,
                 bool (*belongs)(const std::filesystem::path&), ModReport& report) {
  const std::filesystem::path folder = folders.all().front();
  FileSet found;
  for (const std::filesystem::path& file : files) {
    if (file.parent_path() != folder) {
      report_unused(file, "the game looks in no folder under " + folder.filename().string(),
                    report);
    } else if (!belongs(file)) {
      report_unused(file, "it does not belong in " + folder.filename().string(), report);
    } else {
      found.insert(file);
    }
  }
  return found;
}

}  // namespace

void ArtCheck::models(const FileSet& files) const {
  const AssetFolders models = folders.within("models");
  const auto belongs = [](const std::filesystem::path& file) {
    return is_model_name(file) || assets::is_image_name(file);
  };
  FileSet unused = findable(files, models, belongs, report);

  NameSet wanted = names_under_mod(models, is_model_name);
  std::vector<const Value*> named;
  gather_model_names(layer, named);
  for (const Value* name : named) {
    if (!has_shipped_art(models) || models.has(name->text + ".md2") ||
        models.has(name->text + ".toml"))
      continue;
    report.passes([&] {
      name->reject(fmt::format("there is no models/{}.md2; {}", name->text,
                               suggest_from(name->text, wanted)));
    });
  }
  for (const Value* name : named) wanted.insert(name->text);
  for (std::size_t family = 0; family < family_count; ++family) {
    for (const std::string_view kind : rules.names.in(static_cast<Family>(family)))
      wanted.emplace(kind);
  }

  // The parts of a shipped character have names that begin with its own.
  const FileSet own = unused;
  bool are_all_whole = knows_kinds && has_shipped_art(models);
  for (const std::string& name : wanted) {
    const auto may_be_its_part = [&](const std::filesystem::path& file) {
      return is_model_name(file) && in_lower_case(file.stem()).starts_with(in_lower_case(name));
    };
    if (std::ranges::none_of(own, may_be_its_part)) continue;
    if (!models.has(name + ".md2") && !models.has(name + ".toml")) continue;
    are_all_whole &= report.passes([&] {
      for (const std::filesystem::path& part : load_whole_model(models, name, report))
        unused.erase(part);
    });
  }
  for (const std::string& skin : names_under_mod(models, assets::is_image_name))
    unused.erase(models.find(skin + ".png"));

  for (const std::filesystem::path& file : own) {
    if (assets::is_image_name(file)) report.passes([&] { assets::load_image(file); });
    // What a broken model would have used is not known.
    if (!are_all_whole || !unused.contains(file)) continue;
    report_unused(file,
                  assets::is_image_name(file) ? "it replaces no skin, and no model names it"
                                              : "no kind or model has its name; " +
                                                    suggest_from(file.stem().string(), wanted),
                  report);
  }
}

void ArtCheck::textures(const FileSet& files) const {
  const AssetFolders textures = folders.within("textures");
  const NameSet known = names_under_mod(textures, assets::is_image_name);
  FileSet used;
  for (const std::string& name : known) used.insert(textures.find(name + ".png"));
  for (const std::filesystem::path& file :
       findable(files, textures, assets::is_image_name, report)) {
    report.passes([&] { assets::load_image(file); });
    if (!used.contains(file) && has_shipped_art(textures))
      report_unused(file, "it replaces no texture; " + suggest_from(file.stem().string(), known),
                    report);
  }
}

void ArtCheck::sounds(const FileSet& files, const SoundDecoder& decode) const {
  const AssetFolders sounds = folders.within("sounds");
  const FileSet own = findable(files, sounds, assets::is_sound_name, report);
  if (has_shipped_art(sounds)) check_named_sounds(layer, rules.sounds, sounds, report);
  if (!decode && !own.empty())
    report.add_warning(sounds.all().front(), "only 'zombs', which has sound, can try these");
  for (const std::filesystem::path& file : own) {
    if (decode) report.passes([&] { decode(file); });
    const std::string stem = file.stem().string();
    const std::size_t mark = stem.rfind('_');
    const std::optional<std::int64_t> take = parse_number(stem.substr(mark + 1), 2, INT32_MAX);
    if (mark == std::string::npos || !take || !has_shipped_art(sounds)) continue;
    const std::string before = fmt::format("{}_{}.wav", stem.substr(0, mark), *take - 1);
    if (!sounds.has(before))
      report_unused(file, fmt::format("takes are counted from 1, and there is no {}", before),
                    report);
  }
}

}  // namespace zombs::check
