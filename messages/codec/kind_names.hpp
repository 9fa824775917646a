#pragma once

// Which kinds of zombie, weapon and so on there are depends on a game's rules. Code holds a kind as
// an index, and files and logs spell it by name, so the codec needs the game's names.

#include <array>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/fields.hpp"

namespace zombs {

/// Each family numbers its kinds from 0.
ZOMBS_ENUM(Family, zombie, weapon, item, survivor, furniture)
inline constexpr std::size_t family_count = static_cast<std::size_t>(Family::furniture) + 1;

/// The index of a kind in the rules of a game.
template <class T>
concept KindIndex = requires(T kind) { family_of(kind); };

/// The names of one game's kinds. Copies share them.
class KindNames {
public:
  static constexpr std::size_t most_in_a_family = std::numeric_limits<std::uint8_t>::max();
  using ByFamily = std::array<std::vector<std::string>, family_count>;

  KindNames() : KindNames(ByFamily()) {}
  explicit KindNames(ByFamily names);

  /// In the order of their indices.
  std::span<const std::string_view> in(Family family) const;

  template <KindIndex Kind>
  std::string_view of(Kind kind) const {
    return name_at(family_of(kind), static_cast<std::size_t>(kind));
  }

  template <KindIndex Kind>
  std::optional<Kind> find(std::string_view name) const {
    const std::optional<std::size_t> index = index_of(family_of(Kind{}), name);
    return index ? std::optional(static_cast<Kind>(*index)) : std::nullopt;
  }

private:
  struct Lists;

  std::string_view name_at(Family family, std::size_t index) const;
  std::optional<std::size_t> index_of(Family family, std::string_view name) const;

  Shared<Lists> lists_;
};

}  // namespace zombs
