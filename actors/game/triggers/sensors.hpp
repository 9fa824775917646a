#pragma once

#include <vector>

#include "actors/game/triggers/things.hpp"

namespace zombs::game::triggers {

/// Finds in each snapshot who is in the level's regions and what the players see, and reports the
/// changes.
struct Sensors {
  /// Once so many are in the regions, the later regions count as empty.
  static constexpr std::size_t most_inside = 100'000;

  struct Contact {
    std::uint32_t index = 0;  ///< Of a region, or of a sight.
    CharacterId who;
    ZOMBS_FIELDS(index, who)

    bool operator<(const Contact& other) const {
      return index != other.index ? index < other.index : who < other.who;
    }
  };

  // Both are sorted.
  std::vector<Contact> inside;
  std::vector<Contact> in_view;
  ZOMBS_FIELDS(inside, in_view)

  void check_regions(const levels::TriggerSet& set, const Things& things,
                     const bus::Context& context);
  void check_sights(const levels::TriggerSet& set, const Things& things,
                    const bus::Context& context);
};

}  // namespace zombs::game::triggers
