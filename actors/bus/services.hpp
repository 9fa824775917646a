#pragma once

#include <array>
#include <atomic>
#include <latch>
#include <memory>
#include <span>
#include <vector>

#include "actors/bus/feed.hpp"
#include "actors/bus/mailbox.hpp"

namespace zombs::bus {

class Bus;
class History;

/// Which thread runs a service.
enum class Thread {
  own,
  simulation,  ///< Between ticks, so that what it sends is the same in every run.
  owner,       ///< Whichever calls `Subscription::take_mail`.
};

/// The services of one game. It carries their messages, keeps the log's second lane, feeds them
/// each tick, and restarts one that throws.
class Services {
public:
  /// `tick` is the last that the game has run.
  explicit Services(Runtime& runtime, Ticks tick = 0);
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  ~Services();

  // Before `start`.

  /// The service must last until `finish`. An address has at most one.
  Subscription& add(Service& service, Thread thread = Thread::own);
  bool has(Address address) const { return member_at(address) != nullptr; }
  /// Both lanes are also added to `history`, which must last until `finish`.
  void keep_in(History& history) { history_ = &history; }

  void start();

  /// For any thread. Sends a message in the second lane, and returns its id.
  MessageId send(Address from, Address to, Body body, MessageId cause = no_cause);

  // For the simulation's thread.

  /// For the next tick.
  void add_input(Input input);
  std::vector<Input> take_inputs();
  void set_viewer(PlayerId viewer) { viewer_ = viewer; }
  void expect_next_tick_at(WallTime time) { next_tick_at_ = time; }
  /// Feeds the tick that has just ended.
  void publish(const Bus& bus);
  /// The same from a game that has no bus. No service may keep a journal.
  void publish(std::span<const Envelope> events, const Shared<WorldSnapshot>& world);
  /// The next tick will not follow on from the last.
  void jump();
  /// Runs the services of this thread until they are idle, and then logs and feeds what all have
  /// sent since the last call. Returns that.
  std::vector<Envelope> publish_second_lane();
  /// The last that was published.
  Ticks tick() const { return tick_; }

  /// Waits until all mail is handled, but for that of `Thread::owner`.
  void settle();
  /// Once no more ticks will run, on any thread: lets the services finish what they were sent, and
  /// ends them. One of `Thread::owner` can still take its last mail.
  void finish();

private:
  class Member;

  Member* member_at(Address address) const;
  void publish(TickReport tick);
  void collect();
  bool run_in_step();

  Runtime& runtime_;
  GameInbox inbox_;
  std::array<std::unique_ptr<Member>, kind_count> by_kind_;
  std::vector<Member*> members_;
  std::latch started_{1};
  bool has_started_ = false;
  bool has_finished_ = false;
  std::atomic<MessageId> last_id_ = second_lane_ids;
  std::atomic<int> unhandled_ = 0;  ///< Messages and news that `settle` waits for.

  // The simulation's thread has these to itself.
  History* history_ = nullptr;
  Ticks tick_;
  PlayerId viewer_ = first_player;
  WallTime next_tick_at_;
  std::vector<Input> inputs_;
  std::vector<Envelope> second_lane_;
};

}  // namespace zombs::bus
