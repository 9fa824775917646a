#include "actors/game/director/checkpoint.hpp"

#include <algorithm>

#include "actors/game/director/placement.hpp"
#include "actors/game/director/spawning.hpp"
#include "levels/physics/queries.hpp"

namespace zombs::game::director {
namespace {

GroundPose pose_at_start(const SpawnPlayer& start, const levels::Level& level, const Rules& rules) {
  return {level.standing_place(start.position, start.up, rules.body).value_or(start.position),
          start.forward, start.up};
}

SavedPlayer saved_at(const GroundPose& pose, const Character& player, const bus::Context& context) {
  const auto id = PlayerId::from(player.id);
  const float health = player.is_alive() ? player.health : context.rules().director.retry_health;
  return {id,
          {pose.position, pose.forward, pose.up, health,
           levels::find_player(context.world(), id)->kit}};
}

/// Gives a key to the first player, unless one has it.
void pass_on(Item key, std::vector<SavedPlayer>& players) {
  const auto holds_it = [&](const SavedPlayer& each) { return each.as.kit.count_of(key) > 0; };
  if (!players.empty() && std::ranges::none_of(players, holds_it))
    players.front().as.kit.keys.push_back(key);
}

void move_apart(std::vector<SavedPlayer>& players, const FloorContents& contents,
                const levels::Level& level, const Rules& rules) {
  const BodyRules& body = rules.body;
  const levels::Space space = level.space(contents.doors).with(contents.scenery);
  std::vector<levels::Box> taken;
  taken.reserve(contents.survivors.size() + contents.zombies.size() + players.size());
  for (const StartSurvivor& survivor : contents.survivors)
    taken.push_back(
        levels::Box::standing(survivor.position, levels::level_up, body.radius, body.height));
  for (const SpawnZombie& zombie : contents.zombies) {
    const BodyRules its = rules.body_of(zombie.kind);
    const Vec3 feet =
        level.standing_place(zombie.position, zombie.up, its).value_or(zombie.position);
    taken.push_back(levels::Box::standing(feet, zombie.up, its.radius, its.height));
  }
  const auto is_taken = [&](const levels::Box& bounds) {
    return std::ranges::any_of(
        taken, [&](const levels::Box& other) { return levels::overlap(bounds, other); });
  };
  for (SavedPlayer& each : players) {
    Arrive& as = each.as;
    as.position = free_place_near({as.position, as.forward, as.up}, space, body,
                                  most_places_for_players, is_taken)
                      .value_or(as.position);
    taken.push_back(levels::Box::standing(as.position, as.up, body.radius, body.height));
  }
}

}  // namespace

Checkpoint Checkpoint::of_next_floor(const PartyItems& party, const bus::Context& context) {
  const Chapter& chapter = context.world().chapter;
  const levels::Level& level = *context.floors()[chapter.floor + 1];
  Checkpoint next{.floor = chapter.floor + 1,
                  .contents = FloorContents::of(level, context.rules()),
                  .survivors_found = chapter.survivors_found,
                  .party = party};
  const std::vector<SpawnPlayer>& starts = level.plan().starts;
  for (const Character& player : levels::player_characters(context.world())) {
    const SpawnPlayer& start =
        starts.at(next.players.size() % std::max<std::size_t>(starts.size(), 1));
    next.players.push_back(saved_at(pose_at_start(start, level, context.rules()), player, context));
  }
  // A key that was dropped and left behind may be needed on a later floor.
  for (const Item item : party.found) {
    if (context.rules().is_key(item)) pass_on(item, next.players);
  }
  return next;
}

const SavedPlayer* Checkpoint::find_saved(PlayerId player) const {
  const auto found = std::ranges::find(players, player, &SavedPlayer::player);
  return found != players.end() ? &*found : nullptr;
}

GroundPose Checkpoint::place(const bus::Context& context) const {
  if (!players.empty()) return {players[0].as.position, players[0].as.forward, players[0].as.up};
  const levels::Level& level = *context.floors()[floor];
  return pose_at_start(
      first_start(level, level.plan().mode, context.rules()).value_or(SpawnPlayer{}), level,
      context.rules());
}

void Checkpoint::add(PlayerId player, const GroundPose& pose, const Belongings& belongings,
                     const Rules& rules) {
  players.push_back(
      {player, {pose.position, pose.forward, pose.up, belongings.health, belongings.kit}});
  party.note(belongings.kit, rules);
}

void Checkpoint::remove(PlayerId player) {
  const auto own = std::ranges::find(players, player, &SavedPlayer::player);
  if (own == players.end()) return;
  if (own == players.begin() || !own->as.kit.keys.empty()) {
    own->player = {};
  } else {
    players.erase(own);
  }
}

std::vector<SavedPlayer> Checkpoint::arrivals(const bus::Context& context) const {
  std::vector<SavedPlayer> present;
  std::vector<Item> keys_left;
  for (const SavedPlayer& each : players) {
    if (levels::find_player(context.world(), each.player) != nullptr) {
      present.push_back(each);
      party.share_hook(present.back().as.kit, context.rules());
    } else {
      keys_left.insert(keys_left.end(), each.as.kit.keys.begin(), each.as.kit.keys.end());
    }
  }
  for (const Item key : keys_left) pass_on(key, present);
  move_apart(present, contents, *context.floors()[floor], context.rules());
  return present;
}

std::vector<SavedPlayer> players_now(const GroundPose& fallback, const bus::Context& context) {
  std::vector<SavedPlayer> players;
  for (const Character& player : levels::player_characters(context.world())) {
    // The nearest place is his own, if he is alive and can reach the objective from it.
    const Vec3 own = ground_pose_of(player, context).position;
    players.push_back(
        saved_at(meeting_places(own, {}, fallback, context).front(), player, context));
  }
  return players;
}

}  // namespace zombs::game::director
