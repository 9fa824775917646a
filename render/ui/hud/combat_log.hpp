#pragma once

#include <deque>
#include <optional>

#include "messages/envelope.hpp"

namespace zombs::render::ui {

/// One character hurting another.
struct Blow {
  Ticks tick = 0;
  CharacterId by;
  CharacterId victim;
  bool head = false;
};

/// A blow that the viewer took from somebody.
struct Wound {
  Ticks tick = 0;
  Vec3 source{};  ///< Where the attacker stood.
};

/// The latest blows, as far as they matter to the viewer. The HUD fades each by its age.
class CombatLog {
public:
  void on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer);

  const std::optional<Blow>& own_hit() const { return own_hit_; }
  const std::optional<Blow>& own_kill() const { return own_kill_; }
  const std::optional<Blow>& own_death() const { return own_death_; }
  /// Oldest first, as are `deaths`, which are those of any player.
  const std::deque<Wound>& wounds() const { return wounds_; }
  const std::deque<Blow>& deaths() const { return deaths_; }

private:
  Blow blow_of(const Envelope& event, CharacterId by) const;

  std::optional<Blow> own_hit_;
  std::optional<Blow> own_kill_;
  std::optional<Blow> own_death_;
  std::deque<Wound> wounds_;
  std::deque<Blow> deaths_;
  /// Kept because `Hit` says which part was struck, and only a later event names the attacker.
  std::deque<Blow> head_hits_;
};

}  // namespace zombs::render::ui
