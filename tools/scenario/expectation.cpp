#include "tools/scenario/expectation.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"
#include "tools/scenario/value_pattern.hpp"

namespace zombs {
namespace {

constexpr auto expect_keys =
    split_names<11>("type, ticks, from, to, body, where, count, tolerance, name, after, within");

AddressPattern read_pattern(const Value& table, std::string_view key) {
  const Value* value = table.find(key);
  return value != nullptr ? decode<AddressPattern>(*value) : AddressPattern();
}

}  // namespace

Expectation::Expectation(const Value& table, const Terms& terms,
                         std::span<const Expectation> earlier)
    : table_(table),
      first_tick_(terms.first_tick),
      last_tick_(terms.last_tick),
      tolerance_(read_tolerance(table, terms.tolerance)) {
  table.as_table(expect_keys, 1);
  type_ = &message_named(table.at("type"));
  from_ = read_pattern(table, "from");
  to_ = read_pattern(table, "to");
  std::vector<std::string_view> fields;
  for (const FieldInfo& field : type_->fields) fields.emplace_back(field.name);
  if (const Value* body = table.find("body")) {
    for (const Value& field : body->as_table(fields, 0)) {
      for (const char* end : {"min", "max"}) type_->check_field(example_of(field, end));
    }
  }
  if (const Value* where = table.find("where")) {
    for (const Value& test : where->as_list()) tests_.emplace_back(test, fields);
  }
  if (const Value* count = table.find("count")) {
    count_ = count->as_integer(0, std::numeric_limits<std::int64_t>::max());
  }
  if (const Value* ticks = table.find("ticks")) {
    first_tick_ = static_cast<Ticks>(ticks->as_list(2)[0].as_integer(first_tick_, last_tick_));
    last_tick_ = static_cast<Ticks>(
        ticks->items[1].as_integer(first_tick_, std::numeric_limits<Ticks>::max()));
  }
  read_order(terms, earlier);
}

void Expectation::read_order(const Terms& terms, std::span<const Expectation> earlier) {
  const Value* after = table_.find("after");
  const Value* own_name = table_.find("name");
  if (own_name != nullptr) own_name->as_text();
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    const Value* name = earlier[i].table_.find("name");
    if (name != nullptr) names.emplace_back(name->text);
    if (name != nullptr && own_name != nullptr && name->text == own_name->text) {
      own_name->reject(fmt::format("line {} has this name already", name->place.line));
    }
    if (after == nullptr ? terms.is_ordered && !earlier[i].forbids()
                         : name != nullptr && name->text == after->as_text()) {
      after_ = i;
    }
  }
  if (after != nullptr && !after_) {
    after->reject(fmt::format("no earlier expectation is called '{}'; {}", after->as_text(),
                              suggest(after->text, names)));
  }
  if (after_) {
    const Expectation& other = earlier[*after_];
    if (other.forbids()) table_.at("after").reject("nothing comes after what must not happen");
    after_in_words_ = fmt::format("the {} of line {}", other.type_->name, other.table_.place.line);
  }
  if (const Value* within = table_.find("within")) {
    if (!after_) within->reject("needs 'after', or an earlier expectation and 'ordered = true'");
    within_ = static_cast<Ticks>(within->as_integer(0, std::numeric_limits<Ticks>::max()));
  }
}

Expectation::Sighting Expectation::judge(const Envelope& message,
                                         std::span<const Expectation> earlier) const {
  Sighting seen{message, 0, std::max({first_tick_ - message.tick, message.tick - last_tick_, 0})};
  const auto require = [&](bool holds) { seen.faults += holds ? 0 : 1; };
  require(seen.ticks == 0);
  require(from_.matches(message.from.text()));
  require(to_.matches(message.to.text()));
  if (after_) {
    const Expectation& other = earlier[*after_];
    const Ticks since = message.tick - other.last_matched_at_;
    require(other.matched_ > 0 && since <= within_.value_or(since));
  }
  const Value* wanted = table_.find("body");
  if (wanted == nullptr && tests_.empty()) return seen;
  const Value body = to_value(FieldsOf{message.body});
  for (const FieldTest& test : tests_) require(test.holds_for(body));
  for (std::size_t i = 0; wanted != nullptr && i < wanted->items.size(); ++i) {
    require(value_matches(wanted->items[i], body.at(wanted->items[i].key), tolerance_));
  }
  return seen;
}

void Expectation::observe(const Envelope& message, std::span<const Expectation> earlier) {
  constexpr std::size_t most_shown = 3;
  if (&info_of(message.body) != type_) return;
  Sighting seen = judge(message, earlier);
  if (seen.faults == 0) {
    ++matched_;
    last_matched_at_ = message.tick;
  }
  // Of misses the latest is the most telling, and of matches the first.
  const auto place = std::find_if(nearest_.begin(), nearest_.end(), [&](const Sighting& other) {
    return other.faults > 0 &&
           std::tie(seen.faults, seen.ticks) <= std::tie(other.faults, other.ticks);
  });
  nearest_.insert(place, std::move(seen));
  nearest_.resize(std::min(nearest_.size(), most_shown));
}

std::string Expectation::description() const {
  std::string words = count_ ? std::to_string(*count_) : "at least one";
  words.append(" ").append(type_->name);
  if (const Value* body = table_.find("body")) words += " " + to_json(*body);
  if (const Value* where = table_.find("where")) words += " where " + to_json(*where);
  if (from_.text() != "*") words += " from " + from_.text();
  if (to_.text() != "*") words += " to " + to_.text();
  words += fmt::format(" in ticks {} to {}", first_tick_, last_tick_);
  if (within_) words += fmt::format(" within {} ticks", *within_);
  return after_ ? words + " after " + after_in_words_ : words;
}

Failure Expectation::failure() const {
  Failure failure{located(*table_.source, table_.place,
                          fmt::format("expected {}, found {}", description(), matched_))};
  for (const Sighting& seen : nearest_) {
    failure.add_nearby(seen.faults == 0 ? "found" : "nearest", seen.message);
  }
  return failure;
}

}  // namespace zombs
