#pragma once

#include <optional>

#include "messages/values/address.hpp"
#include "messages/values/values.hpp"

namespace zombs::game::zombie {

/// From when a zombie or a corpse is thrown, until it has got up or come to rest.
struct Flight {
  // What threw it, which is to blame for the fall.
  MessageId cause = no_cause;
  CharacterId by;
  std::optional<WeaponKind> with;

  bool is_under_way = false;
  Axis own_up = Axis::plus_y;  ///< What it gets back when a gravity bomb lets go of it.
  Ticks pulled_until = 0;      ///< 0 unless a gravity bomb has it.
  ZOMBS_FIELDS(cause, by, with, is_under_way, own_up, pulled_until)

  bool is_pulled() const { return pulled_until != 0; }
};

}  // namespace zombs::game::zombie
