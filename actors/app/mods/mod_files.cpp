#include "actors/app/mods/mod_files.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include "messages/codec/faults.hpp"
#include "messages/system/files.hpp"
#include "messages/text/plain_text.hpp"

namespace zombs::app {
namespace {

constexpr std::size_t most_mod_entries = 4096;
constexpr std::uintmax_t most_mod_bytes = 1024 * system::mebibyte;
constexpr int deepest_mod_folder = 8;

/// What is left of a name without its case, its extensions and a plural's `s`.
std::string root_of_name(const std::string& name) {
  std::string root = in_lower_case(name.substr(0, name.find('.')));
  if (root.ends_with('s')) root.pop_back();
  return root;
}

class ModScan {
public:
  explicit ModScan(std::filesystem::path folder) : folder_(std::move(folder)) {}

  ModFiles run() &&;

private:
  /// In order. It ends early at the limit.
  std::set<std::filesystem::path> entries_of(const std::filesystem::path& folder);
  void add_part(const std::filesystem::path& part);
  void add_other(const std::filesystem::path& other);
  void add_folder(const std::filesystem::path& folder, int depth, bool is_hidden);
  void add_file(const std::filesystem::path& file, bool is_hidden);
  bool leads_inside(const std::filesystem::path& link) const;
  void refuse(const std::filesystem::path& path, std::string_view cause);

  std::filesystem::path folder_;
  ModFiles found_;
  std::size_t entries_ = 0;
  std::uintmax_t bytes_ = 0;
};

ModFiles ModScan::run() && {
  for (const std::filesystem::path& entry : entries_of(folder_)) {
    const std::string name = entry.filename().string();
    if (std::ranges::count(mod_parts, name) > 0) {
      add_part(entry);
    } else if (!name.starts_with('.')) {
      add_other(entry);
    }
  }
  if (entries_ > most_mod_entries)
    refuse(folder_, fmt::format("has more than the limit of {} files", most_mod_entries));
  if (bytes_ > most_mod_bytes) {
    refuse(folder_,
           fmt::format("is larger than the limit of {} MiB", most_mod_bytes / system::mebibyte));
  }
  if (found_.faults.empty() && !has_mod_parts(folder_))
    refuse(folder_, fmt::format("is not a mod: it has none of {}", fmt::join(mod_parts, ", ")));
  return std::move(found_);
}

std::set<std::filesystem::path> ModScan::entries_of(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end;
       entry != end && ++entries_ <= most_mod_entries; entry.increment(error)) {
    entries.insert(entry->path());
  }
  if (error) refuse(folder, "cannot be read: " + error.message());
  return entries;
}

void ModScan::add_part(const std::filesystem::path& part) {
  std::error_code unreadable;
  const std::filesystem::file_status own = symlink_status(part, unreadable);
  if (part.has_extension()) return add_file(part, false);
  if (is_directory(own)) return add_folder(part, 1, false);
  refuse(part, is_symlink(own) ? "must be a folder, and not a link" : "must be a folder");
}

/// A part under the wrong name would be left out without a word.
void ModScan::add_other(const std::filesystem::path& other) {
  std::error_code unreadable;
  const std::string name = other.filename().string();
  const bool is_folder = is_directory(other, unreadable);
  const bool is_toml = in_lower_case(name).find(".toml") != std::string::npos;
  for (const std::string_view part : mod_parts) {
    const bool may_be_it = part.ends_with(".toml") ? is_toml : is_folder;
    if (may_be_it && root_of_name(name) == root_of_name(std::string(part)) &&
        !exists(folder_ / part, unreadable)) {
      found_.faults.push_back(
          located(other.string(), {}, fmt::format("is not read; did you mean '{}'?", part)));
      return;
    }
  }
  found_.others.insert(other);
}

void ModScan::add_folder(const std::filesystem::path& folder, int depth, bool is_hidden) {
  if (depth > deepest_mod_folder)
    return refuse(folder, fmt::format("the limit is {} folders deep", deepest_mod_folder));
  // Hidden files are checked too: libsndfile looks for some beside a sound.
  for (const std::filesystem::path& entry : entries_of(folder)) {
    std::error_code unreadable;
    const bool hides = is_hidden || entry.filename().string().starts_with('.');
    if (is_directory(symlink_status(entry, unreadable))) {
      add_folder(entry, depth + 1, hides);
    } else if (!hides || exists(entry, unreadable)) {  // An editor's lock is a link to nothing.
      add_file(entry, hides);
    }
  }
}

void ModScan::add_file(const std::filesystem::path& file, bool is_hidden) {
  std::error_code unreadable;
  if (is_symlink(symlink_status(file, unreadable)) && !leads_inside(file))
    return refuse(file, "is a link, and does not lead to a file inside the mod");
  if (!is_regular_file(file, unreadable)) return refuse(file, "is not a regular file");
  bytes_ += std::min(file_size(file, unreadable), most_mod_bytes + 1);
  if (!is_hidden) found_.files.insert(file);
}

bool ModScan::leads_inside(const std::filesystem::path& link) const {
  std::error_code broken;
  return exists(link, broken) && system::path_within(folder_, canonical(link, broken));
}

void ModScan::refuse(const std::filesystem::path& path, std::string_view cause) {
  found_.unsafe.insert(path);
  if (found_.faults.size() < FaultList::most_kept)
    found_.faults.push_back(located(path.string(), {}, cause));
}

}  // namespace

ModFiles list_mod_files(const std::filesystem::path& folder) {
  return ModScan(folder).run();
}

void check_mod_files(const std::filesystem::path& folder) {
  std::vector<InputFault> faults;
  for (std::string& line : list_mod_files(folder).faults) faults.push_back({std::move(line)});
  if (!faults.empty()) throw FaultyInput(faults);
}

bool has_mod_parts(const std::filesystem::path& folder) {
  return std::ranges::any_of(mod_parts, [&](std::string_view part) {
    std::error_code missing;
    return exists(folder / part, missing);
  });
}

}  // namespace zombs::app
