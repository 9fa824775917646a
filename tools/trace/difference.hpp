#pragma once

#include <optional>
#include <span>
#include <string>

#include "actors/storage/recording.hpp"

namespace zombs::trace {

/// The first place at which two games diverge.
struct Difference {
  Ticks tick = 0;
  std::string actor;  ///< The sender of the message, or the owner of the state.
  std::string field;  ///< Such as `body.position.0` or `state.health`.
  Value left;
  Value right;
  std::optional<MessageId> id;  ///< Set if it is a message that differs.
  std::optional<std::string> type;
  std::optional<Ticks> keyframe;  ///< Set if it is a keyframe that differs.
  ZOMBS_FIELDS(tick, actor, field, left, right, id, type, keyframe)

  /// One line, which calls the two games by these names.
  std::string in_words(std::string_view left_name, std::string_view right_name) const;
};

std::optional<Difference> compare_messages(std::span<const storage::RecordedMessage> left,
                                           std::span<const storage::RecordedMessage> right);
/// Compares two parsed keyframes.
std::optional<Difference> compare_keyframes(const Value& left, const Value& right);
/// The difference in a tick of which only the hash was recorded.
Difference of_hashes(Ticks tick, std::uint32_t left, std::uint32_t right);

/// Whether two values are the same, to the last bit of each number.
bool are_identical(const Value& left, const Value& right);

}  // namespace zombs::trace
