#include "actors/storage/migrations/upgrade.hpp"

#include <limits>

#include <fmt/core.h>

#include "messages/codec/read.hpp"
#include "messages/reference.hpp"
#include "messages/rules/rule_layers.hpp"
#include "messages/rules/rules_reader.hpp"

namespace zombs::storage {
namespace {

/// What a row of the rules' lists is about: a weapon, an item or a piece of furniture. Recipes and
/// levels of awareness have no such name.
const Value* subject_of_row(const Value& row) {
  const Value* kind = row.find("kind");
  return kind != nullptr ? kind : row.find("item");
}

void fill_in_rules(Value& stored, const Value& shipped);

void fill_in_rows(std::vector<Value>& stored, const std::vector<Value>& shipped) {
  const std::size_t stored_rows = stored.size();
  for (const Value& row : shipped) {
    const Value* subject = subject_of_row(row);
    if (subject == nullptr) continue;
    bool is_known = false;
    for (Value& own : std::span(stored).first(stored_rows)) {
      const Value* own_subject = subject_of_row(own);
      if (own_subject == nullptr || own_subject->text != subject->text) continue;
      is_known = true;
      const Value* tier = row.find("tier");
      if (tier == nullptr || own.at("tier").integer == tier->integer) fill_in_rules(own, row);
    }
    if (!is_known) stored.push_back(row);
  }
}

/// Stored rules are written out in full, so whatever they lack is newer than they are. A kind
/// that is like another inherits what it lacks.
void fill_in_rules(Value& stored, const Value& shipped) {
  if (stored.shape != shipped.shape || has_parent(stored)) return;
  if (stored.shape == Value::Shape::list) return fill_in_rows(stored.items, shipped.items);
  for (const Value& field : shipped.items) {
    if (Value* own = stored.find(field.key)) {
      fill_in_rules(*own, field);
    } else {
      stored.items.push_back(field);
    }
  }
}

Value completed(Value rules, const Rules& shipped) {
  const auto difficulty = decode<Difficulty>(rules.at("difficulty"));
  fill_in_rules(rules, to_value(shipped.at(difficulty), "the shipped rules"));
  return rules;
}

void migrate_timers(Value& keyframe, const Migration& migration) {
  for (Value& timer : items_of(keyframe, "timers")) {
    Value& message = field_of(timer, "body");
    message.as_list(2).front().as_text();
    migration.message(message.items[0].text, message.items[1]);
  }
}

}  // namespace

Upgrade::Upgrade(int version, Value setting, std::span<const Migration> migrations)
    : due_(migrations.subspan(version - 1)) {
  settings_.push_back(std::move(setting));
  for (const Migration& migration : due_) {
    Value next = settings_.back();
    if (migration.setting != nullptr) migration.setting(next);
    settings_.push_back(std::move(next));
  }
}

bus::Setting Upgrade::setting(const Rules& shipped) const {
  Value table = settings_.back();
  table.set("rules", completed(table.at("rules"), shipped));
  return decode<bus::Setting>(table);
}

Rules Upgrade::rules(const Rules& shipped) const {
  const Value layer = completed(settings_.back().at("rules"), shipped);
  return read_rules({&layer, 1});
}

Value Upgrade::keyframe(Value stored) const {
  for (std::size_t step = 0; step < due_.size(); ++step) {
    const Migration& migration = due_[step];
    if (migration.keyframe != nullptr) migration.keyframe(stored, settings_[step + 1]);
    if (migration.message != nullptr) migrate_timers(stored, migration);
  }
  return stored;
}

Body Upgrade::message(std::string type, Value body, const KindNames& names) const {
  for (const Migration& migration : due_) {
    if (migration.message != nullptr) migration.message(type, body);
  }
  Value name = Value::of_text(std::move(type));
  name.source = body.source;
  return message_named(name).read(body, names);
}

int readable_version(const Value& version, const std::string& file) {
  const auto number = static_cast<int>(version.as_integer(1, std::numeric_limits<int>::max()));
  if (number > stored_version) {
    throw BadInput(file, fmt::format("is from a newer Zombs: it has format version {}, and this "
                                     "one reads up to {}",
                                     number, stored_version));
  }
  return number;
}

}  // namespace zombs::storage
