#pragma once

#include <span>
#include <string>
#include <vector>

#include "actors/bus/context.hpp"
#include "levels/triggers/condition.hpp"

namespace zombs::game::triggers {

/// Whole numbers with names, which last from floor to floor.
struct Flags {
  static constexpr std::size_t most_flags = 4096;

  struct Flag {
    std::string name;
    std::int32_t value = 0;
    ZOMBS_FIELDS(name, value)
  };

  std::vector<Flag> set;  ///< Those that are not 0, in the order of their names.
  ZOMBS_FIELDS(set)

  std::int32_t value_of(std::string_view name) const;
  bool meet(std::span<const levels::FlagCondition> conditions) const;
  /// The value is held within the range of a flag.
  void change(const std::string& name, std::int64_t value, const bus::Context& context);
};

}  // namespace zombs::game::triggers
