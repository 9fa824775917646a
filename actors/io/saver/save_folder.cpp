#include "actors/io/saver/save_folder.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <tuple>

#include <fmt/core.h>

#include "messages/system/user_folders.hpp"

namespace zombs::saver {
namespace {

constexpr std::size_t digits_in_save_name = 8;

/// 0 for a file that we did not name. A date has eight digits too, but never begins with two zeros.
std::uint32_t number_of_save(const std::filesystem::path& file) {
  const std::string stem = file.stem().string();
  const char* const end = stem.data() + stem.size();
  std::uint32_t number = 0;
  const bool is_ours = file.extension() == save_extension && stem.starts_with("00") &&
                       stem.size() == digits_in_save_name &&
                       std::from_chars(stem.data(), end, number).ptr == end;
  return is_ours ? number : 0;
}

/// One that only has a save's suffix is listed too, as damaged. A hidden file is the draft of a
/// save that is being written.
bool belongs_in_list(const std::filesystem::directory_entry& entry) {
  const std::filesystem::path& file = entry.path();
  std::error_code gone;
  return entry.is_regular_file(gone) && !file.filename().string().starts_with('.') &&
         (file.extension() == save_extension || is_save_file(file));
}

ListedSave listed(const std::filesystem::directory_entry& entry) {
  std::error_code gone;
  ListedSave save{.file = entry.path(), .modified = entry.last_write_time(gone)};
  try {
    save.label = SaveFile(save.file).label();
  } catch (const BadInput& error) {
    save.fault = error.what();
  }
  return save;
}

/// The label comes first, since copying a file changes its time. It has only whole seconds.
auto order_of_writing(const ListedSave& save) {
  const std::int64_t second =
      save.label
          ? save.label->written
          : std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(save.modified));
  return std::tuple(second, save.modified, save.file);
}

}  // namespace

PlaythroughLock::PlaythroughLock(const std::filesystem::path& folder, std::int64_t wanted)
    : playthrough_(wanted) {
  if (folder.empty()) return;
  // If it cannot be made, the first save says so.
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  for (;; playthrough_ = SaveLabel::new_playthrough()) {
    file_ = folder / fmt::format(".{}.lock", playthrough_);
    lock_ = system::FileLock::try_file(file_);
    if (lock_) return;
  }
}

PlaythroughLock::~PlaythroughLock() {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

SaveFolder SaveFolder::of_user() {
  const std::filesystem::path home = system::users_data_folder();
  return SaveFolder(home.empty() ? home : home / "saves");
}

std::vector<ListedSave> SaveFolder::list() const {
  std::vector<ListedSave> saves;
  std::error_code unlisted;
  for (std::filesystem::directory_iterator entry(path_, unlisted), end; !unlisted && entry != end;
       entry.increment(unlisted)) {
    if (belongs_in_list(*entry)) saves.push_back(listed(*entry));
  }
  std::ranges::sort(saves, std::greater(), order_of_writing);
  return saves;
}

std::vector<ListedSave> SaveFolder::numbered() const {
  std::vector<ListedSave> saves = list();
  std::erase_if(saves, [](const ListedSave& save) { return number_of_save(save.file) == 0; });
  std::ranges::sort(saves, std::greater(), &ListedSave::file);
  return saves;
}

std::filesystem::path SaveFolder::add(const SaveLabel& label, const bus::Setting& setting,
                                      const bus::Keyframe& keyframe, const SeenFloor& seen) const {
  if (path_.empty()) throw BadInput("HOME", "is not set, so there is nowhere to keep a save");
  std::error_code ignored;
  std::filesystem::create_directories(path_, ignored);
  // Two windows that save at one moment would choose the same number.
  const system::FileLock lock = system::FileLock::wait_for_folder(path_);
  const std::vector<ListedSave> earlier = numbered();
  std::uint32_t number = earlier.empty() ? 0 : number_of_save(earlier.front().file);
  std::filesystem::path file;
  do {
    file = path_ / fmt::format("{:0{}}{}", ++number, digits_in_save_name, save_extension);
  } while (std::filesystem::exists(file, ignored));
  write_save(file, label, setting, keyframe, seen);
  return file;
}

void SaveFolder::prune_behind(const std::filesystem::path& file) const {
  const std::vector<ListedSave> saves = numbered();
  const auto newest = std::ranges::find(saves, file, &ListedSave::file);
  if (newest == saves.end() || !newest->label) return;
  const SaveLabel& label = *newest->label;
  std::size_t alike = 0;
  for (auto save = newest; save != saves.end(); ++save) {
    const bool is_alike = save->label && save->label->playthrough == label.playthrough &&
                          save->label->is_automatic == label.is_automatic;
    std::error_code gone;
    if (is_alike && ++alike > (label.is_automatic ? kept_automatic : kept_manual))
      std::filesystem::remove(save->file, gone);
  }
}

bool SaveFolder::has_other(const std::filesystem::path& file, std::int64_t playthrough) const {
  return std::ranges::any_of(list(), [&](const ListedSave& save) {
    return save.label && save.label->playthrough == playthrough && save.file != file;
  });
}

std::int64_t SaveFolder::playthrough_after(const std::filesystem::path& file,
                                           const SaveLabel& label) const {
  for (const ListedSave& save : numbered()) {
    if (!save.label || save.label->playthrough != label.playthrough) continue;
    std::error_code gone;
    if (std::filesystem::equivalent(save.file, file, gone)) return label.playthrough;
    break;
  }
  return SaveLabel::new_playthrough();
}

}  // namespace zombs::saver
