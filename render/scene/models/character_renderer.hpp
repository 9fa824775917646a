#pragma once

#include <map>
#include <optional>
#include <vector>

#include "messages/rules/rules.hpp"
#include "render/scene/models/drawn_body.hpp"
#include "render/scene/models/impostors.hpp"
#include "render/scene/models/pile_map.hpp"
#include "render/scene/models/player_animator.hpp"
#include "render/scene/models/rigs.hpp"
#include "render/scene/models/spin.hpp"
#include "render/scene/sprites/sprites.hpp"
#include "render/scene/view/visibility.hpp"

namespace zombs::render::scene {

/// How the viewer's own player is drawn. The torch does not light the one who bears it.
enum class OwnBody : std::uint8_t { hidden, bears_torch, lit };

/// Animates players, survivors and zombies from what the snapshots say they are doing.
class CharacterRenderer {
public:
  CharacterRenderer(ModelBatches& batches, Impostors& impostors, const Rules& rules, Mode mode);

  void on_event(const Envelope& event);
  /// `viewer_gaze` may be ahead of the snapshot's.
  void advance(const Timeline& timeline, const Gaze& viewer_gaze, float seconds);
  void show(const Timeline& timeline, const Visibility& visibility, OwnBody own_body,
            Sprites& sprites);
  void forget();

  /// Without gore every body is drawn whole, though it moves as its wounds make it.
  void show_gore(bool wanted) { has_gore_ = wanted; }
  /// Nothing if there is no such zombie.
  std::optional<DrawnBody> drawn_body(CharacterId zombie) const;

private:
  /// The highest level of detail that a character is drawn with.
  enum class Detail : std::uint8_t { finest, mesh, card };

  struct Instance {
    CharacterId id;
    const Rig* rig = nullptr;
    Gaze gaze;
    Tumble tumble;
    Spin spin;
    PileLean lean;
    PilePlace pile;
    Stance stance;
    bool is_alive = true;
    float size = 1;
    Vec3 tint{1};
    float speed = 0;  ///< Smoothed, along the floor.
    float quirk = 0;
    float dissolved = 0;  ///< From 0 to 1, as it makes way for the view.
    std::optional<Ticks> stunned_at;
    Playhead body;  ///< Not used for a player, who has a PlayerAnimator.
    WoundAnimator wounds;
    Detail detail = Detail::card;
  };

  struct Sighting {
    float distance;
    std::uint32_t index;  ///< Into `instances_`.
  };

  const Rig& rig_of(const Character& character, const WorldSnapshot& world);
  Instance make_instance(const Character& character, const Gaze& gaze, const WorldSnapshot& world);
  void place(Instance& instance, const Character& character, const Timeline& timeline,
             float seconds);
  void animate(Instance& instance, const Character& character, const Timeline& timeline,
               Vec3 travel, float seconds);
  float glow_of(const Character& character, const Timeline& timeline) const;
  void find_in_sight(const Timeline& timeline, const Visibility& visibility);
  Detail detail_at(std::size_t rank, float distance, Detail before) const;
  glm::mat4 placement_of(const Instance& instance) const;
  void show_body(const Instance& instance, Appearance appearance);
  void show_player(const Instance& instance, const Timeline& timeline, float distance,
                   OwnBody own_body) const;

  ModelBatches& batches_;
  Impostors& impostors_;
  const Rules& rules_;
  bool has_troopers_;
  bool has_gore_ = true;
  float zombie_glow_;  ///< Keeps a horde visible in the dark.
  Rigs rigs_{batches_, rules_};
  StagedClips staged_clips_;
  PileMap piles_;
  float hemmed_in_ = 0;        ///< From 0 to 1, while the viewer is held or zombies hide him.
  float unshown_seconds_ = 1;  ///< Since the last frame that was drawn.
  std::map<CharacterId, PlayerAnimator> animators_;
  std::vector<Instance> instances_;  ///< One for each of the snapshot's characters.
  std::vector<Instance> earlier_instances_;
  std::vector<Sighting> in_sight_;  ///< From near to far.
};

}  // namespace zombs::render::scene
