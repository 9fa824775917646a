#include "actors/game/director/story.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::game::director {

void Story::furnish(Mode mode, const bus::Context& context) {
  if (!begun_from) {
    begun_from = std::make_shared<Checkpoint>(
        Checkpoint{0, FloorContents::of(context.level(), context.rules())});
    furnished_at = context.tick();
  } else if (context.tick() != furnished_at || context.handled().from != the_director) {
    return context.refuse("the floor is furnished");
  }
  // This removes what was spawned in the very tick in which the last floor was left.
  clear_floor(context);
  begun_from->contents.spawn(context);
  if (!traits_of(mode).has_objectives()) return;
  begun_from->objectives ? void(objectives = *begun_from->objectives) : objectives.begin(context);
  objectives.announce(context);
  pacing.since = context.tick();
}

void Story::tick(Mode mode, const bus::Context& context) {
  if (context.world().tick < furnished_at) return;
  if (!std::exchange(has_settled, true)) settle(context);
  if (context.world().staging.is_in_scene()) {
    ++pacing.since;
  } else {
    if (context.world().chapter.awareness) alarm.tick(context);
    if (traits_of(mode).has_pacing) pacing.tick(arrivals, context);
  }
  ambushes.tick(arrivals, context);
  arrivals.tick(context);
}

std::optional<MessageId> Story::advance(Mode mode, DepartedPlayers& departed,
                                        const bus::Context& context) {
  if (!has_settled) return std::nullopt;
  party.hand_out(context);
  // On a server the story waits for somebody to play it.
  if (!traits_of(mode).has_objectives() || context.world().players.empty()) return std::nullopt;

  // Only one objective is met in a tick, so that a checkpoint's snapshot shows the effects of all
  // earlier ones.
  objectives.watch(context);
  const std::optional<std::uint32_t> index = objectives.advance(context);
  if (!index) return std::nullopt;
  const bus::Context deed = context.because(objectives.met_by[*index]);
  if (!objectives.are_all_met()) {
    if (context.level().plan().objectives[*index].checkpoint) {
      save(deed);
      departed.reach_checkpoint();
    }
  } else if (context.world().chapter.floor + 1 < context.floors().size()) {
    enter(Checkpoint::of_next_floor(party, deed), false, deed);
    departed.enter_next_floor(deed);
  } else {
    return deed.cause();
  }
  return std::nullopt;
}

void Story::enrol(PlayerId player, const Belongings& belongings, const bus::Context& context) {
  const GroundPose place = retry_point().place(context);
  amend_retry_point().add(player, place, belongings, context.rules());
}

void Story::enrol_if_new(const Character& character, const bus::Context& context) {
  const auto player = PlayerId::from(character.id);
  if (context.world().tick < furnished_at || retry_point().find_saved(player) != nullptr) return;
  Belongings belongings{character.health, levels::find_player(context.world(), player)->kit};
  // A hook that the party has found since the checkpoint will lie where it was found.
  const Rules& rules = context.rules();
  if (party.hook(rules) && !retry_point().party.hook(rules)) remove_hooks(belongings.kit, rules);
  // A key that the party has is in another's saved kit, or among the contents.
  std::erase_if(belongings.kit.keys, [&](Item key) { return party.has(key); });
  if (has_settled) return enrol(player, belongings, context);
  amend_retry_point().add(player, {character.position, character.forward, character.up}, belongings,
                          rules);
}

void Story::grant_keys(const std::vector<Item>& items, const bus::Context& context) {
  Kit kit{.keys = items};
  std::erase_if(kit.keys, [&](Item item) { return !context.rules().is_key(item); });
  if (kit.keys.empty()) return;
  party.note(kit, context.rules());
  enrol({}, {.kit = kit}, context);
}

void Story::withdraw(PlayerId player) {
  if (retry_point().find_saved(player) != nullptr) amend_retry_point().remove(player);
}

void Story::retry(const bus::Context& context) {
  Checkpoint again = retry_point();
  for (SavedPlayer& player : again.players)
    player.as.health = std::max(player.as.health, context.rules().director.retry_health);
  enter(std::move(again), true, context);
}

/// Keyframes share the old checkpoint, so it is copied before it is changed.
Checkpoint& Story::amend_retry_point() {
  const auto copy = std::make_shared<Checkpoint>(retry_point());
  (checkpoint ? checkpoint : begun_from) = copy;
  return *copy;
}

/// Does what has to wait until the snapshot knows the floor's actors.
void Story::settle(const bus::Context& context) {
  const std::span<const Character> zombies = levels::zombie_characters(context.world());
  if (!zombies.empty()) first_zombie = ZombieId::from(zombies.front().id);
}

void Story::save(const bus::Context& context) {
  const Chapter& chapter = context.world().chapter;
  checkpoint = std::make_shared<Checkpoint>(
      Checkpoint{chapter.floor, begun_from->contents.remainder(first_zombie, context),
                 players_now(retry_point().place(context), context), chapter.survivors_found,
                 objectives, party});
  context.emit(CheckpointReached{objectives.current});
}

void Story::enter(Checkpoint start, bool is_retry, const bus::Context& context) {
  clear_floor(context);
  *this = {.begun_from = std::make_shared<Checkpoint>(std::move(start)),
           .furnished_at = context.tick() + 1};
  party = begun_from->party;
  is_power_cut = begun_from->contents.scenery.is_power_cut;
  for (const SavedPlayer& each : begun_from->arrivals(context)) context.send(each.player, each.as);
  context.emit(FloorEntered{begun_from->floor, context.floors()[begun_from->floor]->plan().name,
                            is_retry, begun_from->survivors_found, is_power_cut});
  context.send_after(1, the_director, Furnish{});
}

}  // namespace zombs::game::director
