#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/value.hpp"

namespace zombs {

/// Refers to an entry of one of a file's lists. With no list, it refers to the file as a whole.
struct EntryRef {
  std::string_view list;
  std::size_t index = 0;
};

struct InputFault {
  std::string text;  ///< A `located` line.
  int line = 0;      ///< The line on which its owner begins.
  EntryRef owner;
};

/// Gathers the faults of a file, so that its author hears of them all at once.
class FaultList {
public:
  /// Further faults are dropped: a file with this many is probably of another kind.
  static constexpr std::size_t most_kept = 200;

  void add(const Value& within, SourceLocation place, std::string_view cause);
  /// Runs a check of `subject`, and returns whether it threw no BadInput.
  bool passes(const Value& subject, EntryRef owner, const std::function<void()>& check);

  bool is_empty() const { return faults_.empty(); }
  /// In the order of their lines.
  std::vector<InputFault> sorted() const;

private:
  std::vector<InputFault> faults_;
};

/// Bad input with a line for each fault.
class FaultyInput : public BadInput {
public:
  explicit FaultyInput(const std::vector<InputFault>& faults);

  const char* what() const noexcept override { return lines_.what(); }

private:
  std::runtime_error lines_;  // Unlike a string, it is copied without throwing.
};

}  // namespace zombs
