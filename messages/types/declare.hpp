#pragma once

#include <optional>
#include <string>
#include <vector>

#include "messages/values/address.hpp"
#include "messages/values/values.hpp"

// A message type is declared once, with one of these, and then listed in messages/catalogue.hpp.
// The summary is what `zombs messages` prints.

/// A message that is sent to one actor. Commands are imperatives.
#define ZOMBS_MESSAGE(Name, Summary, ...)                   \
  static constexpr std::string_view type_name = #Name;      \
  static constexpr std::string_view type_summary = Summary; \
  ZOMBS_FIELDS(__VA_ARGS__)

/// A message that is emitted to a topic. Events are in the past tense.
#define ZOMBS_EVENT(Name, TopicName, Summary, ...)      \
  static constexpr Topic type_topic = Topic::TopicName; \
  ZOMBS_MESSAGE(Name, Summary, __VA_ARGS__)
