#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/codec/faults.hpp"
#include "messages/codec/kind_names.hpp"
#include "messages/codec/value.hpp"
#include "messages/rules/weapons.hpp"

namespace zombs {

/// The behaviour that a weapon's table names, with no values yet. Throws BadInput.
WeaponBehaviour behaviour_named(const Value& name);

/// All that the rules say under one name. `bomb`, for one, is a weapon, a row of `weapons` for each
/// of its tiers, and an item. A part that the name lacks is nothing.
struct KindTables {
  std::string name;
  std::optional<Family> family;  ///< Of `table`.
  Value table;
  std::vector<Value> tiers;
  Value item;
  Value furniture;
  std::vector<Value> recipes;  ///< Those that its own table adds.

  bool is_empty() const;
  /// Its table or row in that family, or null.
  const Value* in(Family wanted) const;

  /// A new kind with all that this one has, but for its name, its model, its recipes and where it
  /// turns up.
  KindTables heir(const std::string& heirs_name) const;

  /// Gives each key of a top-level table to the parts that have such a key.
  void apply_table(const Value& edit, FaultList& faults);
  /// Changes the row of that list which is about the same thing, or adds one. Throws BadInput.
  void apply_row(std::string_view list, const Value& row);

  /// Writes its name into each part, and `like` into those that `parent` has too.
  void sign(const KindTables* parent);
};

}  // namespace zombs
