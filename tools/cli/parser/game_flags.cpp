#include "tools/cli/commands/game_commands.hpp"
#include "tools/cli/files/inputs.hpp"
#include "tools/cli/parser/command_list.hpp"
#include "tools/cli/parser/config_flag.hpp"

namespace zombs::cli {
namespace {

CLI::Option* add_secret_file(CommandList& list, CLI::App& command, const std::string& flag,
                             std::string& secret, const std::string& help) {
  return list.reads(add_text(command, flag, "FILE", help, [&secret](const std::string& file) {
    secret = read_password_file(file);
  }));
}

void add_worker_flags(CommandList& list, CLI::App& command, bus::WorkerPoolOptions& workers) {
  constexpr std::int64_t an_hour_ms = 3'600'000;
  CLI::Option* count =
      add_number(command, "--workers", workers.count, 0, bus::WorkerPoolOptions::max_count,
                 "Wait for so many 'zombs worker' nodes, which host the zombies");
  add_number(command, "--worker-port", workers.port, 0, std::numeric_limits<std::uint16_t>::max(),
             "The TCP port that they join at (0, which picks a free one)")
      ->needs(count);
  add_text(command, "--worker-bind", "ADDRESS", workers.bind, "Where that port listens (127.0.0.1)")
      ->needs(count);
  add_secret_file(list, command, "--worker-secret-file", workers.secret,
                  "Admit only workers that have the secret in this file")
      ->needs(count);
  add_number(command, "--worker-timeout", workers.timeout_ms, 1, an_hour_ms,
             "Milliseconds after which a silent worker's zombies go on elsewhere (2000)")
      ->needs(count);
}

void add_game_flags(CommandList& list, CLI::App& command, app::GameOptions& game) {
  list.reads(add_text(command, "LEVEL", "", game.level,
                      "A level file, a shipped name such as story/1, or a save to go on from"),
             add_level_input)
      ->required();
  list.add_mods(command);
  add_choice<Difficulty>(command, "--difficulty", game.difficulty, "easy, normal or hard (normal)");
  add_number(command, "--seed", game.seed, 0, largest_number, "The seed of all chance (1)");
  add_number(command, "--ticks", game.ticks, 1, largest_tick,
             "Stop after this many ticks, of 60 to the second");
  list.add_threads(command);
  add_number(command, "--bots", game.bots, 0, StartGame::max_bots, "Players that bots play");
  add_number(command, "--zombies", game.zombies, 0, StartGame::max_zombies,
             "This many more zombies, hunting from tick 1");
  add_choice<Skill>(
      command, "--skill", game.skill,
      "Of the bots: easy, normal, hard, or meek, which never fights or sprints (normal)");
  add_switch(command, "--teams", game.teams, "Play a match as red against blue");
  add_number(command, "--score-limit", game.score_limit, 1, 1'000'000,
             "The score that ends a match");
  list.writes(command, add_text(command, "--record", "FILE", game.record, "Record every message"),
              FileKind::recording);
  command.add_flag_callback(
      "--no-auto-record", [&game] { game.records_itself = false; }, "Keep no automatic recording");
  list.reads(add_text(command, "--script", "FILE", game.script, "Send what a scenario file sends"),
             add_scenario_inputs);
  CLI::Option* listen = list.writes(command,
                                    add_text(command, "--listen", "PATH", game.listen.socket,
                                             "Make a socket here, for 'zombs inject'"),
                                    FileKind::socket);
  add_switch(command, "--paused", game.listen.paused, "Wait for 'zombs inject' to step or resume")
      ->needs(listen);
  add_worker_flags(list, command, game.workers);
}

void add_watching_flags(CommandList& list, CLI::App& command, bool& autopilot,
                        render::WindowOptions& window, std::filesystem::path& screenshot) {
  add_switch(command, "--autopilot", autopilot, "Watch a bot play");
  list.add_window_flags(command, window);
  list.needs_window(
      list.writes(command,
                  add_text(command, "--screenshot", "FILE", screenshot,
                           "Save the last frame as a PNG; with no display it is drawn offscreen"),
                  FileKind::screenshot));
}

void add_save_flag(CommandList& list, CLI::App& command, app::GameOptions& game) {
  list.writes(command,
              add_text(command, "--save", "FILE", game.save, "Save the game there when it stops"),
              FileKind::save);
}

void add_password_flags(CommandList& list, CLI::App& command, std::string& password,
                        const std::string& help) {
  CLI::Option* typed = add_text(command, "--password", "TEXT", password, help);
  add_secret_file(list, command, "--password-file", password,
                  "Read the password from this file, which keeps it out of the list of processes")
      ->excludes(typed);
}

void add_sim(CommandList& list) {
  auto& sim = list.new_options<SimOptions>();
  CLI::App& command = list.add(list.root(), "sim", "Play a level with bots and no window", sim);
  add_game_flags(list, command, sim.game);
  add_save_flag(list, command, sim.game);
}

void add_play(CommandList& list) {
  auto& play = list.new_options<PlayOptions>();
  CLI::App& command = list.add_windowed(list.root(), "play", "Play a level in a window", play);
  add_game_flags(list, command, play.game);
  add_save_flag(list, command, play.game);
  add_watching_flags(list, command, play.autopilot, play.window, play.screenshot);
  CLI::Option* frames =
      add_text(command, "--frames", "FOLDER", play.frames.folder,
               "Open no window, and save a series of PNGs in this new or empty folder");
  add_number(command, "--frames-from", play.frames.from_tick, 1, largest_tick,
             "The tick of the first of them (1)")
      ->needs(frames);
  add_number(command, "--frames-every", play.frames.every_ticks, 1, 3600,
             "Ticks from one to the next (6)")
      ->needs(frames);
}

void add_serve(CommandList& list) {
  auto& serve = list.new_options<app::ServeOptions>();
  CLI::App& command =
      list.add(list.root(), "serve", "Host a game for others, with no window", serve);
  add_game_flags(list, command, serve.game);
  command.get_option("LEVEL")->required(false);
  add_config_flag(list, command, serve);
  add_number(
      command, "--port", serve.port, 0, std::numeric_limits<std::uint16_t>::max(),
      "The UDP port, or 0 for any that is free (" + std::to_string(network::default_port) + ")");
  add_text(command, "--bind", "ADDRESS", serve.bind,
           "Where it listens (0.0.0.0, which is everywhere)");
  add_password_flags(list, command, serve.password, "Let in only those who give this");
  add_switch(command, "--repeat", serve.repeats,
             "Begin again when the game is over, and do not exit");
}

void add_join(CommandList& list) {
  auto& join = list.new_options<JoinOptions>();
  app::ClientOptions& client = join.client;
  CLI::App& command = list.add(list.root(), "join", "Play in a game that somebody hosts", join);
  add_text(command, "HOST", "", client.connection.address, "The server, as HOST or HOST:PORT")
      ->required();
  add_text(command, "--name", "TEXT", client.connection.name, "What the others see (Player)");
  add_password_flags(list, command, client.connection.password, "The server's, if it has one");
  add_choice<Team>(command, "--team", client.connection.team,
                   "red or blue (the one that has fewer people)");
  add_number(command, "--ticks", client.ticks, 1, largest_tick, "Leave after this many ticks");
  add_watching_flags(list, command, client.autopilot, join.window, join.screenshot);
  add_choice<Skill>(command, "--skill", client.skill, "Of the autopilot (normal)");
  list.add_mods_for_art(command);

  auto& find = list.new_options<FindOptions>();
  add_text(list.add(list.root(), "find", "List the games that are hosted nearby", find), "HOST", "",
           find.address, "Whom to ask, as HOST or HOST:PORT (all on the local network)");
}

void add_worker(CommandList& list) {
  auto& worker = list.new_options<WorkerOptions>();
  CLI::App& command =
      list.add(list.root(), "worker", "Host zombies for a game that has --workers", worker);
  add_text(command, "HOST_AND_PORT", "", worker.game,
           "The game's machine and its --worker-port, as HOST:PORT")
      ->required();
  add_secret_file(list, command, "--secret-file", worker.secret,
                  "Work only for a game that has the secret in this file");
  list.add_threads(command);
}

void add_bench(CommandList& list) {
  auto& bench = list.new_options<BenchOptions>();
  CLI::App& command = list.add(list.root(), "bench", "Measure speed", bench);
  add_choice<Benchmark>(command, "NAME", bench.benchmark, "What to measure")->required();
  add_text(command, "--grids", "FOLDER", bench.grids,
           "Of Moving AI maps and queries, for path (../shared/data/grids)");
  list.add_mods(command);
  list.add_threads(command);
}

}  // namespace

void add_game_commands(CommandList& list) {
  auto& title = list.new_options<render::WindowOptions>();
  list.add_window_flags(list.root(), title);
  list.needs_window(list.add_mods(list.root()));
  list.choose_windowed(title);
  add_play(list);
  add_sim(list);
  list.add(list.root(), "saves", "List the saved games", list.new_options<SavesOptions>());
  add_serve(list);
  add_join(list);
  add_worker(list);
  add_bench(list);
}

}  // namespace zombs::cli
