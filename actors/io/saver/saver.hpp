#pragma once

#include <deque>

#include "actors/bus/bus.hpp"
#include "actors/bus/service.hpp"
#include "actors/io/saver/save_folder.hpp"

namespace zombs::saver {

/// The actor `saver`. It saves a game at its checkpoints and when it is asked to. The game waits
/// only while the application copies a keyframe: the saver packs and writes it.
///
/// An automatic save may catch the player when they are as good as dead. So it is on trial at
/// first: it outdates no other until they have lived on for a while, and it is withdrawn if they
/// die sooner.
class Saver final : public bus::ServiceOf<Kind::saver, Saver> {
public:
  static constexpr Ticks trial_ticks = 10 * ticks_per_second;

  /// For a game that goes on from where `bus` stands, and whose maps show `seen`.
  Saver(SaveFolder folder, std::int64_t playthrough, const bus::Bus& bus, SeenFloor seen = {});

  std::optional<bus::Interest> interest() const override { return bus::Interest{{Topic::story}}; }
  void observe(const bus::News& news, bus::Outbox& out) override;
  void handle(const Save& command, bus::Outbox& out);
  void handle(const RememberMap& command, bus::Outbox& out);
  void handle(const KeyframeTaken& answer, bus::Outbox& out);

private:
  struct Trial {
    std::filesystem::path file;
    Ticks ends_at = 0;
  };

  void judge_trials(const WorldSnapshot& world);
  void withdraw_trials();
  void write(const bus::Keyframe& keyframe, bool is_automatic, bus::Outbox& out);

  SaveFolder folder_;
  PlaythroughLock lock_;
  bus::Setting setting_;
  bool goes_on_from_save_;
  SeenFloor seen_;
  // The requests for a keyframe that are not answered yet.
  MessageId automatic_request_ = no_cause;
  MessageId manual_request_ = no_cause;
  Ticks due_since_ = 0;         ///< The last tick that called for an automatic save.
  bool was_withdrawn_ = false;  ///< The last automatic save, so a retry has to make up for it.
  std::deque<Trial> trials_;    ///< Oldest first.
};

}  // namespace zombs::saver
