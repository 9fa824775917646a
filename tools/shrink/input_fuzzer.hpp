#pragma once

#include "actors/bus/bus.hpp"

namespace zombs::shrink {

/// Makes random inputs: it presses keys, looks around, spawns things, gives items, deals damage and
/// crashes actors. It reads the world only to find targets and places.
class InputFuzzer {
public:
  explicit InputFuzzer(std::uint64_t seed) : random_{seed} {}

  /// The inputs for the tick after the one that `bus` has run.
  std::vector<Input> next_inputs(const bus::Bus& bus);

private:
  template <class Enum>
  Enum any() {
    return static_cast<Enum>(random_.below(names_of(Enum{}).size()));
  }
  template <KindIndex Kind>
  Kind any(const KindNames& names) {
    return static_cast<Kind>(random_.below(names.in(family_of(Kind{})).size()));
  }
  template <class Items>
  const auto& any_of(const Items& items) {
    return items[random_.below(items.size())];
  }
  Vec3 any_offset(float metres);
  Item any_gift(const Rules& rules);

  Body control(const KindNames& names);
  std::optional<Input> spawn(const bus::Bus& bus);
  std::optional<Input> disturb(const bus::Bus& bus);

  bus::Random random_;
};

}  // namespace zombs::shrink
