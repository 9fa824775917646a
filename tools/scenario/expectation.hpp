#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/reference.hpp"
#include "tools/scenario/verdict.hpp"
#include "tools/trace/field_test.hpp"

namespace zombs {

/// What a whole scenario means for each of its expectations and checks.
struct Terms {
  Ticks first_tick = 1;
  Ticks last_tick = 1;
  float tolerance = 0;
  bool is_ordered = false;
};

/// One `[[expect]]` of a scenario, and what has been seen of it.
class Expectation {
public:
  /// It may refer to those that come `earlier` in its scenario. Throws BadInput.
  Expectation(const Value& table, const Terms& terms, std::span<const Expectation> earlier);

  /// `earlier` must not have seen this message yet.
  void observe(const Envelope& message, std::span<const Expectation> earlier);

  const MessageInfo& type() const { return *type_; }
  bool forbids() const { return count_ == 0; }
  bool is_met() const { return count_ ? matched_ == *count_ : matched_ > 0; }
  /// Of one that is not met.
  Failure failure() const;

private:
  struct Sighting {
    Envelope message;
    int faults = 0;   ///< The conditions that it fails.
    Ticks ticks = 0;  ///< By which it misses the range.
  };

  void read_order(const Terms& terms, std::span<const Expectation> earlier);
  Sighting judge(const Envelope& message, std::span<const Expectation> earlier) const;
  std::string description() const;

  Value table_;
  const MessageInfo* type_;
  AddressPattern from_;
  AddressPattern to_;
  Ticks first_tick_;
  Ticks last_tick_;
  float tolerance_;
  std::vector<FieldTest> tests_;
  std::optional<std::int64_t> count_;
  std::optional<std::size_t> after_;  ///< An index into the earlier ones.
  std::string after_in_words_;
  std::optional<Ticks> within_;

  std::int64_t matched_ = 0;
  Ticks last_matched_at_ = 0;
  std::vector<Sighting> nearest_;  ///< A few of the right type, the nearest first.
};

}  // namespace zombs
