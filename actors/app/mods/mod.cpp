#include "actors/app/mods/mod.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/loaders/asset_folders.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/toml.hpp"
#include "messages/rules/sound_reader.hpp"
#include "messages/system/files.hpp"
#include "messages/text/plain_text.hpp"
#include "messages/text/utf8.hpp"

namespace zombs::app {
namespace {

constexpr std::size_t most_title_letters = 40;
constexpr std::size_t most_description_letters = 200;

Value table_if_any(const std::filesystem::path& file) {
  std::error_code missing;
  const std::string text =
      exists(file, missing) ? system::read_text_file(file, system::mebibyte) : "";
  return parse_toml(text, file.string());
}

void check_length(const Value& table, std::string_view key, std::size_t most_letters) {
  const Value* text = table.find(key);
  if (text != nullptr && count_characters(text->text) > most_letters)
    text->reject(fmt::format("the limit is {} letters", most_letters));
}

/// The name of a file without its extension and the number of its take.
std::string sound_of_file(const std::filesystem::path& file) {
  const std::string stem = file.stem().string();
  const std::size_t mark = stem.find_last_not_of("0123456789");
  return mark != std::string::npos && mark + 1 < stem.size() && stem[mark] == '_'
             ? stem.substr(0, mark)
             : stem;
}

}  // namespace

ModLabel Mod::read_label() const {
  const Value table = table_if_any(label_file());
  auto label = decode<ModLabel>(table);
  check_length(table, "title", most_title_letters);
  check_length(table, "description", most_description_letters);
  // A long description may be written over several lines.
  std::ranges::replace(label.description, '\n', ' ');
  label.title = plain_text(label.title.empty() ? name : label.title, most_title_letters);
  label.description = plain_text(label.description, most_description_letters);
  return label;
}

Value Mod::read_rules() const {
  return table_if_any(rules_file());
}

Value Mod::list_sounds() const {
  Value layer = parse_toml("[sounds]", (folder / "sounds").string());
  Value& sounds = *layer.find("sounds");
  const Value row = sounds;
  std::error_code unlisted;
  for (const auto& file : std::filesystem::directory_iterator(folder / "sounds", unlisted)) {
    const std::string sound = sound_of_file(file.path());
    if (assets::is_sound_name(file.path()) && is_sound_name(sound) && !sound.starts_with('.'))
      sounds.set(sound, row);
  }
  return layer;
}

}  // namespace zombs::app
