#include "messages/rules/kind_tables.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "messages/rules/rule_layers.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {
namespace {

using KeyList = std::vector<std::string_view>;

/// These say what a kind is, and are no values of it.
constexpr auto defining_keys = split_names<4>("like, family, behaviour, recipes");

/// A new kind turns up only where it says so. For its model, `Rules::models_of` looks for one of
/// its own name, and then follows `like`.
constexpr auto uninherited_keys = split_names<4>("wave_share, carried_in, per_wave, model");

template <class... Behaviours>
WeaponBehaviour pick_behaviour(const Value& name, const std::variant<Behaviours...>& /*any*/) {
  constexpr std::array names{Behaviours::behaviour_name...};
  return std::array{WeaponBehaviour(Behaviours{})...}.at(name.as_one_of(names));
}

bool is_there(const Value& part) {
  return part.shape == Value::Shape::table;
}

/// The keys of a part that a top-level table may set.
KeyList settable(std::span<const std::string_view> fields) {
  KeyList keys(fields.begin(), fields.end());
  std::erase_if(keys, names_its_row);
  return keys;
}

KeyList keys_of_table(Family family, const Value& table) {
  if (family == Family::zombie) return settable(field_names<ZombieRules>);
  if (family == Family::survivor) return settable(field_names<SurvivorKindRules>);
  KeyList keys = settable(field_names<WeaponTraits>);
  const auto add = [&]<class Behaviour>(const Behaviour& /*values*/) {
    keys.insert(keys.end(), field_names<Behaviour>.begin(), field_names<Behaviour>.end());
  };
  std::visit(add, behaviour_named(table.at("behaviour")));
  return keys;
}

struct SettablePart {
  Value* part = nullptr;
  KeyList keys;
  std::optional<Family> family;  ///< None for a tier.
};

/// The keys that a family's sub-table of this name has. Empty if it has no such sub-table.
std::span<const std::string_view> keys_of_sub_table(std::string_view name, Family family) {
  using Keys = std::array<std::span<const std::string_view>, family_count>;
  constexpr Keys sounds{field_names<ZombieSounds>, field_names<WeaponSounds>,
                        field_names<ItemSounds>, field_names<SurvivorSounds>,
                        field_names<FurnitureSounds>};
  constexpr Keys looks{field_names<ZombieLook>, field_names<WeaponLook>, field_names<ItemLook>,
                       field_names<SurvivorLook>, field_names<FurnitureLook>};
  if (name == "look") return looks.at(static_cast<std::size_t>(family));
  return name == "sounds" ? sounds.at(static_cast<std::size_t>(family)) : Keys::value_type();
}

std::vector<SettablePart> settable_parts(KindTables& kind) {
  std::vector<SettablePart> parts;
  if (kind.family)
    parts.push_back({&kind.table, keys_of_table(*kind.family, kind.table), kind.family});
  for (Value& tier : kind.tiers) parts.push_back({&tier, settable(field_names<TierRules>)});
  if (is_there(kind.item))
    parts.push_back({&kind.item, settable(field_names<ItemRules>), Family::item});
  if (is_there(kind.furniture))
    parts.push_back({&kind.furniture, settable(field_names<FurnitureRules>), Family::furniture});
  return parts;
}

/// A weapon and its pickup share one `look` and one `sounds`, so each key of those goes to the
/// parts that have it. Returns false if `table` is no such sub-table.
bool apply_sub_table(const Value& table, std::span<const SettablePart> parts, FaultList& faults) {
  KeyList known;
  for (const SettablePart& each : parts) {
    if (!each.family || !is_there(table)) continue;
    const std::span<const std::string_view> keys = keys_of_sub_table(table.key, *each.family);
    if (keys.empty()) continue;
    known.insert(known.end(), keys.begin(), keys.end());
    Value own = table;
    std::erase_if(own.items,
                  [&](const Value& entry) { return std::ranges::count(keys, entry.key) == 0; });
    lay_over(*each.part, {.shape = Value::Shape::table, .items = {std::move(own)}});
  }
  if (known.empty()) return false;
  for (const Value& entry : table.items) {
    if (std::ranges::count(known, entry.key) > 0) continue;
    faults.passes(entry, {}, [&] { entry.reject("unknown key; " + suggest(entry.key, known)); });
  }
  return true;
}

/// Starts the kind's table from a `family` and, for a weapon, a `behaviour`. They cannot change
/// later, since all its other keys depend on them.
void define(KindTables& kind, const Value& edit) {
  if (const Value* family = edit.find("family"); family != nullptr && !kind.family) {
    family->as_one_of(table_families);
    const auto named = static_cast<Family>(family->as_one_of(names_of(Family{})));
    if (named == Family::weapon) behaviour_named(edit.at("behaviour"));
    kind.family = named;
    kind.table = {Value::Shape::table};
    kind.table.set("family", *family);
    if (named == Family::weapon) kind.table.set("behaviour", edit.at("behaviour"));
  }
  for (const std::string_view key : {"family", "behaviour"}) {
    const Value* wanted = edit.find(key);
    const Value* own = kind.table.find(key);
    if (wanted == nullptr || (own != nullptr && own->text == wanted->as_text())) continue;
    wanted->reject(fmt::format("that of {} cannot change; make it `like` a kind that has this one",
                               kind.name));
  }
}

void rename_if(Value& row, std::string_view key, const std::string& from, const std::string& to) {
  if (Value* name = row.find(key); name != nullptr && name->text == from) name->text = to;
}

}  // namespace

