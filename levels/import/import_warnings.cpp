#include "levels/import/import_warnings.hpp"

#include <fmt/core.h>

namespace zombs::editing {

void ImportWarnings::add(SourceLocation place, const std::string& text) {
  if (const auto known = index_of_text_.find(text); known != index_of_text_.end()) {
    ++entries_[known->second].count;
  } else if (entries_.size() < most_kept) {
    index_of_text_.emplace(text, entries_.size());
    entries_.push_back({located(file_, place, text), 1});
  } else {
    ++unlisted_;
  }
}

std::vector<std::string> ImportWarnings::lines() const {
  std::vector<std::string> all;
  all.reserve(entries_.size() + 1);
  for (const auto& [line, count] : entries_) {
    all.push_back(count == 1 ? line : fmt::format("{} ({} times)", line, count));
  }
  if (unlisted_ > 0) all.push_back(located(file_, {}, fmt::format("and {} more", unlisted_)));
  return all;
}

}  // namespace zombs::editing
