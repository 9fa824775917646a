#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "messages/types/story.hpp"

namespace zombs::app {

/// The file of `serve --config`. Each key but `levels` stands for the flag of the same name, which
/// has its default and its range. docs/players/hosting.md is the reference.
struct ServerConfig {
  std::vector<std::string> levels;  ///< The rotation.
  std::vector<std::string> mods;    ///< Each is a `--mod`.
  std::optional<bool> repeat;
  std::optional<std::uint16_t> port;
  std::optional<std::string> bind;
  std::optional<std::string> password_file;
  std::optional<Difficulty> difficulty;
  std::optional<std::uint64_t> seed;
  std::optional<Ticks> ticks;
  std::optional<std::uint32_t> threads;
  std::optional<std::uint32_t> bots;
  std::optional<std::uint32_t> zombies;
  std::optional<Skill> skill;
  std::optional<bool> teams;
  std::optional<std::uint32_t> score_limit;
  std::optional<std::string> record;
  std::optional<bool> no_auto_record;
  std::optional<std::string> script;
  std::optional<std::string> listen;
  std::optional<bool> paused;
  std::optional<std::uint32_t> workers;
  std::optional<std::uint16_t> worker_port;
  std::optional<std::string> worker_bind;
  std::optional<std::string> worker_secret_file;
  std::optional<std::uint32_t> worker_timeout;
  ZOMBS_FIELDS(levels, mods, repeat, port, bind, password_file, difficulty, seed, ticks, threads,
               bots, zombies, skill, teams, score_limit, record, no_auto_record, script, listen,
               paused, workers, worker_port, worker_bind, worker_secret_file, worker_timeout)
  ZOMBS_OPTIONAL(levels, mods, repeat, port, bind, password_file, difficulty, seed, ticks, threads,
                 bots, zombies, skill, teams, score_limit, record, no_auto_record, script, listen,
                 paused, workers, worker_port, worker_bind, worker_secret_file, worker_timeout)
};

}  // namespace zombs::app
