#pragma once

// A trigger has no position. This works out where it belongs on the plan, from what it refers to.

#include <optional>
#include <string>
#include <vector>

#include "levels/editing/level_draft.hpp"

namespace zombs::editing {

/// A thing or a place that a trigger watches, or that one of its sends is about.
struct TriggerLink {
  Vec3 place{};
  std::optional<EntityRef> thing;  ///< None for a bare position, or for what a trigger spawns.
  std::string type;                ///< Of the message.
  bool is_watched = false;
};

struct TriggerSite {
  std::vector<TriggerLink> links;  ///< What it watches comes first.
  int rank = 0;                    ///< How many earlier triggers have the same anchor.

  std::optional<Vec3> anchor() const {
    return links.empty() ? std::nullopt : std::optional(links.front().place);
  }
};

/// One for each of the draft's triggers, which may have faults.
std::vector<TriggerSite> trigger_sites_in(const LevelDraft& draft);

/// Such as "RegionEntered @ward → ReleaseDoor, PlaySound".
std::string summary_of(const Entity& trigger);

}  // namespace zombs::editing
