#pragma once

#include <span>
#include <string>
#include <vector>

#include "messages/codec/fields.hpp"

namespace zombs {

struct Verdict {
  std::string name;
  std::string file;
  bool passed = false;
  std::vector<std::string> failures;
  ZOMBS_FIELDS(name, file, passed, failures)
};

/// The XML that build servers read.
std::string junit_report(std::span<const Verdict> verdicts);

}  // namespace zombs
