#pragma once

#include <list>

#include "actors/bus/bus.hpp"
#include "actors/bus/services.hpp"
#include "actors/io/remote/message_filter.hpp"
#include "messages/system/socket.hpp"

namespace zombs::remote {

struct ListenOptions {
  std::filesystem::path socket;  ///< Nothing listens if it is empty.
  bool paused = false;           ///< Until a script says otherwise.
};

/// The actor `inject`. It lets scripts send messages into a game, pause it, step it and hear from
/// it, and it never waits for one. Each of their lines becomes a request to the application, whose
/// answer is the line's. The manual's page on injecting is the reference.
class ScriptSocket final : public bus::ServiceOf<Kind::inject, ScriptSocket> {
public:
  static constexpr std::size_t most_scripts = 8;
  static constexpr std::size_t most_lines_at_once = 256;
  static constexpr std::size_t most_waiting_inputs = 65536;
  /// A script with this much unread hears no more messages. Its steps wait far sooner.
  static constexpr std::size_t most_unread_bytes = 16 * 1024 * 1024;

  /// Throws BadInput.
  explicit ScriptSocket(const ListenOptions& options);
  ScriptSocket(const ScriptSocket&) = delete;
  ScriptSocket& operator=(const ScriptSocket&) = delete;
  ~ScriptSocket() override { close(); }

  bool is_listening() const { return socket_.has_value(); }

  // Between games, while it is no game's service.

  /// Becomes a service of the game that goes on from where `bus` stands, unless nothing listens.
  void join(bus::Services& services, const bus::Bus& bus);
  /// Sends the scripts what they are still owed, and removes the socket.
  void close();

  std::optional<bus::Interest> interest() const override {
    return bus::Interest{.wants_every_message = true};
  }
  void observe(const bus::News& news, bus::Outbox& out) override;
  void start(bus::Outbox& out) override;
  void wake(bus::Outbox& out) override;
  void restart(bus::Outbox& out) override { out.wake_after({}); }
  void handle(const Done& answer, bus::Outbox& out);
  void handle(const Inspected& answer, bus::Outbox& out);

private:
  /// A script on the socket. Its later lines wait until the last one is answered.
  struct Caller {
    system::LineSocket socket;
    std::int64_t line = 0;
    std::optional<std::string> next_line;  ///< Read ahead, and not yet taken.
    std::optional<Envelope> request;       ///< That the application has yet to answer.
    Ticks steps_owed = 0;
    std::optional<MessageFilter> filter;

    std::optional<std::string> read_line();
    void answer(std::string_view key, const Value& value);
    bool is_behind() const { return socket.unsent_bytes() > most_unread_bytes / 16; }
    void hear(const Envelope& message, const KindNames& names);
  };

  void accept_caller();
  void serve(Caller& caller, bus::Outbox& out);
  void take_line(Caller& caller, const std::string& line, bus::Outbox& out);
  void inject(Caller& caller, const Value& send, bus::Outbox& out);
  void obey(Caller& caller, const Value& command, bus::Outbox& out);
  Input read_input(const Value& send) const;
  std::optional<Input> input_on(const std::string& line) const;
  void ask(Caller& caller, Body request, bus::Outbox& out);
  Caller* caller_awaiting(MessageId request);

  std::optional<system::ListeningSocket> socket_;
  std::list<Caller> callers_;
  bool is_paused_;
  bus::Setting setting_;
  Shared<WorldSnapshot> world_;
  std::size_t inputs_waiting_ = 0;
};

}  // namespace zombs::remote
