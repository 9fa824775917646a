#pragma once

// A game's rules come in layers: the shipped files, then each mod's, then a scenario's. This part
// merges them while they are still tables. docs/players/rules.md describes it for authors.

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "messages/codec/faults.hpp"
#include "messages/codec/kind_names.hpp"
#include "messages/codec/value.hpp"

namespace zombs {

/// The top-level lists whose rows each belong to one kind, and the key that names that kind.
struct RowList {
  std::string_view key;
  std::string_view kind_key;
};

inline constexpr RowList tier_list{"weapons", "kind"};
inline constexpr RowList item_list{"items", "item"};
inline constexpr RowList furniture_list{"furniture", "kind"};
inline constexpr std::array row_lists{tier_list, item_list, furniture_list};

/// The families whose kinds stand in top-level tables.
inline constexpr auto table_families = split_names<3>("zombie, weapon, survivor");

/// Whether a key says whose row it is in. A kind's top-level table cannot set one.
inline bool names_its_row(std::string_view key) {
  return key == "kind" || key == "item" || key == "tier";
}

/// All the layers as one, with nothing left to inherit.
struct MergedRules {
  Value general{Value::Shape::table};
  /// For each family, a table for each kind in the order of their indices. Its key is the kind's
  /// name.
  std::array<std::vector<Value>, family_count> kinds;
  std::vector<Value> tiers;
};

/// Later layers win. What cannot be merged is noted in `faults` and left out.
MergedRules merge_layers(std::span<const Value> layers, FaultList& faults);

/// Whether a table or a row is `like` another kind.
bool has_parent(const Value& table);

/// Tables are merged key by key, and any other value is replaced.
void lay_over(Value& under, const Value& over);

}  // namespace zombs
