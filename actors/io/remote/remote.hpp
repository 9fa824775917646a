#pragma once

#include <functional>
#include <list>
#include <vector>

#include "actors/game/game.hpp"
#include "messages/system/socket.hpp"
#include "tools/trace/message_filter.hpp"

namespace zombs {

struct RemoteOptions {
  std::filesystem::path socket;  ///< Nothing listens if it is empty.
  bool paused = false;           ///< Until a script says otherwise.
};

/// Lets scripts send messages into a game, pause it, step it and hear from it. It works between
/// ticks on the simulation's own thread, and never waits for a script. docs/developers/injecting.md
/// is the reference.
class Remote {
public:
  static constexpr std::size_t most_scripts = 8;
  static constexpr int most_lines_at_once = 256;
  static constexpr std::size_t most_waiting_inputs = 65536;
  /// A script with this much unread hears no more messages. Its steps wait far sooner.
  static constexpr std::size_t most_unread_bytes = 16 * 1024 * 1024;

  /// Throws BadInput.
  explicit Remote(const RemoteOptions& options);
  Remote(const Remote&) = delete;
  Remote& operator=(const Remote&) = delete;
  ~Remote() { close(); }

  /// Sends the scripts what they are still owed, and removes the socket.
  void close();

  /// Answers what has come. It is all that needs calling while somebody else has paused the game.
  void serve(const Bus& bus);
  /// Serves, and then runs a tick unless a script holds the game. Returns whether it did.
  /// `add_inputs` is asked for those of others, if there is to be a tick.
  bool step(Game& game, const std::function<void(std::vector<Input>&)>& add_inputs = {});
  /// Sleeps until a script may have something to say, or for a moment.
  void wait();

  bool wants_to_quit() const { return wants_to_quit_; }

private:
  struct Caller {
    LineSocket socket;
    std::int64_t line = 0;
    Ticks steps_owed = 0;  ///< Its later lines wait until these are run.
    std::optional<MessageFilter> filter;

    void answer(std::string_view key, const Value& value);
    bool is_behind() const { return socket.unsent_bytes() > most_unread_bytes / 16; }
    void hear(std::span<const Envelope> log);
  };

  void take_line(Caller& caller, const std::string& line, const Bus& bus);
  void obey(Caller& caller, const Value& command, const Bus& bus);

  std::optional<ListeningSocket> socket_;
  std::list<Caller> callers_;
  std::vector<Input> inputs_;
  bool is_paused_;
  bool wants_to_quit_ = false;
};

}  // namespace zombs
