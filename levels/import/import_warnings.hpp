#pragma once

#include <map>
#include <string>
#include <vector>

#include "messages/text/bad_input.hpp"

namespace zombs::editing {

/// What an import left out or had to assume. One that recurs is listed once, with a count.
class ImportWarnings {
public:
  static constexpr std::size_t most_kept = 200;

  explicit ImportWarnings(std::string file) : file_(std::move(file)) {}

  void add(SourceLocation place, const std::string& text);
  /// In the order that they were first made, each with its file and place.
  std::vector<std::string> lines() const;

private:
  struct Entry {
    std::string line;
    std::size_t count = 0;
  };

  std::string file_;
  std::vector<Entry> entries_;
  std::map<std::string, std::size_t> index_of_text_;
  std::size_t unlisted_ = 0;
};

}  // namespace zombs::editing
