#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/patterns/message_pattern.hpp"

namespace zombs::scenario {

/// The values that a scenario's expectations and checks inherit from it.
struct ScenarioDefaults {
  Ticks first_tick = 1;
  Ticks last_tick = 1;
  float tolerance = 0;
  bool is_ordered = false;
  KindNames names;
};

/// How often, and when last, an expectation has matched in a run.
struct Matches {
  std::int64_t count = 0;
  Ticks last_tick = 0;
};

/// The range in which a numeric field of the body lies in every matching message.
struct FieldBounds {
  std::string_view field;
  double least = 0;
  double most = 0;
};

/// One `[[expect]]` of a scenario.
class Expectation {
public:
  /// `after` is the index in `earlier` of the expectation that this one must follow. Throws
  /// BadInput if the table is malformed or if no message could match it.
  Expectation(const Value& table, const ScenarioDefaults& defaults,
              std::span<const Expectation> earlier, std::optional<std::size_t> after);

  const MessageInfo& type() const { return pattern_.type(); }
  const AddressPattern& from() const { return pattern_.from(); }
  const AddressPattern& to() const { return pattern_.to(); }
  Ticks first_tick() const { return first_tick_; }
  Ticks last_tick() const { return last_tick_; }
  /// The bounds of the first field that the expectation gives a number for, if there is one.
  const std::optional<FieldBounds>& bounds() const { return bounds_; }
  /// The index of the expectation that this one must follow.
  std::optional<std::size_t> after() const { return after_; }
  bool has_deadline() const { return within_.has_value(); }
  bool has_count() const { return count_.has_value(); }
  bool forbids() const { return count_ == 0; }

  /// Counts the conditions that a message of the expected type fails, and stops at `most`. `all`
  /// holds every expectation's matches before this message.
  int count_misses(SeenMessage& message, std::span<const Matches> all, int most) const;

  bool is_met_by(std::int64_t matches) const { return count_ ? matches == *count_ : matches > 0; }
  /// The failure's text, which begins with the expectation's file and line.
  std::string failure_text(std::int64_t matches) const;

private:
  void note_bounds(const Value& wanted, float tolerance);
  void follow(const Expectation& other);

  Value table_;
  MessagePattern pattern_;
  Ticks first_tick_;
  Ticks last_tick_;
  std::optional<FieldBounds> bounds_;
  std::optional<std::int64_t> count_;
  std::optional<std::size_t> after_;
  std::string after_in_words_;
  std::optional<Ticks> within_;
  // The ticks in which it can match. The expectations that it follows may narrow them.
  Ticks earliest_;
  Ticks latest_;
};

/// Reads a scenario's `[[expect]]` tables. Throws BadInput.
std::vector<Expectation> read_expectations(std::span<const Value> tables,
                                           const ScenarioDefaults& defaults);

}  // namespace zombs::scenario
