#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "levels/triggers/condition.hpp"
#include "levels/triggers/when.hpp"

namespace zombs::levels {

/// Something in a send that is known only in play.
struct Reference {
  enum class Type : std::uint8_t {
    address,  ///< Such as `player/1`.
    all,      ///< Of a kind, such as `player/*`.
    hero,     ///< `@hero`: the first living player, since `player/1` may have left a server.
    name,     ///< An id, or the name of a door.
    match,    ///< `$from`, `$to` or a field of the matching message.
  };

  Type type{};
  std::string text;  ///< Without its `@` or `$`.
  Address address;   ///< The one, or for `all` any of the kind.
};

/// One message that a trigger sends.
struct Send {
  /// A place in the body that a reference fills.
  struct Slot {
    Reference reference;
    std::vector<std::size_t> path;  ///< The indices of the items that lead to it.
    bool is_position = false;       ///< An actor or a region stands for where it is.
  };

  const MessageInfo* type = nullptr;
  Reference to;
  std::optional<Body> body;  ///< None if it has slots.
  Value fields;
  std::vector<Slot> slots;
  Ticks delay = 0;  ///< From the match, with the trigger's own.
  std::vector<FlagCondition> only_if;

  /// What it refers to in the matching message, as a table, or null if it refers to nothing there.
  Shared<Value> take_from(SeenMessage& message) const;
  /// The fields with these values in the slots, in order.
  Value filled_with(std::vector<Value> values) const;
};

bool can_be_sent_by_trigger(const MessageInfo& type);

/// Takes a message and the fields that it was read from, and throws BadInput if it does not fit the
/// level.
using PlacementCheck = std::function<void(const Body& body, const Value& fields)>;

/// Throws BadInput unless a trigger may send this message, and its receiver accepts it.
Send read_send(const Value& table, const When& when, const LevelNames& names,
               const KindNames& kinds, const PlacementCheck& check_placement);

}  // namespace zombs::levels
