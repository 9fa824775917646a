#include "levels/solvability/flag_ranges.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <ranges>
#include <utility>

#include <fmt/core.h>

namespace zombs::levels {

void FlagRanges::set(const std::string& flag, std::int32_t value) {
  Range& range = ranges_[flag];
  range.bases.insert(value);
  range.can_change = true;
  range.can_return_to_zero |= value == 0;
}

void FlagRanges::add(const std::string& flag, std::int32_t amount, Frequency frequency) {
  Range& range = ranges_[flag];
  std::int64_t& total = amount < 0 ? range.most_taken : range.most_added;
  // Each factor is kept small enough for the product to fit.
  total =
      std::min(endless, total + std::abs(std::int64_t{amount}) * std::min(frequency, endless / 2));
  range.can_change = true;
}

void FlagRanges::admit_any_value(const std::string& flag) {
  ranges_[flag] = {{0}, endless, endless, true, true};
}

void FlagRanges::settle() {
  for (auto& [flag, range] : ranges_) range.can_change = range.can_return_to_zero = false;
}

std::vector<std::int32_t> FlagRanges::Range::samples(std::span<const std::int64_t> wanted) const {
  using Limits = std::numeric_limits<std::int32_t>;
  std::vector<std::int32_t> values;
  for (const std::int64_t base : bases) {
    const std::int64_t least = std::max<std::int64_t>(base - most_taken, Limits::min());
    const std::int64_t most = std::min<std::int64_t>(base + most_added, Limits::max());
    const auto take = [&](std::int64_t value) {
      values.push_back(static_cast<std::int32_t>(std::clamp(value, least, most)));
    };
    take(least);
    if (least == most) continue;
    take(most);
    for (const std::int64_t near : wanted) {
      for (const int step : {-1, 0, 1}) take(near + step);
    }
  }
  return values;
}

const FlagRanges::Range& FlagRanges::range_of(const std::string& flag) const {
  static const Range never_set;
  const auto found = ranges_.find(flag);
  return found != ranges_.end() ? found->second : never_set;
}

const FlagCondition* FlagRanges::first_unmet(std::span<const FlagCondition> conditions) const {
  for (const FlagCondition& condition : conditions) {
    std::vector<std::int64_t> operands;
    for (const FlagCondition& other : conditions) {
      if (other.flag() == condition.flag()) operands.push_back(other.operand());
    }
    const auto meets_all = [&](std::int32_t value) {
      return std::ranges::all_of(conditions, [&](const FlagCondition& other) {
        return other.flag() != condition.flag() || other.holds_for(value);
      });
    };
    if (std::ranges::none_of(range_of(condition.flag()).samples(operands), meets_all))
      return &condition;
  }
  return nullptr;
}

bool FlagRanges::can_change_as(const When& when) const {
  std::vector<std::int64_t> wanted;
  const auto want = [&](double number) {
    wanted.push_back(static_cast<std::int64_t>(std::clamp<double>(number, -endless, endless)));
  };
  for (const Value& field : when.pattern.fields()) {
    if (field.is_number()) want(field.as_real());
    for (const Value& bound : field.items) want(bound.as_real());
  }
  for (const FieldTest& test : when.pattern.tests()) {
    if (test.number()) want(*test.number());
  }
  Occurrence change{FlagChanged::type_name};
  const std::span<const Value> fields = when.pattern.fields();
  const auto named = std::ranges::find(fields, "flag", &Value::key);
  const auto [first, last] = named != fields.end() ? ranges_.equal_range(named->text)
                                                   : std::pair(ranges_.begin(), ranges_.end());
  for (const auto& [flag, range] : std::ranges::subrange(first, last)) {
    change.fields = {Value::Shape::table};
    change.fields.set("flag", Value::of_text(flag));
    if (!range.can_change || match_of(when, change) == Match::no) continue;
    const bool can_cross_zero =
        range.bases.size() > 1 || (range.most_added > 0 && range.most_taken > 0);
    const bool can_become_zero =
        range.can_return_to_zero || (can_cross_zero && range.most_added + range.most_taken > 0);
    for (const std::int32_t value : range.samples(wanted)) {
      change.fields.set("value", {Value::Shape::integer, value});
      if ((value != 0 || can_become_zero) && match_of(when, change) != Match::no) return true;
    }
  }
  return false;
}

std::string FlagRanges::in_words(const std::string& flag) const {
  const auto [least, most] = std::ranges::minmax(range_of(flag).samples({}));
  return least == most ? "is always 0" : fmt::format("goes from {} to {}", least, most);
}

}  // namespace zombs::levels
