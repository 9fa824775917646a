#pragma once

#include <future>
#include <optional>

#include "actors/app/game_plan.hpp"
#include "messages/system/interrupt.hpp"
#include "render/render_actor.hpp"
#include "render/ui/title/title_screen.hpp"
#include "tools/cli/commands/play.hpp"

namespace zombs {

class Connection;
class Mixer;
class Saver;

/// A game that is ready to be played.
struct Booking {
  /// A new one. Throws BadInput.
  Booking(PlayOptions chosen, const DataFolder& data);
  /// One that a person takes over from where `bus` stands.
  Booking(PlayOptions chosen, const Bus& bus);

  PlayOptions options;
  GamePlan plan;
  std::shared_ptr<WorkerPool> workers;
};

/// All that is played in one window, from its opening to its closing.
class Sitting {
public:
  /// Throws BadInput.
  Sitting(const WindowOptions& window, const RemoteOptions& remote, const Invocation& invocation,
          bool offscreen);

  Display& display() { return display_; }
  const RenderOptions& look() const { return look_; }
  Runtime& runtime() { return runtime_; }

  void begin_at_title();
  void begin_with(Booking booking);
  /// Plays that game if there is one, and all that are chosen after it.
  void go_on_to(std::optional<GameChoice> next, const PlayOptions& last = {});

  /// Shows a server's games until it closes or the player leaves, and returns the game that he
  /// chose instead. Throws BadInput if the connection fails.
  std::optional<GameChoice> play_online(Connection& connection, bool spectate,
                                        const std::filesystem::path& screenshot);

  /// For a game whose display is lost. Throws BadInput, unless no screenshot was asked for.
  static void refuse_screenshot(const std::filesystem::path& file);

private:
  /// How a game was left.
  struct Departure {
    bool to_play_again = false;
    std::optional<GameChoice> next;
  };

  /// A game, and all that attends it in the window.
  struct Performance {
    RecordedGame& game;
    RenderActor& render;
    Backstage& backstage;
    Mixer& mixer;
    Saver* saver;  ///< Null unless a person plays.
  };

  Booking book(const GameChoice& choice, const PlayOptions& last) const;
  TitleChoice visit_title(const TitleVisit& visit);
  /// None if the game is to go on.
  std::optional<Departure> departure_for(Wish wish);
  std::optional<GameChoice> meet(const GameChoice& choice);
  std::optional<GameChoice> play_level(Booking& booking);
  std::optional<GameChoice> play_chosen(const GameChoice& choice, const PlayOptions& last);
  Departure play_in_window(const Performance& performance, const PlayOptions& options);
  static void save_screenshot(RenderActor& render, const std::filesystem::path& file);
  static std::vector<NearbyGame> search_nearby();
  void tend_bug_report(bool is_wanted, const RecordedGame& game, RenderActor& render);

  const Invocation& invocation_;
  Remote remote_;
  ShutdownStep remote_shutdown_{[this] { remote_.close(); }};
  RenderOptions look_;
  Display display_;
  TitleScreen title_;
  Runtime runtime_;
  std::uint64_t games_played_ = 0;
  std::future<std::string> bug_report_;  ///< What to tell of the one that is being written.
};

}  // namespace zombs
