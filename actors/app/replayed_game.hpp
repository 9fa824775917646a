#pragma once

#include "actors/app/game_source.hpp"
#include "actors/app/replayer.hpp"

namespace zombs::app {

/// A recording as it is watched. It is never over, since the viewer can go back.
class ReplayedGame final : public GameSource {
public:
  ReplayedGame(bus::Runtime& runtime, Replayer& replayer)
      : replayer_(replayer), services_(runtime) {}

  bus::Services& services() override { return services_; }
  const bus::Bus* simulation() const override { return &replayer_.bus(); }
  bool is_over() const override { return false; }
  void advance(bus::Outbox& out) override;
  /// The history gets what was recorded, and nothing of the services that show it now.
  void keep_in(bus::History& history) override { history_ = &history; }
  void seek(Ticks tick, bus::Outbox& out) override;

private:
  void remember_tick();
  void remember_second_lane();

  Replayer& replayer_;
  bus::Services services_;
  bus::History* history_ = nullptr;
  MessageId last_id_ = 0;
  bool has_ended_ = false;
  bool has_diverged_ = false;
};

}  // namespace zombs::app
