#include "tools/check/mod_report.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "messages/text/bad_input.hpp"

namespace zombs::check {

void ModReport::add_faults(std::string_view lines) {
  std::istringstream stream{std::string(lines)};
  for (std::string line; std::getline(stream, line);) {
    if (std::ranges::count(faults, line) == 0) faults.push_back(line);
  }
}

void ModReport::add_fault(const std::filesystem::path& file, std::string_view cause) {
  add_faults(located(file.string(), {}, cause));
}

void ModReport::add_warning(std::string line) {
  if (std::ranges::count(warnings, line) == 0) warnings.push_back(std::move(line));
}

void ModReport::add_warning(const std::filesystem::path& file, std::string_view cause) {
  add_warning(located(file.string(), {}, "warning: " + std::string(cause)));
}

bool ModReport::passes(const std::function<void()>& check) try {
  check();
  return true;
} catch (const BadInput& error) {
  add_faults(error.what());
  return false;
}

}  // namespace zombs::check
