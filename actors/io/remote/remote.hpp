#pragma once

#include <list>

#include "actors/bus/bus.hpp"
#include "actors/bus/services.hpp"
#include "actors/io/remote/message_filter.hpp"
#include "messages/system/socket.hpp"

namespace zombs {

struct RemoteOptions {
  std::filesystem::path socket;  ///< Nothing listens if it is empty.
  bool paused = false;           ///< Until a script says otherwise.
};

/// The actor `inject`. It lets scripts send messages into a game, pause it, step it and hear from
/// it, and it never waits for one. Each of their lines becomes a request to the application, whose
/// answer is the line's. The manual's page on injecting is the reference.
class Remote final : public ServiceOf<Kind::inject, Remote> {
public:
  static constexpr std::size_t most_scripts = 8;
  static constexpr std::size_t most_waiting_inputs = 65536;
  /// A script with this much unread hears no more messages. Its steps wait far sooner.
  static constexpr std::size_t most_unread_bytes = 16 * 1024 * 1024;

  /// Throws BadInput.
  explicit Remote(const RemoteOptions& options);
  Remote(const Remote&) = delete;
  Remote& operator=(const Remote&) = delete;
  ~Remote() override { close(); }

  // Between games, while it is no game's service.

  /// Becomes a service of the game that goes on from where `bus` stands, unless nothing listens.
  void join(Services& services, const Bus& bus);
  /// Sends the scripts what they are still owed, and removes the socket.
  void close();

  std::optional<Interest> interest() const override {
    return Interest{.wants_every_message = true};
  }
  void observe(const News& news, Outbox& out) override;
  void start(Outbox& out) override;
  void wake(Outbox& out) override;
  void restart(Outbox& out) override { out.wake_after({}); }
  void handle(const Done& answer, Outbox& out);
  void handle(const Inspected& answer, Outbox& out);

private:
  /// A script on the socket. Its later lines wait until the last one is answered.
  struct Caller {
    LineSocket socket;
    std::int64_t line = 0;
    MessageId request = no_cause;  ///< That the application has yet to answer.
    bool has_injected = false;     ///< In that request.
    Ticks steps_owed = 0;
    Ticks steps_asked = 0;  ///< Of those, in that request.
    Ticks asked_at = 0;
    std::optional<MessageFilter> filter;

    void answer(std::string_view key, const Value& value);
    bool is_behind() const { return socket.unsent_bytes() > most_unread_bytes / 16; }
    void hear(const Envelope& message);
  };

  void accept_caller();
  void serve(Caller& caller, Outbox& out);
  void take_line(Caller& caller, const std::string& line, Outbox& out);
  void inject(Caller& caller, const Value& send, Outbox& out);
  void obey(Caller& caller, const Value& command, Outbox& out);
  MessageId ask_clock(const Body& request, Outbox& out);
  Caller* caller_awaiting(MessageId request);

  std::optional<ListeningSocket> socket_;
  std::list<Caller> callers_;
  bool is_paused_;
  Setting setting_;
  Shared<WorldSnapshot> world_;
  std::size_t inputs_waiting_ = 0;
};

}  // namespace zombs
