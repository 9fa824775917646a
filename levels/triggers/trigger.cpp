#include "levels/triggers/trigger.hpp"

#include <algorithm>

namespace zombs::levels {

TriggerSet::TriggerSet() : by_type(AllMessages::size), watched(AllMessages::size) {
  for (const MessageType type :
       {type_of<Tick>, type_of<GameStarted>, type_of<FloorEntered>, type_of<ObjectiveMet>}) {
    watched[type].set();
  }
}

const Region* TriggerSet::find_region(std::string_view id) const {
  const auto region = std::ranges::find(regions, id, &Region::id);
  return region != regions.end() ? &*region : nullptr;
}

const TriggerSet& triggers_of(const Level& level) {
  static const TriggerSet none;
  return level.triggers() != nullptr ? *level.triggers() : none;
}

}  // namespace zombs::levels
