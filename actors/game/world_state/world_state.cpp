#include "actors/game/world_state/world_state.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "levels/geometry/props.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::world_state {
namespace {

/// The entry with this id in a list that is in address order, or where it would go.
template <class Entry>
auto place_of(std::vector<Entry>& entries, Address id) {
  return std::partition_point(entries.begin(), entries.end(),
                              [&](const Entry& entry) { return entry.id < id; });
}

template <class Entry>
void put(std::vector<Entry>& entries, Entry entry) {
  const auto place = place_of(entries, entry.id);
  if (place != entries.end() && place->id == entry.id) {
    *place = std::move(entry);
  } else {
    entries.insert(place, std::move(entry));
  }
}

template <class Entry>
Entry& entry_of(std::vector<Entry>& entries, Address id) {
  const auto place = place_of(entries, id);
  if (place == entries.end() || place->id != id) {
    throw std::logic_error("the snapshot does not know " + id.text());
  }
  return *place;
}

template <class Entry>
void drop(std::vector<Entry>& entries, Address id) {
  const auto place = place_of(entries, id);
  if (place != entries.end() && place->id == id) entries.erase(place);
}

void remember(const WorldSnapshot& last, std::vector<Shared<WorldSnapshot>>& past, Ticks most) {
  if (last.people.empty()) return past.clear();
  past.insert(past.begin(),
              std::make_shared<WorldSnapshot>(WorldSnapshot{.tick = last.tick,
                                                            .characters = last.characters,
                                                            .players = last.players,
                                                            .doors = last.doors,
                                                            .contest = last.contest,
                                                            .index = {last.index.chunks},
                                                            .scenery = last.scenery}));
  if (std::ssize(past) > most) past.pop_back();
}

/// The countdowns that the snapshot shows must wait with the director's deadlines.
void postpone_countdowns(WorldSnapshot& world, Ticks now) {
  if (world.objective && world.objective_since < now) ++world.objective_since;
  if (traits_of(world.contest.mode).has_waves()) ++world.contest.next_wave_at;
}

}  // namespace

WorldSnapshot& WorldState::next(const bus::Context& context) {
  if (draft) return draft->world;
  WorldSnapshot& world = draft.emplace().world = context.world();
  for (Character& character : world.characters) character.velocity = Vec3(0);
  if (world.tick == 0) {
    world.doors = context.level().initial_doors();
    world.scenery.breakables = context.level().initial_scenery().breakables;
  }
  if (world.are_countdowns_held() && world.outcome == Outcome::running)
    postpone_countdowns(world, context.tick());
  remember(context.world(), world.past, context.rules().company.rewind_ticks);
  return world;
}

Character& WorldState::sender_character(const bus::Context& context) {
  std::vector<Character>& characters = next(context).characters;
  const Address id = context.handled().from;
  std::size_t& cursor = draft->cursor;
  for (const std::size_t guess : {cursor + 1, cursor}) {
    if (guess < characters.size() && characters[guess].id == id) return characters[cursor = guess];
  }
  Character& character = entry_of(characters, id);
  cursor = &character - characters.data();
  return character;
}

PlayerStatus& WorldState::sender_status(const bus::Context& context) {
  return entry_of(next(context).players, context.handled().from);
}

void WorldState::end_sender_effects(const bus::Context& context) {
  PlayerStatus& status = sender_status(context);
  status.adrenaline_until = status.xray_until = 0;
}

PlayerStatus* WorldState::status_of(PlayerId player, const bus::Context& context) {
  WorldSnapshot& world = next(context);
  const PlayerStatus* found = levels::find_player(world, player);
  return found != nullptr ? &world.players[found - world.players.data()] : nullptr;
}

DoorStatus* WorldState::door_of(Address door, const bus::Context& context) {
  WorldSnapshot& world = next(context);
  const DoorStatus* found = levels::find_door(world, door);
  return found != nullptr ? &world.doors[found - world.doors.data()] : nullptr;
}

