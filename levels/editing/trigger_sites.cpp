#include "levels/editing/trigger_sites.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "levels/editing/references.hpp"
#include "levels/triggers/level_names.hpp"

namespace zombs::editing {
namespace {

/// By `@id` or `door/3`.
using LinkTargets = std::multimap<std::string, TriggerLink>;

std::string type_in(const Value& message) {
  const Value* type = message.find("type");
  return type != nullptr ? type->text : "";
}

std::vector<const Value*> all_sends_of(const Entity& trigger) {
  std::vector<const Value*> sends;
  for (const Value& send : trigger["send"].items) sends.push_back(&send);
  for (const Value& choice : trigger["one_of"].items) {
    for (const Value& send : choice.items) sends.push_back(&send);
  }
  return sends;
}

std::vector<std::string> references_in(Value message) {
  std::vector<std::string> references;
  map_references(message, [&](const std::string& each) { return references.emplace_back(each); });
  return references;
}

/// What is spawned is a target too, at the place where it appears.
void add_spawned_targets(const Value& value, LinkTargets& targets) {
  for (const Value& item : value.items) {
    const Value* id = item.find("id");
    const Value* position = item.find("position");
    if (id != nullptr && position != nullptr && point_in(*position))
      targets.emplace("@" + id->text, TriggerLink{*point_in(*position)});
    add_spawned_targets(item, targets);
  }
}

LinkTargets link_targets_in(const LevelDraft& draft) {
  LinkTargets targets;
  for (const EntityRef ref : draft.all_entities()) {
    const Entity& entity = draft[ref];
    add_spawned_targets(entity.fields, targets);
    if (!entity.position()) continue;
    const TriggerLink link{*entity.position(), ref};
    if (!entity["id"].text.empty()) targets.emplace("@" + entity["id"].text, link);
    if (ref.kind == EntityKind::doors) targets.emplace(levels::name_of_door(ref.index), link);
  }
  return targets;
}

void add_links(const Value& message, bool is_watched, const LinkTargets& targets,
               TriggerSite& site) {
  const auto add = [&](Vec3 place, std::optional<EntityRef> thing) {
    site.links.push_back({place, thing, type_in(message), is_watched});
  };
  for (const std::string& reference : references_in(message)) {
    const auto [first, last] = targets.equal_range(reference);
    for (auto each = first; each != last; ++each) add(each->second.place, each->second.thing);
  }
  Value copy = message;
  move_places(copy, [&](Vec3 place) {
    add(place, std::nullopt);
    return place;
  });
}

}  // namespace

std::vector<TriggerSite> trigger_sites_in(const LevelDraft& draft) {
  std::vector<TriggerSite> sites;
  if (draft.count(EntityKind::triggers) == 0) return sites;
  const LinkTargets targets = link_targets_in(draft);
  for (EntityRef ref{EntityKind::triggers}; draft.has(ref); ++ref.index) {
    TriggerSite site;
    if (const Value* index = awaited_objective(draft[ref].fields)) {
      const EntityRef objective{EntityKind::objectives, static_cast<std::size_t>(index->integer)};
      if (draft.has(objective) && draft[objective].position())
        site.links.push_back(
            {*draft[objective].position(), objective, type_in(draft[ref]["when"]), true});
    }
    add_links(draft[ref]["when"], true, targets, site);
    for (const Value* send : all_sends_of(draft[ref])) add_links(*send, false, targets, site);
    site.rank = static_cast<int>(std::ranges::count(sites, site.anchor(), &TriggerSite::anchor));
    sites.push_back(std::move(site));
  }
  return sites;
}

std::string summary_of(const Entity& trigger) {
  std::string summary = trigger["id"].text.empty() ? "" : trigger["id"].text + ": ";
  summary += type_in(trigger["when"]);
  for (const std::string& reference : references_in(trigger["when"])) summary += " " + reference;
  std::vector<std::string> types;
  for (const Value* send : all_sends_of(trigger)) {
    if (std::ranges::count(types, type_in(*send)) == 0) types.push_back(type_in(*send));
  }
  return fmt::format("{} → {}", summary, fmt::join(types, ", "));
}

}  // namespace zombs::editing
