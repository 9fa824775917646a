#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>

#include "actors/bus/context.hpp"

namespace zombs::scenario {

ZOMBS_ENUM(Invariant, nobody_in_a_wall, health_in_range, one_death_each, nothing_duplicated,
           nothing_throws, senders_declared)

struct Violation {
  Invariant invariant{};
  Ticks tick = 0;
  std::string detail;

  std::string in_words() const;
};

/// Checks the one invariant that applies to every scenario. Expectations rely on it, because they
/// are validated against the declared senders.
std::optional<Violation> check_senders(std::span<const Envelope> log);

/// Watches a game for what must never happen, whatever its inputs.
class Invariants {
public:
  /// Call it after every tick, with that tick's messages and its snapshot.
  std::optional<Violation> check(const bus::Setting& setting, std::span<const Envelope> log,
                                 const WorldSnapshot& world);

private:
  std::optional<Violation> check_message(const Envelope& message, std::span<const Envelope> log);

  std::set<Address> dead_;
  std::set<Address> taken_;
};

}  // namespace zombs::scenario
