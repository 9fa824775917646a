#include "render/settings/settings_file.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "messages/codec/toml.hpp"
#include "messages/system/files.hpp"
#include "messages/text/utf8.hpp"
#include "render/settings/setting_fields.hpp"

namespace zombs::render::settings {
namespace {

/// A line of the file, or the few that a list is spread over.
struct SettingsLine {
  int number = 0;
  std::string text;

  /// What stands before the equals sign, even if the rest is bad.
  std::string_view key() const {
    std::string_view rest = text;
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\"'"), rest.size()));
    return rest.substr(0, rest.find_first_of(" \t\"'=\n"));
  }
  bool is_remark() const { return text.find_first_not_of(" \t\n") >= text.find('#'); }

  Value parsed(const std::string& file) const {
    // The parser would not tell where.
    for (std::size_t at = 0; at < text.size();) {
      const std::optional<Utf8Character> letter =
          first_character(std::string_view(text).substr(at));
      if (!letter) throw BadInput(file, {number, static_cast<int>(at) + 1}, "is not UTF-8 text");
      at += letter->bytes;
    }
    // The line feeds make errors name the right line.
    return parse_toml(std::string(number - 1, '\n') + text.substr(0, text.size() - 1), file);
  }
};

bool is_toml(std::string_view text) try {
  parse_toml(text, {});
  return true;
} catch (const BadInput&) {
  return false;
}

/// `text` ends with a line feed.
std::size_t length_of_setting(std::string_view text) {
  constexpr int most_lines_in_list = 10;
  const std::size_t first = text.find('\n') + 1;
  if (text.substr(0, first).find('[') == std::string_view::npos) return first;
  std::size_t end = 0;
  for (int lines = 0; lines < most_lines_in_list && end < text.size(); ++lines) {
    end = text.find('\n', end) + 1;
    if (is_toml(text.substr(0, end))) return end;
  }
  return first;
}

/// None if there is no such file. Throws BadInput.
std::vector<SettingsLine> read_settings_lines(const std::filesystem::path& path) {
  constexpr int most_lines = 2000;
  std::error_code unreadable;
  const std::filesystem::file_status status = std::filesystem::status(path, unreadable);
  if (status.type() == std::filesystem::file_type::not_found) return {};
  // Opening a pipe would wait for ever.
  if (!unreadable && !is_regular_file(status)) throw BadInput(path.string(), "is not a file");
  std::string whole = system::read_text_file(path, system::mebibyte);
  if (!whole.empty() && !whole.ends_with('\n')) whole += '\n';
  if (std::ranges::count(whole, '\n') > most_lines)
    throw BadInput(path.string(), fmt::format("has more than {} lines", most_lines));

  std::vector<SettingsLine> lines;
  int number = 1;
  for (std::string_view rest = whole; !rest.empty();) {
    const std::string_view text = rest.substr(0, length_of_setting(rest));
    lines.push_back({number, std::string(text)});
    number += static_cast<int>(std::ranges::count(text, '\n'));
    rest.remove_prefix(text.size());
  }
  return lines;
}

void read_setting(const Value& value, UserSettings& into) {
  if (value.key == "version") {
    if (value.as_integer(1, std::numeric_limits<int>::max()) <= settings_version) return;
    value.reject("the file is from a newer Zombs; this one uses the settings that it knows");
  }
  std::vector<std::string_view> names;
  for (const SettingGroup& group : setting_groups()) {
    for (const SettingField& field : group.fields) {
      if (field.name == value.key) return field.read(value, into);
      names.push_back(field.name);
    }
  }
  value.reject("there is no such setting; " + suggest(value.key, names));
}

void put_setting(std::vector<SettingsLine>& lines, const std::string& name,
                 const std::string& value) {
  const auto sets_it = [&](const SettingsLine& line) { return line.key() == name; };
  const auto place = std::ranges::find_if(lines, sets_it) - lines.begin();
  std::erase_if(lines, sets_it);
  lines.insert(lines.begin() + place, {.text = fmt::format("{} = {}\n", name, value)});
}

}  // namespace

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
  const auto noting_faults = [&](const auto& action) {
    try {
      action();
    } catch (const BadInput& error) {
      faults_.emplace_back(error.what());
    }
  };
  std::vector<SettingsLine> lines;
  if (!path_.empty()) noting_faults([&] { lines = read_settings_lines(path_); });
  std::vector<std::string> seen;
  for (const SettingsLine& line : lines) {
    if (line.is_remark()) continue;
    noting_faults([&] {
      for (const Value parsed = line.parsed(path_.string()); const Value& value : parsed.items) {
        if (std::ranges::count(seen, value.key) > 0) value.reject("is set twice; the first holds");
        read_setting(value, settings_);
        seen.push_back(value.key);
      }
    });
  }
  if (std::ranges::count(seen, "story_shove") == 0) find_room_for_shove(settings_.story_bindings);
  if (std::ranges::count(seen, "arena_shove") == 0) find_room_for_shove(settings_.arena_bindings);
}

void SettingsFile::change(UserSettings settings) {
  const UserSettings before = std::exchange(settings_, std::move(settings));
  if (path_.empty()) return;
  // It is read again, since an editor or another window may have written to it.
  std::vector<SettingsLine> lines = read_settings_lines(path_);
  if (lines.empty()) put_setting(lines, "version", std::to_string(settings_version));
  bool has_changed = false;
  for (const SettingGroup& group : setting_groups()) {
    for (const SettingField& field : group.fields) {
      if (field.to_toml(before) == field.to_toml(settings_)) continue;
      put_setting(lines, field.name, field.to_toml(settings_));
      has_changed = true;
    }
  }
  if (!has_changed) return;
  std::string text;
  for (const SettingsLine& line : lines) text += line.text;
  system::write_file(path_, text);
}

}  // namespace zombs::render::settings
