#pragma once

#include <vector>

#include "actors/bus/setting.hpp"
#include "actors/storage/migrations/migration.hpp"
#include "messages/envelope.hpp"

namespace zombs::storage {

/// Brings the parts of one save or recording up to date. Everything here throws BadInput.
class Upgrade {
public:
  /// `version` and `setting` are the file's. Only a test has migrations of its own.
  Upgrade(int version, Value setting, std::span<const Migration> migrations = all_migrations());

  /// The game keeps its own rules. What they lack, such as a weapon that came later, is taken from
  /// the `shipped` ones, at the game's difficulty.
  bus::Setting setting(const Rules& shipped) const;
  Rules rules(const Rules& shipped) const;
  Value keyframe(Value stored) const;
  Body message(std::string type, Value body, const KindNames& names) const;

private:
  std::span<const Migration> due_;
  std::vector<Value> settings_;  ///< As it was stored, and after each of `due_`.
};

/// The version in a file's signature. Throws BadInput if this build cannot read that.
int readable_version(const Value& version, const std::string& file);

}  // namespace zombs::storage
