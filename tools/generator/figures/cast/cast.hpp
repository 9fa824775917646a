#pragma once

#include "tools/generator/figures/figure.hpp"

namespace zombs::figures {

/// A zombie in a hospital gown.
Figure walker();
Form walker_head();
std::vector<Motion> walker_motions();

/// A man who has woken after a car crash.
Figure player();
Form player_head();
std::vector<Rider> player_layers(const Skeleton& skeleton);
std::vector<Motion> player_motions();

/// A starved zombie that runs on all fours.
Figure crawler();
Form crawler_head();
Paint crawler_skin(const Spot& spot);
std::vector<Motion> crawler_motions();

/// A player in the arenas.
Figure trooper();
std::vector<Motion> trooper_motions();
/// Sleeves, gloves, and the armour below the elbow.
std::vector<Piece> trooper_arms();

/// The trooper's rifle and arms, as he sees them.
Figure view_laser();

std::vector<Piece> laser_rifle();
Piece rifle_heat_sink();
/// Both hands on the rifle's grips.
Pose rifle_hold();

Form steel_pipe();
Form surgical_laser();

}  // namespace zombs::figures
