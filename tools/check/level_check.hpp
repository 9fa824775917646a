#pragma once

#include <span>
#include <string>
#include <vector>

#include "actors/app/data_folder.hpp"

namespace zombs::check {

struct LevelProblem {
  std::string file;
  std::int32_t line = 0;
  std::int32_t column = 0;
  std::string cause;
  bool fatal = true;
  ZOMBS_FIELDS(file, line, column, cause, fatal)

  std::string in_words() const;
};

struct LevelReport {
  bool ok = true;
  std::uint32_t floors = 0;
  std::uint32_t objectives = 0;
  std::vector<LevelProblem> problems;
  ZOMBS_FIELDS(ok, floors, objectives, problems)
};

/// Proves that each floor can be finished with what the earlier ones give. Throws BadInput.
LevelReport check_floors(std::span<const app::LevelFile> floors, const Rules& rules);

}  // namespace zombs::check
