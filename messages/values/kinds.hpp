#pragma once

// A kind is an index into a game's rules, which give it its name, values and behaviours:
// `rules.of(kind)`. Code names no kind. It asks what a kind does.

#include <cstdint>

#include "messages/codec/kind_names.hpp"

namespace zombs {

enum class ZombieKind : std::uint8_t {};
enum class WeaponKind : std::uint8_t {};
enum class Item : std::uint8_t {};
enum class SurvivorKind : std::uint8_t {};
enum class FurnitureKind : std::uint8_t {};

/// The first zombie of the rules is the one that is meant where none is named.
inline constexpr ZombieKind usual_zombie{};
/// The first weapon of the rules is one that swings, and every player carries it.
inline constexpr WeaponKind basic_weapon{};

constexpr Family family_of(ZombieKind /*kind*/) {
  return Family::zombie;
}

constexpr Family family_of(WeaponKind /*kind*/) {
  return Family::weapon;
}

constexpr Family family_of(Item /*kind*/) {
  return Family::item;
}

constexpr Family family_of(SurvivorKind /*kind*/) {
  return Family::survivor;
}

constexpr Family family_of(FurnitureKind /*kind*/) {
  return Family::furniture;
}

}  // namespace zombs