void WorldState::handle(const FoldEvents& /*command*/, const bus::Context& context) {
  if (context.handled().from != the_bus) return context.refuse("only the bus ends a tick");
  WorldSnapshot& world = next(context);
  world.tick = context.tick();
  if (std::vector<Address>& departed = draft->departed; !departed.empty()) {
    std::sort(departed.begin(), departed.end());
    std::erase_if(world.characters, [&](const Character& character) {
      return std::binary_search(departed.begin(), departed.end(), character.id);
    });
  }
  std::erase_if(world.noises, [&](const Noise& noise) {
    return noise.made_at + context.rules().noise.linger_ticks <= world.tick;
  });
  for (PropStatus& prop : world.scenery.props) levels::update_bounds(prop, world.tick);
  context.send(the_bus, EventsFolded{std::make_shared<WorldSnapshot>(std::move(world))});
  draft.take();
}

void WorldState::handle(const Despawned& event, const bus::Context& context) {
  WorldSnapshot& world = next(context);
  draft->departed.push_back(event.actor);
  drop(world.players, event.actor);
  drop(world.survivors, event.actor);
  drop(world.weapons, event.actor);
  drop(world.pickups, event.actor);
  end_clip_of(event.actor, context);
  // A door without an actor could never be opened, so it is left open.
  if (DoorStatus* door = door_of(event.actor, context)) {
    *door = {.open = true, .changed_at = context.tick(), .id = door->id};
  }
}

void WorldState::add(const Character& character, const bus::Context& context) {
  put(next(context).characters, character);
  sender_character(context).activity_since = context.tick();
}

void WorldState::handle(const PlayerSpawned& event, const bus::Context& context) {
  const auto id = PlayerId::from(context.handled().from);
  add({.id = id, .health = event.health, .up = event.up}, context);
  put(next(context).players, PlayerStatus{.id = id, .team = event.team});
}

void WorldState::handle(const ZombieSpawned& event, const bus::Context& context) {
  const auto id = ZombieId::from(context.handled().from);
  add({.id = id,
       .health = event.health,
       .up = event.up,
       .zombie_kind = event.kind,
       .posture = context.rules().of(event.kind).posture},
      context);
}

void WorldState::handle(const Respawned& event, const bus::Context& context) {
  add({.id = CharacterId::from(context.handled().from), .health = event.health, .up = event.up},
      context);
  end_sender_effects(context);
}

void WorldState::handle(const Equipped& event, const bus::Context& context) {
  sender_character(context).health = event.health;
  end_sender_effects(context);
}

void WorldState::handle(const Moved& event, const bus::Context& context) {
  Character& character = sender_character(context);
  // A character has no direction until its first `Moved`, which places it and so gives it no
  // velocity.
  if (character.forward != Vec3(0))
    character.velocity += (event.position - character.position) / tick_seconds;
  character.position = event.position;
  character.forward = event.forward;
}

void WorldState::handle(const Turned& event, const bus::Context& context) {
  Character& character = sender_character(context);
  character.forward = event.forward;
  if (!character.is_player()) return;
  PlayerStatus& status = sender_status(context);
  status.pitch = event.pitch;
  status.look_sequence = event.sequence;
}

void WorldState::handle(const ActivityChanged& event, const bus::Context& context) {
  Character& character = sender_character(context);
  character.activity = event.activity;
  character.activity_since = context.tick();
}

void WorldState::handle(const GravityChanged& event, const bus::Context& context) {
  Character& character = sender_character(context);
  // A turn moves the feet around the centre. They are moved here, so that the next `Moved` does not
  // count that as velocity.
  const BodyRules body = context.rules().body.of(character.posture);
  character.position = levels::centre_at(character.position, character.up, body) -
                       levels::direction_of(event.up) * (body.height / 2);
  character.up = event.up;
}

void WorldState::handle(const StaminaChanged& event, const bus::Context& context) {
  sender_status(context).stamina = event.stamina;
}

void WorldState::handle(const Hurt& event, const bus::Context& context) {
  Character& character = sender_character(context);
  character.health = event.health;
  character.hit_from = event.hit_from;
}

void WorldState::handle(const Severed& event, const bus::Context& context) {
  Character& character = sender_character(context);
  character.wounds |= wound_of(event.part, event.side);
  character.posture = posture_with(character.wounds, character.posture);
}

void WorldState::handle(const Slowed& event, const bus::Context& context) {
  sender_character(context).hit_from = event.hit_from;
}

void WorldState::handle(const Healed& event, const bus::Context& context) {
  sender_character(context).health = event.health;
}

void WorldState::handle(const InventoryChanged& event, const bus::Context& context) {
  sender_status(context).kit = event.kit;
}

void WorldState::handle(const Died& event, const bus::Context& context) {
  if (!sender_character(context).is_player()) return;
  sender_status(context).killed_by = event.by;
  sender_status(context).killed_with = event.with;
}

