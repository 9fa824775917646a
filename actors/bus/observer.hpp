#pragma once

// Observers are CAF actors outside the rounds. They see the game without ever holding it up.

#include <cstddef>
#include <vector>

#include "messages/envelope.hpp"

namespace zombs {

/// A game between two ticks, whole and unchanging. See actors/bus/keyframe.hpp.
struct Keyframe;

/// What a recording keeps of a tick, beside its messages.
struct JournalEntry {
  Ticks tick = 0;
  std::uint32_t hash = 0;     ///< Of all its messages.
  Shared<Keyframe> keyframe;  ///< At its end. Most ticks have none.
};

/// What has happened since an observer last looked.
struct News {
  Shared<WorldSnapshot> snapshot;  ///< The newest. Null if no tick has ended since.
  Shared<WorldSnapshot> previous;  ///< That of the tick before it.
  std::vector<Envelope> events;    ///< In the order of the log.
  std::size_t dropped = 0;         ///< Events that a full queue had no room for.
  std::vector<JournalEntry> journal;
  bool has_jumped = false;  ///< A replay has gone to another time. All of this is from there.
  PlayerId viewer = first_player;  ///< Whose eyes and ears are used. It may change.
};

/// What an observer is told of every tick, whatever its topics.
enum class Journal {
  none,
  inputs,     ///< An entry, and the outside inputs.
  everything  ///< An entry, and every message. The game waits when the queue is full.
};

/// What an observer hears of.
struct Interest {
  std::vector<Topic> topics;
  Journal journal = Journal::none;
};

/// An observer that gets a detached CAF actor, and so a thread, of its own. If it throws, it hears
/// no more and the game goes on.
class Observer {
public:
  virtual ~Observer() = default;

  virtual Interest interest() const = 0;
  virtual void observe(const News& news) = 0;
  /// No tick has ended for a moment, as in a pause.
  virtual void idle() {}
};

/// An observer's place on the bus, for one that must keep its own thread, as a window must keep the
/// main one. Behind it stands a `caf::scoped_actor`.
class Attendance {
public:
  virtual ~Attendance() = default;

  /// Never waits.
  virtual News take_news() = 0;

  /// Enters as an outside input at the start of the next tick.
  template <Kind... Kinds, AcceptedBy<Kinds...> T>
  void send(Id<Kinds...> to, T message) {
    post(to, std::move(message));
  }

protected:
  virtual void post(Address to, Body body) = 0;
};

}  // namespace zombs
