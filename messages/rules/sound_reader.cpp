#include "messages/rules/sound_reader.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/core.h>

#include "messages/text/plain_text.hpp"

namespace zombs {
namespace {

struct SoundLimit {
  std::string_view key;
  float least;
  float most;
};

constexpr auto sound_limits = std::to_array<SoundLimit>({
    {"seconds", 0.01F, 600},
    {"gain", 0, 1},
    {"pitch_spread", 0, 0.5F},
    {"echo", 0, 2},
    {"fade_seconds", 0.01F, 600},
    {"pitch", 0.25F, 4},
    {"stride", 0.1F, 100},
    {"hunting_stride", 0.1F, 100},
    {"pitch_hz", 50, 400},
    {"pitch_spread_hz", 0, 100},
    {"slowness", 0.5F, 2},
    {"playback", 0.5F, 2},
});

/// A sound's name is also that of its files, which must not be looked for in another folder.
void check_sound_name(const Value& at, std::string_view name) {
  if (!is_sound_name(name)) at.reject("a sound's name has 1 to 64 letters, and no slash");
}

void check_caption(const Value& caption) {
  constexpr std::size_t most_letters = 60;
  if (plain_text(caption.text, most_letters) != caption.text)
    caption.reject("a caption is one line of up to 60 letters, with no space at its ends");
}

void check_sound_value(const Value& value, bool is_caption) {
  if (value.shape == Value::Shape::text && !value.text.empty())
    return is_caption ? check_caption(value) : check_sound_name(value, value.text);
  const auto* limit = std::ranges::find(sound_limits, value.key, &SoundLimit::key);
  if (!value.is_number() || limit == sound_limits.end()) return;
  if (value.as_real() < limit->least || value.as_real() > limit->most)
    value.reject(fmt::format("must be between {} and {}", limit->least, limit->most));
}

void check_sound_values(const Value& table, FaultList& faults) {
  for (const Value& entry : table.items) {
    faults.passes(entry, {}, [&] { check_sound_value(entry, entry.key == "caption"); });
    check_sound_values(entry, faults);
  }
}

template <class Row>
void add_defaults_for(const std::vector<Row>& rows, SoundTable& table) {
  const auto add = [&]<class Field>(const Field& field) {
    if constexpr (std::is_same_v<Field, std::string>) {
      if (!field.empty() && table.find(field) == nullptr) table.add(field, {});
    }
  };
  for (const Row& row : rows)
    row.sounds.visit_fields([&](const auto&... fields) { (add(fields), ...); });
}

}  // namespace

bool is_sound_name(std::string_view name) {
  constexpr std::size_t most_letters = 64;
  return !name.empty() && plain_text(name, most_letters) == name &&
         name.find_first_of("/\\") == std::string_view::npos;
}

void check_sounds(const MergedRules& merged, FaultList& faults) {
  if (const Value* table = merged.general.find("sounds")) {
    for (const Value& row : table->items) {
      faults.passes(row, {}, [&] { check_sound_name(row, row.key); });
      check_sound_values(row, faults);
    }
  }
  for (const std::vector<Value>& family : merged.kinds) {
    for (const Value& kind : family) {
      if (const Value* sounds = kind.find("sounds")) check_sound_values(*sounds, faults);
    }
  }
}

void add_default_sounds(Rules& rules) {
  add_defaults_for(rules.zombie_kinds, rules.sounds);
  add_defaults_for(rules.weapon_kinds, rules.sounds);
  add_defaults_for(rules.survivor_kinds, rules.sounds);
  add_defaults_for(rules.items, rules.sounds);
  add_defaults_for(rules.furniture, rules.sounds);
}

}  // namespace zombs
