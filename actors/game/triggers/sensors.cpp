#include "actors/game/triggers/sensors.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/character_index.hpp"
#include "levels/physics/queries.hpp"
#include "levels/physics/sight.hpp"

namespace zombs::game::triggers {
namespace {

/// The living characters that a region is for and that touch it, in address order.
std::vector<CharacterId> characters_inside(const levels::Region& region, const Things& things,
                                           const bus::Context& context) {
  const WorldSnapshot& world = context.world();
  const BodyRules& body = context.rules().body;
  std::vector<CharacterId> found;
  const auto consider = [&](const Character& character, const levels::Box& box) {
    if (character.is_alive() && levels::overlap(box, levels::bounds_of(character, body)) &&
        region.who.matches(character.id.text()) &&
        (region.whose_name.empty() || things.has_name(character.id, region.whose_name))) {
      found.push_back(character.id);
    }
  };
  for (const levels::Box& box : region.boxes) {
    // A region for players costs the same however many zombies stand in it.
    if (region.who.text().starts_with(name_of(Kind::player))) {
      for (const Character& player : levels::player_characters(world)) consider(player, box);
      continue;
    }
    for (const Character* each : levels::characters_in(context.level().grid(), world, box, body))
      consider(*each, box);
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

/// For each of the set's sights, the bounds of all that has its id.
std::vector<std::vector<levels::Box>> boxes_of_sights(const levels::TriggerSet& set,
                                                      const Things& things,
                                                      const bus::Context& context) {
  std::vector<std::vector<levels::Box>> boxes(set.sights.size());
  const auto boxes_of = [&](const std::string& name) {
    const auto sight = std::ranges::lower_bound(set.sights, name);
    const bool is_wanted = sight != set.sights.end() && *sight == name;
    return is_wanted ? &boxes[sight - set.sights.begin()] : nullptr;
  };
  for (const levels::Region& region : set.regions) {
    if (auto* own = boxes_of(region.id)) *own = region.boxes;
  }
  for (const Things::Thing& thing : things.named) {
    auto* own = boxes_of(thing.name);
    const auto box = own != nullptr ? bounds_of(thing.actor, context) : std::nullopt;
    if (box) own->push_back(*box);
  }
  return boxes;
}

levels::ViewCone view_of(const Character& player, const bus::Context& context) {
  const DirectorRules& rules = context.rules().director;
  const float pitch = levels::find_player(context.world(), PlayerId::from(player.id))->pitch;
  return {levels::eyes_at(player.position, player.up, context.rules().body),
          levels::view_direction(player.forward, player.up, pitch),
          levels::cosine(levels::radians(rules.sighting_degrees)), rules.sighting_metres};
}

}  // namespace

void Sensors::check_regions(const levels::TriggerSet& set, const Things& things,
                            const bus::Context& context) {
  std::vector<Contact> now;
  for (std::uint32_t i = 0; i < set.regions.size() && now.size() < most_inside; ++i) {
    for (const CharacterId who : characters_inside(set.regions[i], things, context))
      now.push_back({i, who});
  }
  const auto place_of = [&](const Contact& contact) {
    return position_of(contact.who, context).value_or(set.regions.at(contact.index).position);
  };
  for (const Contact& old : inside) {
    if (!std::binary_search(now.begin(), now.end(), old))
      context.emit(RegionLeft{set.regions.at(old.index).id, old.who, place_of(old)});
  }
  for (const Contact& each : now) {
    if (!std::binary_search(inside.begin(), inside.end(), each))
      context.emit(RegionEntered{set.regions[each.index].id, each.who, place_of(each)});
  }
  inside = std::move(now);
}

void Sensors::check_sights(const levels::TriggerSet& set, const Things& things,
                           const bus::Context& context) {
  std::vector<Contact> now;
  const auto all_boxes = boxes_of_sights(set, things, context);
  for (std::uint32_t i = 0; i < set.sights.size(); ++i) {
    const std::vector<levels::Box>& boxes = all_boxes[i];
    for (const Character& player : levels::player_characters(context.world())) {
      if (!player.is_alive()) continue;
      const levels::ViewCone view = view_of(player, context);
      const auto seen = std::ranges::find_if(boxes, [&](const levels::Box& box) {
        return view.shows(box, context.space().without_glass());
      });
      if (seen == boxes.end()) continue;
      now.push_back({i, player.id});
      if (std::binary_search(in_view.begin(), in_view.end(), now.back())) continue;
      context.emit(ThingSeen{set.sights[i], PlayerId::from(player.id), seen->centre(),
                             glm::distance(view.eyes, seen->centre())});
    }
  }
  in_view = std::move(now);
}

}  // namespace zombs::game::triggers
