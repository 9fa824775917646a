#include "actors/storage/recording_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <ctime>
#include <tuple>
#include <vector>

#include <fmt/chrono.h>

#include "messages/codec/hash.hpp"
#include "messages/system/file_lock.hpp"
#include "messages/system/user_folders.hpp"
#include "messages/text/bad_input.hpp"

namespace zombs::storage {
namespace {

constexpr std::string_view time_in_names = "0000-00-00_00-00-00_";

struct KeptRecording {
  std::filesystem::file_time_type written;
  std::filesystem::path path;
  std::uintmax_t bytes = 0;
};

bool is_dated_recording(const std::filesystem::path& path) {
  std::string shape = path.filename().string();
  std::replace_if(
      shape.begin(), shape.end(), [](char each) { return each >= '0' && each <= '9'; }, '0');
  return shape.starts_with(time_in_names) && shape.ends_with(".zlog");
}

/// Another game may delete a file at any moment, so errors are ignored here.
std::vector<KeptRecording> newest_first(const std::filesystem::path& folder) {
  std::vector<KeptRecording> kept;
  std::error_code unlisted;
  for (std::filesystem::directory_iterator entry(folder, unlisted), end; !unlisted && entry != end;
       entry.increment(unlisted)) {
    std::error_code gone;
    KeptRecording file{entry->last_write_time(gone), entry->path(), entry->file_size(gone)};
    if (!gone && is_dated_recording(file.path)) kept.push_back(std::move(file));
  }
  std::sort(kept.begin(), kept.end(), [](const KeptRecording& one, const KeptRecording& other) {
    return std::tie(one.written, one.path) > std::tie(other.written, other.path);
  });
  return kept;
}

std::string fit_for_a_name(std::string_view label) {
  constexpr std::size_t longest = 40;
  std::string name;
  for (const char letter : label.substr(0, longest)) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                          (letter >= '0' && letter <= '9');
    if (is_plain || !name.ends_with('-')) name += is_plain ? letter : '-';
  }
  return name;
}

std::filesystem::path within(const std::filesystem::path& home, std::string_view name) {
  return home.empty() ? home : home / name;
}

}  // namespace

RecordingFolder::RecordingFolder(std::filesystem::path path, std::optional<Bounds> bounds,
                                 std::string group)
    : path_(std::move(path)), bounds_(bounds), group_(std::move(group)) {}

RecordingFolder RecordingFolder::of_games(GameGroup group) {
  return {within(system::users_state_folder(), "recordings"), usual_bounds,
          std::string(name_of(group))};
}

RecordingFolder RecordingFolder::of_failures() {
  return {within(system::users_state_folder(), "failures"), usual_bounds, "test"};
}

RecordingFolder RecordingFolder::of_reports() {
  return {within(system::users_data_folder(), "reports"), std::nullopt, "report"};
}

/// The name ends in a checksum of the stem, which has no dot. So `make_room` can tell a file that
/// the user has renamed, and keeps it.
std::string RecordingFolder::name_from(std::string_view stem) const {
  constexpr std::uint64_t six_digits = 0xff'ff'ff;
  return fmt::format("{}.{}-{:06x}.zlog", stem, group_, hash_bytes(stem) & six_digits);
}

void RecordingFolder::make_room(const Bounds& bounds) const {
  std::size_t files = 1;
  std::uintmax_t bytes = most_file_bytes;
  for (const KeptRecording& file : newest_first(path_)) {
    const std::string name = file.path.filename().string();
    if (name != name_from(name.substr(0, name.find('.')))) continue;
    bytes += file.bytes;
    const bool is_too_much = ++files > bounds.files || bytes > bounds.bytes;
    std::error_code gone;
    if (is_too_much && !system::FileLock::is_held(file.path))
      std::filesystem::remove(file.path, gone);
  }
}

std::filesystem::path RecordingFolder::new_file(std::string_view label) const {
  if (path_.empty()) throw BadInput("HOME", "is not set, so there is nowhere to keep a recording");
  std::error_code error;
  if (!std::filesystem::create_directories(path_, error) && error) {
    throw BadInput(path_.string(), "cannot be made: " + error.message());
  }
  if (bounds_) make_room(*bounds_);

  const std::string stem = fmt::format("{:%Y-%m-%d_%H-%M-%S}_{}",
                                       fmt::localtime(std::time(nullptr)), fit_for_a_name(label));
  for (int number = 1;; ++number) {
    std::filesystem::path file =
        path_ / name_from(number == 1 ? stem : fmt::format("{}_{:03}", stem, number));
    if (std::FILE* made = std::fopen(file.c_str(), "wx")) {
      std::fclose(made);
      return file;
    }
    if (errno != EEXIST) {
      throw BadInput(file.string(), "cannot be written: " + std::generic_category().message(errno));
    }
  }
}

std::optional<std::filesystem::path> RecordingFolder::newest() const {
  const std::vector<KeptRecording> kept = newest_first(path_);
  return kept.empty() ? std::nullopt : std::optional(kept.front().path);
}

std::filesystem::path find_recording(const std::filesystem::path& typed) {
  if (typed == "-") return system::standard_input_file;
  std::error_code unreadable;
  if (typed != "last" || std::filesystem::exists(typed, unreadable)) return typed;
  if (auto newest = RecordingFolder::of_games(GameGroup::play).newest()) return *std::move(newest);
  throw BadInput("last", "no game has recorded itself yet");
}

}  // namespace zombs::storage
