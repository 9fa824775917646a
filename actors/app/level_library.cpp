#include "actors/app/level_library.hpp"

#include <algorithm>
#include <set>
#include <span>

#include <fmt/format.h>

#include "messages/system/files.hpp"
#include "messages/system/user_folders.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::app {

std::vector<std::string> level_names_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  std::error_code unreadable;
  for (std::filesystem::recursive_directory_iterator
           entry(folder, std::filesystem::directory_options::skip_permission_denied, unreadable),
       end;
       entry != end; entry.increment(unreadable)) {
    const std::filesystem::path& file = entry->path();
    if (file.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (file.extension() == ".toml") {
      names.push_back(file.lexically_relative(folder).replace_extension().string());
    }
  }
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> LevelLibrary::names() const {
  std::set<std::string> all;
  for (const std::filesystem::path& folder : folders_) {
    for (std::string& name : level_names_in(folder)) all.insert(std::move(name));
  }
  return {all.begin(), all.end()};
}

std::filesystem::path LevelLibrary::users_folder() {
  const std::filesystem::path own = system::users_data_folder();
  return own.empty() ? own : own / "levels";
}

std::filesystem::path LevelLibrary::find(const std::string& path_or_name,
                                         const std::filesystem::path& folder) const {
  for (const std::filesystem::path& mod : std::span(folders_).subspan(1)) {
    if (const auto from = system::path_within(mod, folder))
      return find_for_mod(path_or_name, *from);
  }
  std::filesystem::path own = folder / path_or_name;
  std::error_code unreadable;
  const std::filesystem::file_status there = status(own, unreadable);
  // A mod's folder may well have the name of its level.
  if (exists(there) && !is_directory(there)) return own;

  if (std::filesystem::path file = file_named(path_or_name); !file.empty()) return file;
  if (std::ranges::binary_search(level_names_in(users_folder()), path_or_name))
    return users_folder() / (path_or_name + ".toml");
  if (exists(there)) return own;
  throw BadInput(own.string(),
                 fmt::format("no such file, and no shipped level has that name; there are {}",
                             fmt::join(names(), ", ")));
}

std::filesystem::path LevelLibrary::file_named(const std::string& name) const {
  const auto folder = std::find_if(folders_.rbegin(), folders_.rend(), [&](const auto& each) {
    return std::ranges::binary_search(level_names_in(each), name);
  });
  return folder != folders_.rend() ? *folder / (name + ".toml") : std::filesystem::path();
}

std::filesystem::path LevelLibrary::find_for_mod(const std::string& path_or_name,
                                                 const std::filesystem::path& from) const {
  std::filesystem::path beside = (from / path_or_name).lexically_normal();
  std::filesystem::path file = file_named(
      beside.extension() == ".toml" ? beside.replace_extension().string() : path_or_name);
  if (!file.empty()) return file;
  throw BadInput(path_or_name,
                 fmt::format("a mod's level can go on only to a level that is shipped or in a mod; "
                             "there are {}",
                             fmt::join(names(), ", ")));
}

}  // namespace zombs::app
