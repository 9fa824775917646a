#pragma once

#include <optional>

#include "actors/app/game_plan.hpp"
#include "actors/app/remote_game.hpp"
#include "actors/app/replayer.hpp"
#include "messages/system/interrupt.hpp"
#include "render/frame_loop.hpp"
#include "render/render_actor.hpp"
#include "render/ui/title/title_screen.hpp"
#include "render/window_options.hpp"

namespace zombs::render {

/// A local game that is ready to be played.
struct LaunchOptions {
  app::GameOptions game;
  app::GamePlan plan;
  bool autopilot = false;
  app::FinalSave save;
  std::filesystem::path screenshot;  ///< Of its end.
  FrameSeries frames;
  std::shared_ptr<bus::WorkerPool> workers;
};

/// How a recording is to be watched.
struct WatchOptions {
  std::optional<Ticks> tick;         ///< To open at, paused.
  Address inspected;                 ///< An actor to open the inspector on.
  std::filesystem::path screenshot;  ///< Of that tick, in place of a window.
  std::filesystem::path record;      ///< For every message, once control is taken.
};

struct MainLoopOptions {
  WindowOptions window;
  remote::ListenOptions listen;
  unsigned threads = 1;
  bool prints_json = false;
  bool is_offscreen = false;
};

/// All that happens in one window: the title screen, and the games between visits to it. Each game
/// is shown by a `FrameLoop`. All of it throws BadInput.
class MainLoop {
public:
  MainLoop(const MainLoopOptions& options, const app::DataFolder& data);

  // Each of these returns when the window is to close.
  void begin_at_title();
  void play(LaunchOptions launch);
  /// The viewer may take control, and play on from where the recording stands.
  void watch(storage::Recording& recording, const WatchOptions& options);
  /// `report` is called as the client leaves, unless that is for another game.
  void join(const app::ClientOptions& options, const std::filesystem::path& screenshot,
            const std::function<void(const app::RemoteGame&)>& report);

private:
  /// How the person left a game.
  struct Exit {
    bool plays_again = false;
    std::optional<ui::GameChoice> next;
  };

  /// Plays that game if there is one, and all that are chosen after it.
  void go_on_to(std::optional<ui::GameChoice> next, const LaunchOptions* first = nullptr);
  ui::TitleChoice visit_title(const ui::TitleVisit& visit);
  /// Logs every fault, and opens the title with the first. Returns the game that is chosen there.
  std::optional<ui::GameChoice> show_trouble(ui::TitlePage page, const BadInput& error);
  /// Runs the frames, and the visits to the title that lead back to them. None if the game ends by
  /// itself.
  std::optional<Exit> run(FrameLoop& frames, const std::function<bool()>& goes_on = {});

  // Each returns the game to follow.
  std::optional<ui::GameChoice> play_chosen(const ui::GameChoice& choice,
                                            const LaunchOptions* first);
  std::optional<ui::GameChoice> play_local(LaunchOptions& launch);
  std::optional<ui::GameChoice> play_with_others(const ui::GameChoice& choice);
  std::optional<ui::GameChoice> play_remote(app::RemoteGame& game, bool spectate,
                                            const std::filesystem::path& screenshot);

  bool can_save(const LaunchOptions& launch) const;
  Exit play_once(LaunchOptions& launch, RenderActor& render);
  static std::vector<ui::NearbyGame> search_nearby();
  static void save_screenshot(RenderActor& render, const std::filesystem::path& file);
  /// For a game whose display is lost. It throws unless no screenshot was asked for.
  static void refuse_screenshot(const std::filesystem::path& file);

  const app::DataFolder& data_;
  bool prints_json_;
  remote::ScriptSocket script_socket_;
  system::ShutdownStep socket_shutdown_{[this] { script_socket_.close(); }};
  RenderOptions render_options_;
  window::Display display_;
  ui::TitleScreen title_;
  bus::Runtime runtime_;
  std::uint64_t games_played_ = 0;
  std::shared_ptr<recorder::PendingReport> pending_report_ =
      std::make_shared<recorder::PendingReport>();
};

}  // namespace zombs::render
