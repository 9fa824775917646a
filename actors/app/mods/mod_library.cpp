#include "actors/app/mods/mod_library.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "actors/app/mods/mod_files.hpp"

namespace zombs::app {
namespace {

/// The last part of its path, also if that is `.` or ends in a slash.
std::string name_of_folder(const std::filesystem::path& folder) {
  std::error_code unknown;
  const std::filesystem::path whole = absolute(folder, unknown).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

}  // namespace

std::vector<Mod> ModLibrary::list() const {
  std::map<std::string, Mod> by_name;
  const auto add = [&](const std::filesystem::path& folder, ModSource source) {
    std::error_code unlisted;
    for (std::filesystem::directory_iterator entry(folder, unlisted), end; entry != end;
         entry.increment(unlisted)) {
      const std::string name = entry->path().filename().string();
      if (!name.starts_with('.') && entry->is_directory(unlisted))
        by_name[name] = {name, entry->path(), source};
    }
  };
  add(shipped_, ModSource::shipped);
  add(installed_, ModSource::installed);

  std::vector<Mod> mods;
  mods.reserve(by_name.size());
  for (auto& [name, mod] : by_name) mods.push_back(std::move(mod));
  return mods;
}

std::optional<Mod> ModLibrary::named(std::string_view name) const {
  const std::vector<Mod> mods = list();
  const auto found = std::ranges::find(mods, name, &Mod::name);
  return found != mods.end() ? std::optional(*found) : std::nullopt;
}

Mod ModLibrary::find(const std::string& path_or_name, const std::filesystem::path& folder) const {
  if (path_or_name.empty()) throw BadInput("a mod", "has an empty name");
  const std::filesystem::path path = folder / path_or_name;
  // A folder that only happens to have a mod's name does not hide that mod.
  if (const std::optional<Mod> mod = named(path_or_name); mod && !has_mod_parts(path)) return *mod;

  std::error_code missing;
  if (is_directory(path, missing)) return {name_of_folder(path), path};
  if (exists(path, missing)) throw BadInput(path.string(), "is a file, and a mod is a folder");
  const std::vector<Mod> mods = list();
  std::vector<std::string_view> names;
  names.reserve(mods.size());
  for (const Mod& mod : mods) names.push_back(mod.name);
  throw BadInput(path.string(), "no such folder, and no shipped or installed mod has that name; " +
                                    suggest(path_or_name, names));
}

}  // namespace zombs::app