WeaponBehaviour behaviour_named(const Value& name) {
  return pick_behaviour(name, WeaponBehaviour());
}

bool KindTables::is_empty() const {
  return !family && tiers.empty() && !is_there(item) && !is_there(furniture);
}

const Value* KindTables::in(Family wanted) const {
  if (family == wanted) return &table;
  if (wanted == Family::item && is_there(item)) return &item;
  return wanted == Family::furniture && is_there(furniture) ? &furniture : nullptr;
}

KindTables KindTables::heir(const std::string& heirs_name) const {
  KindTables heir{heirs_name, family, table, tiers, item, furniture};
  std::string title = heirs_name;
  std::ranges::replace(title, '_', ' ');
  // A new weapon can always be picked up, even if its parent is never laid out.
  if (family == Family::weapon && !is_there(item)) {
    heir.item = {.shape = Value::Shape::table, .source = table.source, .place = table.place};
    heir.item.set("weapon", Value::of_text(name));
  }
  if (is_there(heir.item)) heir.item.set("name", Value::of_text(title));
  title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
  for (Value& tier : heir.tiers) {
    tier.set("name", Value::of_text(title));
    rename_if(tier, "ammunition", name, heirs_name);
  }
  rename_if(heir.item, "weapon", name, heirs_name);
  for (Value* part : {&heir.table, &heir.item, &heir.furniture}) {
    for (const std::string_view key : uninherited_keys) part->erase(key);
  }
  if (Value* look = heir.table.find("look"); look != nullptr && is_there(*look)) {
    look->erase("variants");
    look->erase("name");
  }
  return heir;
}

void KindTables::apply_table(const Value& edit, FaultList& faults) {
  if (!faults.passes(edit, {}, [&] { define(*this, edit); })) return;
  table.source = edit.source;
  table.place = edit.place;

  const std::vector<SettablePart> parts = settable_parts(*this);
  for (const Value& entry : edit.items) {
    if (std::ranges::count(defining_keys, entry.key) > 0) continue;
    if (apply_sub_table(entry, parts, faults)) continue;
    KeyList known(defining_keys.begin(), defining_keys.end());
    for (const auto& [part, keys, its_family] : parts) {
      known.insert(known.end(), keys.begin(), keys.end());
      if (std::ranges::count(keys, entry.key) > 0)
        lay_over(*part, {.shape = Value::Shape::table, .items = {entry}});
    }
    if (std::ranges::count(known, entry.key) > 0) continue;
    faults.passes(entry, {}, [&] { entry.reject("unknown key; " + suggest(entry.key, known)); });
  }

  if (const Value* own = edit.find("recipes")) {
    faults.passes(*own, {}, [&] { recipes = own->as_list(); });
  }
}

void KindTables::apply_row(std::string_view list, const Value& row) {
  if (list == item_list.key) return lay_over(item, row);
  if (list == furniture_list.key) return lay_over(furniture, row);
  // A row that gives no tier is about the first.
  const Value* tier = row.find("tier");
  const auto same = std::ranges::find_if(tiers, [&](const Value& each) {
    return tier == nullptr || each.at("tier").integer == tier->integer;
  });
  if (same != tiers.end()) return lay_over(*same, row);
  constexpr std::int64_t most_tiers = 100;
  row.at("tier").as_integer(1, most_tiers);
  tiers.push_back(row);
}

void KindTables::sign(const KindTables* parent) {
  const auto sign_part = [&](Value& part, Family its, std::string_view kind_key) {
    if (!is_there(part)) return;
    part.key = name;
    part.set(kind_key, Value::of_text(name));
    part.erase("like");
    if (parent != nullptr && parent->in(its) != nullptr)
      part.set("like", Value::of_text(parent->name));
  };
  if (family) sign_part(table, *family, "kind");
  sign_part(item, Family::item, item_list.kind_key);
  sign_part(furniture, Family::furniture, furniture_list.kind_key);
  for (Value& tier : tiers) tier.find(tier_list.kind_key)->text = name;
  for (Value& recipe : recipes) {
    if (is_there(recipe) && recipe.find("weapon") == nullptr) {
      Value weapon = recipe;
      weapon.shape = Value::Shape::text;
      weapon.text = name;
      recipe.set("weapon", std::move(weapon));
    }
  }
}

}  // namespace zombs
