#pragma once

// What can be said of a level's messages without playing it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "levels/triggers/trigger.hpp"

namespace zombs::levels {

/// How many times something can happen.
using Frequency = std::int64_t;
/// It is enough to count a flag to either end of its range.
inline constexpr Frequency endless = Frequency{1} << 32;

/// A message that can come about, as far as it is known.
struct Occurrence {
  std::string_view type;
  /// The names of the thing that an event is from, or that a command is to. None if it may be any.
  std::optional<std::vector<std::string>> names = std::vector<std::string>();
  Value fields{Value::Shape::table};  ///< Those that are known.
  Frequency frequency = 1;
};

/// It is `maybe` if the answer depends on what is not known.
enum class Match { no, maybe, yes };

Match match_of(const When& when, const Occurrence& occurrence);

/// Whether the check works out every way in which a matching message can come about. Any other
/// message is taken to be possible.
bool is_foreseeable(const When& when);

/// The name of the thing that a reference stands for, if the level alone says which it is.
std::optional<std::string> name_meant_by(const Reference& reference, const When& when);

/// A field of a send, with its default. It is none if it is known only in play.
std::optional<Value> known_field(const Send& send, std::string_view field, const When& when,
                                 const KindNames& kinds);

/// The command itself, and the events with which its receiver answers.
std::vector<Occurrence> occurrences_from(const Send& send, const When& when,
                                         const KindNames& kinds);

}  // namespace zombs::levels
