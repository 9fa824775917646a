#pragma once

#include <map>
#include <vector>

#include "messages/rules/rules.hpp"
#include "render/scene/models/impostors.hpp"
#include "render/scene/models/player_puppet.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/sight.hpp"

namespace zombs {

/// The model that plays a zombie or a survivor. Which of the walkers' follows from its id.
std::string_view model_for(const Character& character, const WorldSnapshot& world);

/// Animates players, survivors and zombies from what the snapshots say they are doing.
class Cast {
public:
  Cast(ModelBatches& batches, Impostors& impostors, const Rules& rules, Mode mode);

  void notice(const Envelope& event);
  /// `viewer_gaze` may be ahead of the snapshot's.
  void advance(const Timeline& timeline, const Gaze& viewer_gaze, float seconds);
  void show(const Timeline& timeline, const Sight& sight, bool with_viewer, Sprites& sprites);
  void forget();

private:
  struct Role {
    ModelId model;
    Repertoire clips;
  };

  /// The most that a member of a crowd is drawn with.
  enum class Detail : std::uint8_t { finest, mesh, card };

  struct Member {
    CharacterId id;
    const Role* role = nullptr;
    Gaze gaze;
    Tumble tumble;
    Stance stance;
    bool is_alive = true;
    float size = 1;
    Vec3 tint{1};
    float speed = 0;  ///< Smoothed, along the floor.
    Playhead body;    ///< Of all but a player, who has a puppet.
    Detail detail = Detail::card;
  };

  struct Sighting {
    float distance;
    std::uint32_t index;  ///< Into the members.
  };

  /// Loads its model the first time.
  const Role& role_of(std::string_view model);
  Member join(const Character& character, const Gaze& gaze, const WorldSnapshot& world);
  void animate(Member& member, const Character& character, const Timeline& timeline, Vec3 travel,
               float seconds);
  float glow_of(const Character& character, const Timeline& timeline) const;
  void find_in_sight(const Timeline& timeline, const Sight& sight);
  Detail detail_at(std::size_t rank, Detail before) const;
  void show_body(const Member& member, Appearance appearance);
  void show_player(const Member& member, const Timeline& timeline, float distance) const;

  ModelBatches& batches_;
  Impostors& impostors_;
  const Rules& rules_;
  bool has_troopers_;
  float zombie_glow_;  ///< Lifts a horde out of the dark.
  std::map<ModelId, Role> roles_;
  std::map<CharacterId, PlayerPuppet> puppets_;
  std::vector<Member> members_;  ///< One for each of the snapshot's characters.
  std::vector<Member> earlier_members_;
  std::vector<Sighting> in_sight_;  ///< From near to far.
};

}  // namespace zombs
