#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/value.hpp"

namespace zombs::levels {

/// Refers to an entry of one of a level's lists. With no list, it refers to the file as a whole.
struct EntryRef {
  std::string_view list;
  std::size_t index = 0;
};

struct LevelFault {
  std::string text;  ///< A `located` line.
  int line = 0;      ///< The line on which its owner begins.
  EntryRef owner;
};

/// Gathers the faults of a level's file, so that its author hears of them all at once.
class FaultList {
public:
  /// Further faults are dropped: a file with this many is probably not a level at all.
  static constexpr std::size_t most_kept = 200;

  void add(const Value& within, SourceLocation place, std::string_view cause);
  /// Runs a check of `subject`, and returns whether it threw no BadInput.
  bool passes(const Value& subject, EntryRef owner, const std::function<void()>& check);

  /// In the order of the file.
  std::vector<LevelFault> sorted() const;

private:
  std::vector<LevelFault> faults_;
};

/// Bad input with a line for each fault.
class FaultyLevel : public BadInput {
public:
  explicit FaultyLevel(const std::vector<LevelFault>& faults);

  const char* what() const noexcept override { return lines_.what(); }

private:
  std::runtime_error lines_;  // Unlike a string, it is copied without throwing.
};

}  // namespace zombs::levels
