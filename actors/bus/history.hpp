#pragma once

// What the application can tell the inspector about a running game.

#include <array>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/envelope.hpp"

namespace zombs::bus {

/// Why a message was sent, and what came of it.
struct Explanation {
  /// Its causes as far back as they are remembered, and then itself. Empty if it is forgotten.
  std::vector<Envelope> chain;
  /// What any of those caused directly, in the order of the log.
  std::vector<Envelope> effects;
};

/// What one second of game time held.
struct Traffic {
  std::array<std::uint32_t, AllMessages::size> messages{};  ///< Of each type.
  std::array<float, kind_count> seconds{};                  ///< That each kind of actor ran for.
};

struct ActorReport {
  std::optional<Value> state;  ///< None if the rounds have no such actor now.
  std::vector<Envelope> last_messages;
  Traffic traffic;
};

/// The latest messages of both lanes. It leaves out motion, which is most of them and causes
/// nothing, and the inspector's own questions. All that it returns is oldest first.
class History {
public:
  /// Of each lane.
  static constexpr std::size_t capacity = 65536;

  void add(std::span<const Envelope> log);

  Explanation explain(MessageId id) const;
  /// The last so many that an actor sent or was sent.
  std::vector<Envelope> last_involving(Address actor, std::size_t most) const;

private:
  const Envelope* find(MessageId id) const;
  std::deque<Envelope>::const_iterator first_from(MessageId id) const;

  std::deque<Envelope> first_lane_;
  std::deque<Envelope> second_lane_;  ///< Its ids are not quite in order.
};

}  // namespace zombs::bus
