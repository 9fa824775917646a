#pragma once

#include <optional>
#include <string>

#include "actors/game/triggers/progress.hpp"

namespace zombs::game::triggers {

/// Fires a floor's triggers and makes their sends. It lasts for the handling of one message.
class Firing {
public:
  /// Nothing is sent before `held_until`, and delays count from then at the earliest.
  Firing(const levels::TriggerSet& set, Progress& progress, const Things& things,
         std::optional<Ticks> held_until, const bus::Context& context)
      : set_(set),
        progress_(progress),
        things_(things),
        held_until_(held_until),
        context_(context) {}

  /// Fires the triggers that wait for this message.
  void match(const Envelope& message);
  void send_what_is_due();

private:
  using WaitingSend = Progress::WaitingSend;

  Progress::TriggerState& state_of(std::uint32_t trigger);
  bool is_armed(std::uint32_t index) const;
  void fire(std::uint32_t index, SeenMessage& message);
  void begin_sends(std::uint32_t index, levels::Trigger::Range sends, SeenMessage& message);
  void send(WaitingSend due);
  void keep_waiting(WaitingSend waiting);
  void stop(std::uint32_t index, const std::string& reason);

  const levels::TriggerSet& set_;
  Progress& progress_;
  const Things& things_;
  std::optional<Ticks> held_until_;
  const bus::Context& context_;
};

}  // namespace zombs::game::triggers
