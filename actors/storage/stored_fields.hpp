#pragma once

#include <optional>
#include <span>
#include <vector>

#include "actors/storage/format.hpp"

namespace zombs {

/// The fields that a recording's build knew of each of today's types of message. A replay compares
/// only those, so that a message which has gained a field does not count as played differently.
class StoredFields {
public:
  explicit StoredFields(std::span<const RecordedType> types);

  /// The hash that the recording's build would have given these messages.
  std::uint32_t hash_of(std::span<const Envelope> log) const;

private:
  /// By `MessageType`. None where they are today's, or the recording lacks the type.
  std::vector<std::optional<std::vector<std::string>>> names_;
};

}  // namespace zombs
