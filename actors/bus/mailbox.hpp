#pragma once

// The CAF actors behind the services, behind interfaces that need none of CAF's headers.

#include <memory>
#include <vector>

#include "actors/bus/runtime.hpp"
#include "actors/bus/service.hpp"

namespace zombs::bus {

/// A typed CAF actor whose type lists the inbox of one kind of service. Destroying it ends the
/// actor, once that has handled what was already delivered.
class Mailbox {
public:
  /// What the actor calls, one at a time. None of these may throw.
  class Reader {
  public:
    /// Before all else, and only on a thread of its own.
    virtual void on_thread_started() = 0;
    virtual void on_message(const Envelope& message) = 0;
    virtual void on_news() = 0;
    virtual void on_timer() = 0;

  protected:
    ~Reader() = default;
  };

  /// Without a thread of its own, its mail waits for `read_waiting`.
  static std::unique_ptr<Mailbox> open(Runtime& runtime, Kind kind, Reader& reader,
                                       bool has_own_thread);
  virtual ~Mailbox() = default;

  // For any thread.
  /// The kind must accept the message.
  virtual void deliver(const Envelope& message) = 0;
  /// News waits in a feed, which is bounded as a mailbox is not. This only says that there is some.
  virtual void announce_news() = 0;

  // For the reader's thread.
  virtual void set_timer(WallTime time) = 0;
  /// Returns whether there was any.
  virtual bool read_waiting() = 0;
};

/// Where all that the services send waits for the simulation's thread.
class GameInbox {
public:
  explicit GameInbox(Runtime& runtime);
  ~GameInbox();

  /// For any thread.
  void post(Envelope message);
  /// Never waits.
  std::vector<Envelope> take();

private:
  struct Actor;

  std::unique_ptr<Actor> actor_;
};

}  // namespace zombs::bus
