#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <new>

#include "messages/catalogue.hpp"

namespace zombs {

/// Any one message. The small, plain ones that make up nearly all traffic lie in place; the rest
/// are shared. Unlike a variant of every type, it costs next to nothing to compile or to copy.
class Body {
public:
  Body() : Body(Crash{}) {}

  template <Message T>
  Body(T message) : type_(type_of<T>) {
    if constexpr (lies_in_place<T>) {
      new (place_.data()) T(message);
    } else {
      shared_ = std::make_shared<const T>(std::move(message));
    }
  }

  MessageType type() const { return type_; }

  /// The message if it is a `T`, else null.
  template <Message T>
  const T* as() const {
    if (type_ != type_of<T>) return nullptr;
    if constexpr (lies_in_place<T>) return std::launder(reinterpret_cast<const T*>(place_.data()));
    return static_cast<const T*>(shared_.get());
  }

  void write_to(Writer& out) const;
  void read_from(const Value& from);

private:
  static constexpr std::size_t place_bytes = 28;

  template <class T>
  static constexpr bool lies_in_place = std::is_trivially_copyable_v<T> && sizeof(T) <= place_bytes;

  std::shared_ptr<const void> shared_;
  alignas(MessageId) std::array<std::byte, place_bytes> place_{};
  MessageType type_;
};

/// A message on the bus.
struct Envelope {
  MessageId id = 0;            ///< Given when the message enters the log.
  MessageId cause = no_cause;  ///< The message that its sender was handling.
  Ticks tick = 0;              ///< Until it is logged, the tick that it is due in.
  Address from;
  Address to;  ///< With the number 0: a new actor of that kind, which this message starts.
  Body body;
  ZOMBS_FIELDS(id, cause, tick, from, to, body)
};

/// A message from outside the rounds. A game is its setting and these; all else follows.
struct Input {
  Address from;
  Address to;
  Body body;
};

}  // namespace zombs
