#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/envelope.hpp"

namespace zombs {

/// One thing that is wrong with a run.
struct Failure {
  std::string line;                 ///< With the file and the place.
  std::vector<std::string> nearby;  ///< Messages that did occur.

  void add_nearby(std::string_view label, const Envelope& message);
};

struct Verdict {
  std::string name;
  std::string file;
  bool passed = false;
  std::optional<std::string> error;  ///< Why it could not be run.
  // Of the first seed that failed.
  std::vector<std::string> failures;
  std::vector<std::vector<std::string>> nearby;  ///< For each of the failures.
  std::optional<std::string> command;            ///< It runs that seed again.
  std::optional<std::string> recording;
  std::vector<std::uint64_t> failed_seeds;
  std::size_t runs = 0;
  float seconds = 0;
  ZOMBS_FIELDS(name, file, passed, error, failures, nearby, command, recording, failed_seeds, runs,
               seconds)

  /// It ran, and did not pass.
  bool has_failed() const { return !passed && !error; }

  /// All that there is to say of a failure, with an indent and an end to each line.
  std::string report() const;
};

/// `word` as a POSIX shell must have it.
std::string quoted_for_shell(std::string_view word);

/// The XML that build servers read.
std::string junit_report(std::span<const Verdict> verdicts);

}  // namespace zombs
