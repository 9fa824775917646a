#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "messages/codec/faults.hpp"
#include "messages/values/address.hpp"

namespace zombs::levels {

/// Whether a text can be the id of a thing, or the name of a flag.
bool is_name(std::string_view text);
/// Throws BadInput unless it can.
void check_name(const Value& name);

/// What triggers call the level's door with this index: `door/1` for the first. A floor that is
/// entered later, or begun again, gives its doors other addresses.
std::string name_of_door(std::uint32_t index);

/// A name that a trigger uses for some actors or for a region.
struct NamedThing {
  std::string name;  ///< An id, or that of `name_of_door`.
  Kind kind{};       ///< A region is nobody.

  /// The pattern that matches every actor of its kind.
  std::string wildcard() const { return std::string(name_of(kind)) + "/*"; }
};

/// The ids and the flags that a level's triggers may use.
class LevelNames {
public:
  /// Finds them in a level's file, which may have faults, and adds the faults of the ids.
  LevelNames(const Value& file, FaultList& faults);

  /// What a text such as `@morgue` or `door/2` names, or nothing if it is no name. Throws BadInput
  /// at `typed` for an id, a door or a piece of scenery that the level lacks.
  std::optional<NamedThing> thing_in(std::string_view text, const Value& typed) const;
  /// The same, but it also refuses a region.
  std::optional<NamedThing> actor_in(std::string_view text, const Value& typed) const;
  /// Throws BadInput at `typed` unless a trigger sets the flag, or the level lists it.
  void check_flag(std::string_view flag, const Value& typed) const;

  const std::map<std::string, Kind, std::less<>>& ids() const { return ids_; }
  const std::set<std::string, std::less<>>& flags() const { return flags_; }

private:
  void add_id(const Value& thing, Kind kind);
  void add_arrivals(const Value& table, std::string_view list);
  void add_from_sends(const Value& sends);

  std::map<std::string, Kind, std::less<>> ids_;
  std::set<std::string, std::less<>> flags_;
  std::size_t id_count_ = 0;                   ///< A shared one counts each time.
  std::map<Kind, std::size_t> most_fixtures_;  ///< Of the kinds that only a level can start.
};

}  // namespace zombs::levels
