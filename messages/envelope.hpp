#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <new>

#include "messages/catalogue.hpp"

namespace zombs {

/// Holds a message of any type. The small, plain ones that make up nearly all traffic are stored
/// inline, and the rest behind a shared pointer. It is much cheaper to compile and to copy than a
/// variant of every type.
class Body {
public:
  Body() : Body(Crash{}) {}

  template <Message T>
  Body(T message) : type_(type_of<T>) {
    if constexpr (is_inline<T>) {
      new (storage_.data()) T(message);
    } else {
      shared_ = std::make_shared<const T>(std::move(message));
    }
  }

  MessageType type() const { return type_; }

  /// The message if it is a `T`, else null.
  template <Message T>
  const T* as() const {
    if (type_ != type_of<T>) return nullptr;
    if constexpr (is_inline<T>) return std::launder(reinterpret_cast<const T*>(storage_.data()));
    return static_cast<const T*>(shared_.get());
  }

  void write_to(Writer& out) const;
  void read_from(const Value& from, const KindNames& names);

private:
  static constexpr std::size_t inline_bytes = 28;

  template <class T>
  static constexpr bool is_inline = std::is_trivially_copyable_v<T> && sizeof(T) <= inline_bytes;

  std::shared_ptr<const void> shared_;
  alignas(MessageId) std::array<std::byte, inline_bytes> storage_{};
  MessageType type_;
};

/// A message on the bus.
struct Envelope {
  MessageId id = 0;            ///< Given when the message enters the log.
  MessageId cause = no_cause;  ///< The message that its sender was handling.
  Ticks tick = 0;              ///< Before it is logged, this is the tick in which it is due.
  Address from;
  Address to;  ///< If its number is 0, the message starts a new actor of that kind.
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