void WorldState::handle(const AttractionChanged& event, const bus::Context& context) {
  sender_status(context).attraction = event.range;
}

void WorldState::handle(const SurvivorSpawned& event, const bus::Context& context) {
  const auto id = SurvivorId::from(context.handled().from);
  add({.id = id, .health = context.rules().player.health}, context);
  put(next(context).survivors, SurvivorStatus{id, event.index, event.person, event.plight});
}

void WorldState::handle(const SurvivorFound& event, const bus::Context& context) {
  WorldSnapshot& world = next(context);
  entry_of(world.survivors, context.handled().from).plight =
      event.follows ? SurvivorState::following : SurvivorState::found;
  ++world.chapter.survivors_found;
}

void WorldState::handle(const MindChanged& event, const bus::Context& context) {
  sender_character(context).mind = event.mind;
}

void WorldState::handle(const NoiseMade& event, const bus::Context& context) {
  WorldSnapshot& world = next(context);
  Noise& noise = world.noises.emplace_back(
      Noise{event.position, event.range, context.tick(), context.cause(), event.lure});
  for (const WeaponStatus& weapon : world.weapons) {
    if (event.lure && weapon.id == context.handled().from) noise.with = weapon.kind;
  }
}

void WorldState::handle(const WeaponUsed& event, const bus::Context& context) {
  if (PlayerStatus* status = status_of(event.owner, context))
    (context.rules().of(event.kind).is<SwingRules>() ? status->swung_at : status->fired_at) =
        context.tick();
}

void WorldState::handle(const WeaponChanged& event, const bus::Context& context) {
  put(next(context).weapons,
      WeaponStatus{WeaponId::from(context.handled().from), event.owner, event.kind, event.heat,
                   event.overheated, event.chilled_until, event.bolts, event.mark, event.mark_up,
                   event.wells});
}

void WorldState::handle(const EffectBegan& event, const bus::Context& context) {
  PlayerStatus* status = status_of(event.owner, context);
  if (status == nullptr) return;
  if (context.rules().behaviour_of<EffectRules>(event.kind).effect == Effect::xray) {
    status->xray_until = std::max(status->xray_until, event.until);
  } else {
    status->adrenaline_until = event.until;
  }
}

void WorldState::handle(const DoorHung& event, const bus::Context& context) {
  next(context).doors.at(event.index) = {.open = event.open,
                                         .lock = event.lock,
                                         .sealed = event.sealed,
                                         .id = DoorId::from(context.handled().from)};
}

void WorldState::handle(const DoorUnlocked& /*event*/, const bus::Context& context) {
  DoorStatus* door = door_of(context.handled().from, context);
  if (door == nullptr) return;
  door->lock.reset();
  door->sealed = false;
}

void WorldState::handle(const DoorOpened& event, const bus::Context& context) {
  DoorStatus* door = door_of(context.handled().from, context);
  if (door == nullptr) return;
  door->open = true;
  door->changed_at = context.tick();
  const Character* opener = levels::find_character(next(context), event.by);
  door->opened_towards = opener != nullptr ? event.position - opener->position : Vec3(0);
}

void WorldState::handle(const DoorClosed& /*event*/, const bus::Context& context) {
  DoorStatus* door = door_of(context.handled().from, context);
  if (door == nullptr) return;
  door->open = false;
  door->changed_at = context.tick();
}

void WorldState::handle(const PickupPlaced& event, const bus::Context& context) {
  put(next(context).pickups,
      PickupStatus{PickupId::from(context.handled().from), event.item, event.position, event.up});
}

void WorldState::handle(const FieldBuilt& event, const bus::Context& context) {
  std::vector<SharedRoutes>& routes = next(context).routes;
  std::erase_if(routes, [&](const SharedRoutes& old) { return old.chase == event.chase; });
  routes.push_back({event.chase, event.field});
}

void WorldState::handle(const PlayerJoined& event, const bus::Context& context) {
  put(next(context).people, PersonStatus{event.player, event.name});
}

void WorldState::handle(const PlayerLeft& event, const bus::Context& context) {
  std::vector<PersonStatus>& people = next(context).people;
  event.may_return ? put(people, PersonStatus{event.player, event.name, true})
                   : drop(people, event.player);
}

}  // namespace zombs::game::world_state
