#pragma once

// How each tick's snapshot is made, and what the spatial index can be asked about it.

#include <memory>
#include <vector>

#include "messages/snapshot/snapshot.hpp"
#include "messages/types/declare.hpp"

namespace zombs {

/// The next snapshot, which still lacks its index. A message hands it over: the sender lets go of
/// it, so the receiver may complete it in place, without a copy.
using SnapshotDraft = std::shared_ptr<WorldSnapshot>;

struct StartSpatialIndex {
  ZOMBS_MESSAGE(StartSpatialIndex, "Begin to publish snapshots, and start their maker.")
};

struct StartWorldState {
  ZOMBS_MESSAGE(StartWorldState, "Begin to fold events into snapshots.")
};

struct FoldEvents {
  ZOMBS_MESSAGE(FoldEvents, "The tick has no more events, so finish the next snapshot's draft.")
};

struct EventsFolded {
  SnapshotDraft draft;
  ZOMBS_MESSAGE(EventsFolded, "The next snapshot without its index, which logs leave out.", draft)
};

struct PublishSnapshot {
  SnapshotDraft draft;
  ZOMBS_MESSAGE(PublishSnapshot, "Index the draft, which logs leave out, and publish it.", draft)
  ZOMBS_OPTIONAL(draft)
};

struct SnapshotPublished {
  Shared<WorldSnapshot> snapshot;
  ZOMBS_MESSAGE(SnapshotPublished, "The world at the tick's end, which logs leave out.", snapshot)
};

struct FindNearby {
  Vec3 position{};
  float radius = 0;
  ZOMBS_MESSAGE(FindNearby,
                "Find those whose feet were within the radius when the last tick ended.", position,
                radius)
};

struct NearbyFound {
  std::vector<CharacterId> actors;
  ZOMBS_MESSAGE(NearbyFound, "The living players, survivors and zombies there, nearest first.",
                actors)
};

}  // namespace zombs
