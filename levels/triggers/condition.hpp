#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "levels/triggers/level_names.hpp"

namespace zombs::levels {

/// A test of a flag, as people type it: `power`, `!alarm`, `kills>=3`.
class FlagCondition {
public:
  /// Throws BadInput.
  FlagCondition(const Value& typed, const LevelNames& names);

  const std::string& flag() const { return flag_; }
  std::int32_t operand() const { return operand_; }
  bool holds_for(std::int32_t value) const;

private:
  std::string flag_;
  std::int32_t operand_ = 0;
  // How the value may compare with the operand.
  bool admits_less_ = false;
  bool admits_equal_ = false;
  bool admits_more_ = false;
};

/// Reads a table's `only_if`. Throws BadInput.
std::vector<FlagCondition> read_conditions(const Value& table, const LevelNames& names);

}  // namespace zombs::levels
