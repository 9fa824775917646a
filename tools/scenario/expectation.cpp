#include "tools/scenario/expectation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include <fmt/core.h>

#include "messages/codec/json.hpp"
#include "messages/patterns/message_ends.hpp"
#include "tools/scenario/scenario_keys.hpp"

namespace zombs::scenario {
namespace {

std::size_t expectation_named(const Value& name,
                              const std::map<std::string_view, std::size_t>& earlier) {
  if (const auto found = earlier.find(name.as_text()); found != earlier.end()) return found->second;
  std::vector<std::string_view> names;
  names.reserve(earlier.size());
  for (const auto& [each, index] : earlier) names.push_back(each);
  name.reject(fmt::format("no earlier expectation is called '{}'; {}", name.text,
                          suggest(name.text, names)));
}

}  // namespace

Expectation::Expectation(const Value& table, const ScenarioDefaults& defaults,
                         std::span<const Expectation> earlier, std::optional<std::size_t> after)
    : table_(table),
      pattern_(table, scenario_senders_of, defaults.names, defaults.tolerance),
      first_tick_(defaults.first_tick),
      last_tick_(defaults.last_tick),
      after_(after) {
  for (const Value& field : pattern_.fields()) note_bounds(field, pattern_.tolerance());
  for (const FieldTest& test : pattern_.tests()) {
    if (const auto number = test.wanted_number())
      note_bounds(*number, FieldTest::equality_tolerance);
  }
  if (const Value* count = table.find("count")) {
    count_ = count->as_integer(0, std::numeric_limits<std::int64_t>::max());
  }
  if (const Value* ticks = table.find("ticks")) {
    first_tick_ = static_cast<Ticks>(ticks->as_list(2)[0].as_integer(first_tick_, last_tick_));
    const auto last = ticks->items[1].as_integer(first_tick_, std::numeric_limits<Ticks>::max());
    last_tick_ = std::min(last_tick_, static_cast<Ticks>(last));
  }
  if (const Value* within = table.find("within")) {
    if (!after) within->reject("needs 'after', or an earlier expectation and 'ordered = true'");
    within_ = static_cast<Ticks>(within->as_integer(0, std::numeric_limits<Ticks>::max()));
  }
  earliest_ = first_tick_;
  latest_ = last_tick_;
  if (after) follow(earlier[*after]);
}

void Expectation::note_bounds(const Value& wanted, float tolerance) {
  const Schema& field = *type().schema.find(wanted.key);
  const bool is_number = field.type == Schema::Type::integer || field.type == Schema::Type::real;
  if (bounds_ || !is_number || !wanted.is_number()) return;
  const double number =
      wanted.shape == Value::Shape::real ? wanted.real : static_cast<double>(wanted.integer);
  // The match itself compares floats, so the bounds leave room for their rounding.
  const double slack =
      tolerance + (std::abs(number) + tolerance) * std::numeric_limits<float>::epsilon();
  bounds_ = {field.key, number - slack, number + slack};
}

void Expectation::follow(const Expectation& other) {
  if (other.forbids()) table_.at("after").reject("nothing comes after what must not happen");
  after_in_words_ = fmt::format("the {} of line {}", other.type().name, other.table_.place.line);
  earliest_ = std::max(earliest_, other.earliest_);
  if (within_ && *within_ < latest_ - other.latest_) latest_ = other.latest_ + *within_;
  if (earliest_ <= latest_) return;
  table_.reject(fmt::format("ticks {} to {} cannot come {}after {}, which is in ticks {} to {}",
                            first_tick_, last_tick_,
                            within_ ? fmt::format("within {} ticks ", *within_) : "",
                            after_in_words_, other.earliest_, other.latest_));
}

int Expectation::count_misses(SeenMessage& message, std::span<const Matches> all, int most) const {
  int misses = 0;
  const auto require = [&](const auto& holds) { misses += misses < most && !holds() ? 1 : 0; };
  const Ticks tick = message.envelope.tick;
  require([&] { return tick >= first_tick_ && tick <= last_tick_; });
  if (after_) {
    const Matches& before = all[*after_];
    require([&] { return before.count > 0 && (!within_ || tick - before.last_tick <= *within_); });
  }
  return misses < most ? misses + pattern_.count_misses(message, most - misses) : misses;
}

std::string Expectation::failure_text(std::int64_t matches) const {
  std::string words = count_ ? std::to_string(*count_) : "at least one";
  words.append(" ").append(type().name);
  if (const Value* body = table_.find("body")) words += " " + to_json(*body);
  if (const Value* where = table_.find("where")) words += " where " + to_json(*where);
  if (from().text() != "*") words += " from " + from().text();
  if (to().text() != "*") words += " to " + to().text();
  words += fmt::format(" in ticks {} to {}", first_tick_, last_tick_);
  if (within_) words += fmt::format(" within {} ticks", *within_);
  if (after_) words += " after " + after_in_words_;
  return located(*table_.source, table_.place,
                 fmt::format("expected {}, found {}", words, matches));
}

std::vector<Expectation> read_expectations(std::span<const Value> tables,
                                           const ScenarioDefaults& defaults) {
  std::vector<Expectation> expectations;
  expectations.reserve(tables.size());
  std::map<std::string_view, std::size_t> named;
  std::optional<std::size_t> last_required;
  for (const Value& table : tables) {
    table.as_table(expect_keys, 1);
    std::optional<std::size_t> after = defaults.is_ordered ? last_required : std::nullopt;
    if (const Value* name = table.find("after")) after = expectation_named(*name, named);
    const std::size_t index = expectations.size();
    if (const Value* name = table.find("name")) {
      const std::size_t first = named.try_emplace(name->as_text(), index).first->second;
      if (first != index) {
        name->reject(
            fmt::format("line {} has this name already", tables[first].at("name").place.line));
      }
    }
    Expectation expectation(table, defaults, expectations, after);
    if (!expectation.forbids()) last_required = index;
    expectations.push_back(std::move(expectation));
  }
  return expectations;
}

}  // namespace zombs::scenario
