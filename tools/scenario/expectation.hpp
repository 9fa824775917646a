#pragma once

#include <optional>
#include <string>

#include "messages/address_pattern.hpp"
#include "messages/codec/value.hpp"
#include "messages/reference.hpp"

namespace zombs {

/// One `[[expect]]` of a scenario, and what has been seen of it.
class Expectation {
public:
  /// Throws BadInput.
  Expectation(const Value& table, Ticks last_tick, float default_tolerance);

  void observe(const Envelope& message);

  /// What is wrong, with the file and line, or nothing if it is met.
  std::optional<std::string> failure() const;

private:
  bool matches(const Envelope& message) const;
  std::string description() const;

  Value table_;
  const MessageInfo* type_;
  AddressPattern from_;
  AddressPattern to_;
  Ticks first_tick_ = 1;
  Ticks last_tick_;
  float tolerance_;
  std::optional<std::int64_t> count_;

  std::int64_t matched_ = 0;
  std::optional<Envelope> first_match_;
  std::optional<Envelope> near_miss_;  ///< Of the right type, and closest in time.
};

float read_tolerance(const Value& table, float otherwise);

}  // namespace zombs
