#include "levels/triggers/level_names.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "messages/catalogue.hpp"

namespace zombs::levels {
namespace {

constexpr std::size_t most_name_bytes = 64;
constexpr std::size_t most_ids = 5000;

/// The lists of a level whose entries may have an id, and what those entries become.
constexpr auto nameable_lists = std::to_array<std::pair<std::string_view, Kind>>({
    {"regions", Kind::nobody},
    {"doors", Kind::door},
    {"zombies", Kind::zombie},
    {"pickups", Kind::pickup},
    {"survivors", Kind::survivor},
    {"lamps", Kind::lamp},
    {"furniture", Kind::prop},
    {"breakables", Kind::breakable},
});

std::span<const Value> items_under(const Value& table, std::string_view key) {
  const Value* list = table.find(key);
  return list != nullptr && list->shape == Value::Shape::list ? std::span(list->items)
                                                              : std::span<const Value>();
}

std::size_t count_with_id(std::span<const Value> things) {
  return std::ranges::count_if(things,
                               [](const Value& thing) { return thing.find("id") != nullptr; });
}

std::string_view thing_in_words(Kind kind) {
  return kind == Kind::nobody ? "region" : name_of(kind);
}

}  // namespace

bool is_name(std::string_view text) {
  // The bytes above 127 are those of letters with accents, and of other scripts.
  const auto is_allowed = [](unsigned char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || byte == '-' || byte > 127;
  };
  return !text.empty() && text.size() <= most_name_bytes && std::ranges::all_of(text, is_allowed);
}

void check_name(const Value& name) {
  if (is_name(name.as_text())) return;
  name.reject(fmt::format("'{}' is no name: use up to {} letters, digits, _ and -", name.text,
                          most_name_bytes));
}

std::string name_of_door(std::uint32_t index) {
  return DoorId(index + 1).text();
}

LevelNames::LevelNames(const Value& file, FaultList& faults)
    : most_fixtures_{{Kind::door, items_under(file, "doors").size()},
                     {Kind::lamp, count_with_id(items_under(file, "lamps"))},
                     {Kind::prop, count_with_id(items_under(file, "furniture"))},
                     {Kind::breakable, items_under(file, "breakables").size()}} {
  const auto for_each = [&](std::string_view list, const auto& add) {
    const std::span<const Value> entries = items_under(file, list);
    for (std::size_t i = 0; i < entries.size(); ++i)
      faults.passes(entries[i], {list, i}, [&] { add(entries[i]); });
  };
  for (const auto& list : nameable_lists)
    for_each(list.first, [&](const Value& thing) { add_id(thing, list.second); });
  for_each("objectives", [&](const Value& objective) {
    add_arrivals(objective, "ambush");
    for (const Value& later : items_under(objective, "reinforcements"))
      add_arrivals(later, "zombies");
  });
  for_each("triggers", [&](const Value& trigger) {
    if (const Value* sends = trigger.find("send")) add_from_sends(*sends);
    for (const Value& choice : items_under(trigger, "one_of")) add_from_sends(choice);
  });
  for (const Value& flag : items_under(file, "flags")) flags_.insert(flag.text);
}

void LevelNames::add_id(const Value& thing, Kind kind) {
  const Value* id = thing.find("id");
  if (id == nullptr || id->as_text().empty()) return;
  check_name(*id);
  if (++id_count_ == most_ids + 1)
    id->reject(fmt::format("the limit is {} things with ids", most_ids));
  const Kind first = ids_.try_emplace(id->text, kind).first->second;
  if (first == kind) return;
  id->reject(fmt::format("a {} is called '{}' already, and only things of one kind can share an id",
                         thing_in_words(first), id->text));
}

void LevelNames::add_arrivals(const Value& table, std::string_view list) {
  for (const Value& zombie : items_under(table, list)) add_id(zombie, Kind::zombie);
}

void LevelNames::add_from_sends(const Value& sends) {
  for (const Value& send : sends.items) {
    const Value* type = send.find("type");
    const Value* body = send.find("body");
    if (type == nullptr || body == nullptr) continue;
    if (type->text == SpawnZombie::type_name) add_id(*body, Kind::zombie);
    if (type->text == SpawnPickup::type_name) add_id(*body, Kind::pickup);
    if (type->text == Ambush::type_name) add_arrivals(*body, "zombies");
    if (const Value* flag = body->find("flag"); flag != nullptr && !flag->text.starts_with('$')) {
      check_name(*flag);
      flags_.insert(flag->text);
    }
  }
}

std::optional<NamedThing> LevelNames::thing_in(std::string_view text, const Value& typed) const {
  if (const std::optional<Address> address = Address::parse(text)) {
    const auto most = most_fixtures_.find(address->kind());
    if (most != most_fixtures_.end() && address->number() > most->second)
      typed.reject(fmt::format("this level has no {}", address->text()));
    if (address->kind() == Kind::door) return NamedThing{address->text(), Kind::door};
  }
  if (!text.starts_with('@')) return std::nullopt;
  text.remove_prefix(1);
  if (const auto id = ids_.find(text); id != ids_.end()) return NamedThing{id->first, id->second};
  std::vector<std::string_view> known;
  known.reserve(ids_.size());
  for (const auto& [id, kind] : ids_) known.push_back(id);
  typed.reject(
      fmt::format("nothing in this level has the id '{}'; {}", text, suggest(text, known)));
}

std::optional<NamedThing> LevelNames::actor_in(std::string_view text, const Value& typed) const {
  std::optional<NamedThing> thing = thing_in(text, typed);
  if (thing && thing->kind == Kind::nobody) {
    typed.reject(fmt::format(
        "'{0}' is a region, which has no address; match it with body = {{ region = \"{0}\" }}",
        thing->name));
  }
  return thing;
}

void LevelNames::check_flag(std::string_view flag, const Value& typed) const {
  if (flags_.contains(flag)) return;
  const std::vector<std::string_view> known(flags_.begin(), flags_.end());
  typed.reject(fmt::format("no trigger sets the flag '{}', and the level's 'flags' lacks it; {}",
                           flag, suggest(flag, known)));
}

}  // namespace zombs::levels
