#pragma once

#include <vector>

#include "messages/rules.hpp"
#include "render/effects/sprites.hpp"
#include "render/models/model_batches.hpp"
#include "render/models/playhead.hpp"
#include "render/view/sight.hpp"
#include "render/view/timeline.hpp"
#include "render/view/tumble.hpp"

namespace zombs {

/// Animates players and zombies from what the snapshots say they are doing.
class Cast {
public:
  Cast(ModelBatches& batches, const Rules& rules, Mode mode);

  /// `viewer` is the first player's gaze, which may be ahead of the snapshot's.
  void advance(const Timeline& timeline, const Gaze& viewer, float seconds);
  void show(const Timeline& timeline, const Sight& sight, bool with_viewer, Sprites& sprites) const;
  void forget() { members_.clear(); }

private:
  /// A model's clips.
  struct Repertoire {
    Repertoire(ModelBatches& batches, std::string_view name);

    ModelId id;
    const Clip *idle, *walk, *run, *sprint, *jump, *fall, *attack, *melee, *aim, *pain, *death;
  };

  struct Member {
    FigureId id;
    Gaze gaze;
    Tumble tumble;
    Stance stance;
    bool is_alive = true;
    float size = 1;
    Vec3 tint{1};
    Playhead legs;
    Playhead torso;
    float speed = 0;     ///< Smoothed, along the floor.
    float hip_turn = 0;  ///< Radians to the left: the legs point where a player is going.
    float lean = 0;      ///< Radians backwards: the torso follows his aim.
  };

  static Member join(const Figure& figure, const Gaze& gaze);
  const Repertoire& repertoire_of(const Figure& zombie) const {
    return zombie.is_crawler() ? crawler_ : walker_;
  }
  void animate_zombie(Member& member, const Figure& figure, const Timeline& timeline, Vec3 travel,
                      float seconds) const;
  void animate_player(Member& member, const Figure& figure, const Timeline& timeline, Vec3 travel,
                      float seconds) const;
  void show_player(const Member& member, const WorldSnapshot& world, float distance) const;

  ModelBatches& batches_;
  const Rules& rules_;
  bool has_troopers_;  ///< The players wear armour, and always hold a rifle level.
  float zombie_glow_;  ///< Lifts a horde out of the dark.
  Repertoire player_;
  Repertoire walker_;
  Repertoire crawler_;
  std::vector<Member> members_;  ///< One for each of the snapshot's figures.
  std::vector<Member> earlier_members_;
};

}  // namespace zombs
