#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <optional>
#include <string>

#include "tools/saves/save_folder.hpp"

namespace zombs {

class Bus;

/// Saves a game at its checkpoints and when it is asked to. The game waits only for a keyframe to
/// be copied: another thread packs and writes it.
class Saver {
public:
  struct Report {
    bool is_automatic = false;
    std::string fault;  ///< Empty if it is saved.
  };

  Saver(SaveFolder folder, std::int64_t playthrough)
      : folder_(std::move(folder)), playthrough_(playthrough) {}

  // For the simulation's thread.

  /// After each tick.
  void follow(const Bus& bus);
  /// In a pause.
  void look_in(const Bus& bus);
  /// Once the game has stopped: waits until all that was due is written.
  void finish(const Bus& bus);

  // For any thread.

  /// For the saves from now on.
  void note(const SeenFloor& seen);
  void ask() { is_asked_ = true; }
  /// Of the last save to have ended, once.
  std::optional<Report> take_report();

private:
  void write(const Setting& setting, const Keyframe& keyframe, bool is_automatic);
  SeenFloor last_seen();
  void report(Report report);

  SaveFolder folder_;
  std::int64_t playthrough_;
  std::atomic<bool> is_asked_ = false;
  bool is_due_ = false;
  std::mutex mutex_;
  SeenFloor seen_;
  std::optional<Report> report_;
  std::future<void> writing_;  ///< Last, so that it is waited for before the rest goes.
};

}  // namespace zombs
