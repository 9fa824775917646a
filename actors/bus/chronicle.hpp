#pragma once

#include <deque>
#include <span>
#include <vector>

#include "messages/envelope.hpp"

namespace zombs {

/// The latest messages of a running game, for asking why. It leaves out motion, which is most of
/// them and causes nothing. All that it returns is oldest first.
class Chronicle {
public:
  static constexpr std::size_t capacity = 65536;

  void add(std::span<const Envelope> log);

  /// A message and its causes, as far back as they are remembered.
  std::vector<Envelope> chain_to(MessageId id) const;
  /// The first so many that a message caused directly.
  std::vector<Envelope> effects_of(MessageId id, std::size_t most) const;
  /// The last so many that an actor sent or was sent.
  std::vector<Envelope> last_involving(Address actor, std::size_t most) const;

private:
  std::deque<Envelope>::const_iterator first_from(MessageId id) const;

  std::deque<Envelope> messages_;
};

}  // namespace zombs
