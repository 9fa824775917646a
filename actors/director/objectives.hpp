#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// Progress along a level's chain of objectives.
struct Objectives {
  std::uint32_t current = 0;
  /// For each objective, the message that met it. A deed that is done early counts when its turn
  /// comes, because a key cannot be taken twice.
  std::vector<MessageId> met_by;
  ZOMBS_FIELDS(current, met_by)

  void begin(const Context& context);
  bool are_all_met() const { return !met_by.empty() && current == met_by.size(); }

  void note_deed(Deed deed, Vec3 position, const Context& context);
  void note_where_players_are(const Context& context);

  /// Moves past the next objective that is met, if one is, and returns its index.
  std::optional<std::uint32_t> advance(const Context& context);

private:
  /// One past the last objective that can be met now: those up to the first that is not optional.
  std::uint32_t end_of_open(const Context& context) const;
  void announce(const Context& context) const;
};

}  // namespace zombs
