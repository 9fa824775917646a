#pragma once

// Regions and triggers as a level's file describes them. docs/players/triggers.md is the reference,
// and levels/triggers/ checks them and makes them ready to run.

#include <string>
#include <vector>

#include "levels/geometry/shapes.hpp"
#include "messages/codec/value.hpp"

namespace zombs::levels {

struct RegionPlan {
  std::string id;
  Vec3 position{};  ///< The middle of its floor.
  Vec3 size{3, 3, 3};
  std::string who = "player/*";  ///< Whose coming and going it reports.
  ZOMBS_FIELDS(id, position, size, who)
  ZOMBS_OPTIONAL(size, who)

  Box box() const {
    return Box::around(position + direction_of(level_up) * (size.y / 2), size / 2.0F);
  }
};

struct WhenPlan {
  std::string type;
  std::string from = "*";
  std::string to = "*";
  Value body{Value::Shape::table};  ///< Some fields of that type.
  std::vector<std::string> where;
  float tolerance = 0.001F;
  ZOMBS_FIELDS(type, from, to, body, where, tolerance)
  ZOMBS_OPTIONAL(from, to, body, where, tolerance)
};

struct SendPlan {
  std::string to;  ///< It may be left out if only one actor accepts the type.
  std::string type;
  Value body{Value::Shape::table};
  Ticks delay = 0;                   ///< On top of the trigger's.
  std::vector<std::string> only_if;  ///< Tested when it is due.
  ZOMBS_FIELDS(to, type, body, delay, only_if)
  ZOMBS_OPTIONAL(to, body, delay, only_if)
};

struct TriggerPlan {
  std::string id;  ///< What logs call it.
  WhenPlan when;
  std::vector<std::string> only_if;  ///< Conditions on flags.
  float chance = 1;
  Ticks delay = 0;
  std::uint32_t times = 1;  ///< 0 is without end.
  Ticks cooldown = 0;
  std::vector<SendPlan> send;
  std::vector<std::vector<SendPlan>> one_of;  ///< One of these lists is sent too.
  ZOMBS_FIELDS(id, when, only_if, chance, delay, times, cooldown, send, one_of)
  ZOMBS_OPTIONAL(id, only_if, chance, delay, times, cooldown, send, one_of)
};

}  // namespace zombs::levels
