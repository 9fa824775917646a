#include "tools/cli/files/inputs.hpp"

#include <fmt/core.h>

#include "actors/storage/recording_folder.hpp"
#include "assets/loaders/model.hpp"
#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"
#include "messages/text/plain_text.hpp"
#include "tools/scenario/scenario_file.hpp"

namespace zombs::cli {
namespace {

bool can_be_read_twice(const std::filesystem::path& path) {
  std::error_code missing;
  return std::filesystem::is_regular_file(path, missing);
}

void add_scenario_file(const std::filesystem::path& file, InputFiles& files) {
  files.push_back(file);
  if (!can_be_read_twice(file)) return;
  InputFiles parts;
  try {
    const Value scenario = scenario::load_scenario_file(file, parts);
    if (const Value* start = scenario.find("start"))
      parts.push_back(scenario::folder_of(*start) / start->at("recording").as_text());
  } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch)
    // The command reports it, and may still run the other scenarios of its folder.
  }
  files.insert(files.end(), parts.begin(), parts.end());
}

}  // namespace

void add_plain_input(const std::filesystem::path& typed, const app::DataFolder& /*data*/,
                     InputFiles& files) {
  if (can_be_read_twice(typed)) files.push_back(typed);
}

void add_level_input(const std::filesystem::path& typed, const app::DataFolder& data,
                     InputFiles& files) {
  add_plain_input(data.levels().find(typed.string()), data, files);
}

void add_recording_input(const std::filesystem::path& typed, const app::DataFolder& data,
                         InputFiles& files) {
  add_plain_input(storage::find_recording(typed), data, files);
}

void add_scenario_inputs(const std::filesystem::path& typed, const app::DataFolder& /*data*/,
                         InputFiles& files) {
  std::error_code unlisted;
  if (!std::filesystem::is_directory(typed, unlisted)) return add_scenario_file(typed, files);
  for (std::filesystem::recursive_directory_iterator entry(typed, unlisted), end;
       !unlisted && entry != end; entry.increment(unlisted)) {
    if (entry->path().extension() == ".toml") add_scenario_file(entry->path(), files);
  }
}

void add_model_inputs(const std::filesystem::path& typed, const app::DataFolder& /*data*/,
                      InputFiles& files) {
  if (!can_be_read_twice(typed)) return;
  files.push_back(typed);
  const assets::Model model = assets::load_model_file(typed);
  for (const assets::DetailLevel& level : model.levels) {
    for (const assets::ModelPart& part : level.parts) files.push_back(part.skin);
  }
}

std::string read_password_file(const std::filesystem::path& file) {
  constexpr std::string_view blanks = " \t\n";
  const std::string text = system::read_text_file(file, system::mebibyte);
  const std::size_t first = text.find_first_not_of(blanks);
  // An empty file must not open a server to everybody.
  if (first == std::string::npos) throw BadInput(file.string(), "holds no password");
  std::string password = text.substr(first, text.find_last_not_of(blanks) + 1 - first);
  if (plain_text(password, most_password_letters) != password) {
    throw BadInput(file.string(),
                   fmt::format("is not a password, which is one line of at most {} letters",
                               most_password_letters));
  }
  return password;
}

}  // namespace zombs::cli
