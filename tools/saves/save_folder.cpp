#include "tools/saves/save_folder.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "tools/user_folders.hpp"

namespace zombs {
namespace {

constexpr std::size_t digits_in_save_name = 8;

/// 0 for a file that we did not name.
std::uint32_t number_of_save(const std::filesystem::path& file) {
  const std::string stem = file.stem().string();
  const char* const end = stem.data() + stem.size();
  std::uint32_t number = 0;
  const bool is_ours =
      stem.size() == digits_in_save_name && std::from_chars(stem.data(), end, number).ptr == end;
  return is_ours ? number : 0;
}

ListedSave listed(const std::filesystem::path& file) try {
  return {file, SaveFile(file).label()};
} catch (const BadInput& error) {
  return {file, std::nullopt, error.what()};
}

}  // namespace

SaveFolder SaveFolder::of_user() {
  const std::filesystem::path home = users_data_folder();
  return SaveFolder(home.empty() ? home : home / "saves");
}

std::vector<ListedSave> SaveFolder::list() const {
  std::vector<ListedSave> saves;
  std::error_code unlisted;
  for (std::filesystem::directory_iterator entry(path_, unlisted), end; !unlisted && entry != end;
       entry.increment(unlisted)) {
    if (entry->path().extension() == save_extension) saves.push_back(listed(entry->path()));
  }
  std::ranges::sort(saves, {}, [](const ListedSave& save) {
    return std::pair(-std::int64_t{number_of_save(save.file)}, save.file);
  });
  return saves;
}

std::filesystem::path SaveFolder::add(const SaveLabel& label, const Setting& setting,
                                      const Keyframe& keyframe, const SeenFloor& seen) const {
  if (path_.empty()) throw BadInput("HOME", "is not set, so there is nowhere to keep a save");
  const std::vector<ListedSave> earlier = list();
  std::uint32_t number = earlier.empty() ? 0 : number_of_save(earlier.front().file);
  std::filesystem::path file;
  std::error_code ignored;
  do {
    file = path_ / fmt::format("{:0{}}{}", ++number, digits_in_save_name, save_extension);
  } while (std::filesystem::exists(file, ignored));
  write_save(file, label, setting, keyframe, seen);

  std::size_t alike = 1;
  for (const ListedSave& save : earlier) {
    const bool is_alike = number_of_save(save.file) > 0 && save.label &&
                          save.label->playthrough == label.playthrough &&
                          save.label->is_automatic == label.is_automatic;
    if (is_alike && ++alike > (label.is_automatic ? kept_automatic : kept_manual)) {
      std::filesystem::remove(save.file, ignored);
    }
  }
  return file;
}

std::int64_t SaveFolder::playthrough_after(const std::filesystem::path& file,
                                           const SaveLabel& label) const {
  for (const ListedSave& save : list()) {
    if (!save.label || save.label->playthrough != label.playthrough) continue;
    std::error_code gone;
    if (std::filesystem::equivalent(save.file, file, gone)) return label.playthrough;
    break;
  }
  return SaveLabel::new_playthrough();
}

}  // namespace zombs
