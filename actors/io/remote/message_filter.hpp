#pragma once

#include <limits>
#include <string>
#include <vector>

#include "actors/io/remote/field_test.hpp"
#include "actors/storage/recording.hpp"

namespace zombs {

/// A filter for messages, as the user typed it.
struct FilterOptions {
  std::vector<std::string> types;
  std::string from = "*";
  std::string to = "*";
  std::string actor = "*";  ///< At either end.
  std::string ticks = ":";
  std::vector<std::string> where;
  ZOMBS_FIELDS(types, from, to, actor, ticks, where)
  ZOMBS_OPTIONAL(types, from, to, actor, ticks, where)
};

class MessageFilter {
public:
  /// A filter for this build's messages. Throws BadInput if it is malformed, or if no message could
  /// pass.
  explicit MessageFilter(const FilterOptions& options);
  /// A filter for a recording's messages, whose types the recording lists. Another build may have
  /// had senders and values that this one lacks, so for its recording those get only a warning.
  MessageFilter(const FilterOptions& options, const Recording& recording);

  bool admits_type(std::string_view type) const;
  bool admits(const RecordedMessage& message) const;

  Ticks first_tick() const { return first_tick_; }
  Ticks last_tick() const { return last_tick_; }

private:
  MessageFilter(const FilterOptions& options, std::span<const RecordedType> known);

  void check_that_some_message_passes() const;

  std::vector<std::string> types_;
  AddressPattern from_;
  AddressPattern to_;
  AddressPattern actor_;
  Ticks first_tick_ = 0;
  Ticks last_tick_ = std::numeric_limits<Ticks>::max();
  std::vector<FieldTest> tests_;
};

}  // namespace zombs
