#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/envelope.hpp"

namespace zombs::scenario {

/// One thing that is wrong with a run.
struct Failure {
  std::string line;                 ///< Begins with the file and the line.
  std::vector<std::string> nearby;  ///< Messages that did occur.

  void add_nearby(std::string_view label, const Envelope& message, const KindNames& names);
};

struct TestResult {
  std::string name;
  std::string file;
  bool passed = false;
  std::optional<std::string> error;  ///< Why it could not be run.
  // These describe the first seed that failed.
  std::vector<std::string> failures;
  std::vector<std::vector<std::string>> nearby;  ///< For each of the failures.
  std::optional<std::string> command;            ///< Runs that seed again.
  std::optional<std::string> recording;
  std::vector<std::uint64_t> failed_seeds;
  std::size_t runs = 0;
  float seconds = 0;
  ZOMBS_FIELDS(name, file, passed, error, failures, nearby, command, recording, failed_seeds, runs,
               seconds)

  /// Whether the scenario ran and did not pass.
  bool has_failed() const { return !passed && !error; }

  /// The details of a failure, as indented lines that each end in a newline.
  std::string report() const;
};

/// Quotes `word` for a POSIX shell, if it needs that.
std::string quoted_for_shell(std::string_view word);

/// The results as JUnit XML, which CI servers read.
std::string junit_report(std::span<const TestResult> results);

}  // namespace zombs::scenario
