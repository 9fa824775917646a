#pragma once

#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "levels/solvability/occurrence.hpp"

namespace zombs::levels {

/// The values that each flag can take at some time. The order of its changes is not kept, so a flag
/// can always still be 0.
class FlagRanges {
public:
  void set(const std::string& flag, std::int32_t value);
  void add(const std::string& flag, std::int32_t amount, Frequency frequency);
  void admit_any_value(const std::string& flag);
  /// For the next floor: the values stay, and their changes are past.
  void settle();

  /// Null if all can hold. Otherwise it is the first that cannot, along with those on its flag.
  const FlagCondition* first_unmet(std::span<const FlagCondition> conditions) const;
  /// Whether a `FlagChanged` can match.
  bool can_change_as(const When& when) const;
  /// Such as "is always 0" or "goes from 0 to 2".
  std::string in_words(const std::string& flag) const;

private:
  struct Range {
    std::set<std::int64_t> bases{0};  ///< The values that it can be set to.
    std::int64_t most_added = 0;
    std::int64_t most_taken = 0;
    bool can_change = false;
    bool can_return_to_zero = false;

    /// Its least and greatest values, and those that are nearest to each of `wanted`.
    std::vector<std::int32_t> samples(std::span<const std::int64_t> wanted) const;
  };

  const Range& range_of(const std::string& flag) const;

  std::map<std::string, Range> ranges_;
};

}  // namespace zombs::levels
