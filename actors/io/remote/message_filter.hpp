#pragma once

#include <limits>
#include <string>
#include <vector>

#include "actors/storage/recording.hpp"
#include "messages/patterns/field_test.hpp"

namespace zombs::remote {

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
  /// pass. Without the game's `names`, any text may be the name of a kind.
  explicit MessageFilter(const FilterOptions& options, const KindNames* names = nullptr);
  /// A filter for a recording's messages, whose types the recording lists. Another build may have
  /// had senders and values that this one lacks, so for its recording those get only a warning.
  MessageFilter(const FilterOptions& options, const storage::Recording& recording,
                const Rules& shipped);

  bool admits_type(std::string_view type) const;
  bool admits(const storage::RecordedMessage& message) const;
  /// False if only messages of the second lane can pass.
  bool admits_first_lane() const { return admits_first_lane_; }

  Ticks first_tick() const { return first_tick_; }
  Ticks last_tick() const { return last_tick_; }

private:
  MessageFilter(const FilterOptions& options, std::span<const storage::RecordedType> known);

  /// Of this build's types, those that have such fields, senders and receivers. Throws BadInput if
  /// no message could pass.
  std::vector<const MessageInfo*> possible_types(const KindNames* names) const;

  std::vector<std::string> types_;
  AddressPattern from_;
  AddressPattern to_;
  AddressPattern actor_;
  Ticks first_tick_ = 0;
  Ticks last_tick_ = std::numeric_limits<Ticks>::max();
  std::vector<FieldTest> tests_;
  bool admits_first_lane_ = true;
};

}  // namespace zombs::remote
