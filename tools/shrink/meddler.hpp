#pragma once

#include "actors/bus/bus.hpp"

namespace zombs {

/// Plays badly and meddles, by chance alone: it presses, looks, spawns, gives, hurts and crashes.
/// It looks at the world only to know who and where is there to be meddled with.
class Meddler {
public:
  explicit Meddler(std::uint64_t seed) : random_{seed} {}

  /// For the tick after the one that `bus` has run.
  std::vector<Input> next_inputs(const Bus& bus);

private:
  template <class Enum>
  Enum any() {
    return static_cast<Enum>(random_.below(names_of(Enum{}).size()));
  }
  template <class Items>
  const auto& any_of(const Items& items) {
    return items[random_.below(items.size())];
  }
  Vec3 any_offset(float metres);

  Body control();
  std::optional<Input> spawn(const Bus& bus);
  std::optional<Input> mischief(const Bus& bus);

  Random random_;
};

}  // namespace zombs
