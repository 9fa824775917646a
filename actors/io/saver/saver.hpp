#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <string>

#include "actors/io/saver/save_folder.hpp"

namespace zombs {

class Bus;

/// Saves a game at its checkpoints and when it is asked to. The game waits only for a keyframe to
/// be copied: another thread packs and writes it.
///
/// An automatic save may catch the player when he is as good as dead. So it is on trial at first:
/// it outdates no other until he has lived on for a while, and it is withdrawn if he dies sooner.
class Saver {
public:
  static constexpr Ticks trial_ticks = 10 * ticks_per_second;

  struct Report {
    bool is_automatic = false;
    std::string fault;  ///< Empty if it is saved.
  };

  Saver(SaveFolder folder, std::int64_t playthrough)
      : folder_(std::move(folder)), lock_(folder_.path(), playthrough) {}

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
  /// Has the other thread do it, after all that it was given before.
  void queue(std::function<void()> work);
  void judge_trials(const Bus& bus);
  /// Returns the file, which is empty if it could not be written.
  std::filesystem::path write(const Setting& setting, const Keyframe& keyframe, bool is_automatic);
  SeenFloor last_seen();
  void report(Report report);

  SaveFolder folder_;
  PlaythroughLock lock_;
  std::atomic<bool> is_asked_ = false;
  Ticks first_tick_ = 0;
  bool is_due_ = false;
  bool was_withdrawn_ = false;    ///< The last automatic save, so a retry has to make up for it.
  std::deque<Ticks> trials_end_;  ///< For each save on trial, oldest first.
  std::deque<std::filesystem::path> on_trial_;  ///< Their files. Only the other thread uses this.
  std::mutex mutex_;
  SeenFloor seen_;
  std::optional<Report> report_;
  std::future<void> writing_;  ///< Last, so that it is waited for before the rest goes.
};

}  // namespace zombs
