#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/fields.hpp"

namespace zombs::check {

/// What is wrong with a mod. Each entry is a `located` line, and is listed once.
struct ModReport {
  std::vector<std::string> faults;
  std::vector<std::string> warnings;
  ZOMBS_FIELDS(faults, warnings)

  /// `lines` may hold several.
  void add_faults(std::string_view lines);
  void add_fault(const std::filesystem::path& file, std::string_view cause);
  void add_warning(std::string line);
  void add_warning(const std::filesystem::path& file, std::string_view cause);
  /// Runs a check, and returns whether it threw no BadInput.
  bool passes(const std::function<void()>& check);
};

}  // namespace zombs::check
