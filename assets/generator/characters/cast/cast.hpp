#pragma once

#include "assets/generator/characters/character.hpp"

namespace zombs::characters {

/// Every character that the game ships.
std::vector<Character> whole_cast();

/// How much hanging hair a level has.
struct Locks {
  int count = 0;
  int segments = 0;
};

/// The usual levels of detail, with the finest on a skin of this size.
std::vector<Detail> three_levels(int skin_size, Locks near = {}, Locks middling = {},
                                 Locks far = {});

/// A zombie in a hospital gown.
Character walker();
/// One in a white coat.
Character walker_doctor();
/// One in scrubs, still masked.
Character walker_surgeon();
/// A stout one in a checked shirt.
Character walker_visitor();

/// A starved zombie that runs on all fours.
Character crawler();
Form crawler_head();
Paint crawler_skin(const Spot& spot);
std::vector<Motion> crawler_motions();

/// A gaunt zombie with long white hair, whose jaw has torn loose.
Character screamer();
std::vector<Motion> screamer_motions();

/// A huge orderly with bandaged eyes.
Character brute();
std::vector<Motion> brute_motions();

/// A patient who did not get up again. Levels place him as furniture.
Character corpse();

Character nurse();
Character porter();
Character wife();
/// `waiting` is what the arms do while nothing happens.
std::vector<Motion> survivor_motions(const Pose& waiting);

/// A man who has woken after a car crash.
Character player();
Form player_head();
inline constexpr glm::vec3 player_complexion{0.38, 0.22, 0.155};
std::vector<Rider> player_layers(const Skeleton& skeleton);
/// The walk, run and sprint of the living, on top of how one of them carries himself.
std::vector<Motion> strides(const Pose& carriage);
Pose player_stand();
/// Over the right shoulder and down across the body, landing at 0.35.
Motion player_melee();
std::vector<Motion> player_motions();
/// What he does with the things that a trooper never holds.
std::vector<Motion> handling_motions();
std::vector<Form> player_gear();

/// A player in the arenas.
Character trooper();
std::vector<Motion> trooper_motions();
/// Sleeves, gloves, and the armour below the elbow.
std::vector<Piece> trooper_arms();

/// The trooper's rifle and arms, as he sees them.
Character view_laser();

std::vector<Piece> laser_rifle();
Piece rifle_heat_sink();
/// Both hands on the rifle's grips.
Pose rifle_hold();

}  // namespace zombs::characters
