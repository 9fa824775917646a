// From format version 1 to 2. Like every migration it spells out the names of its own time, and
// uses no struct of the game, so that no later change to one can break it.

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "actors/storage/migrations/migration.hpp"

namespace zombs::storage {
namespace {

Value empty_of(Value::Shape shape, const Value& parent) {
  return {.shape = shape, .source = parent.source};
}

Value& add_table(Value& parent, std::string_view name) {
  return parent.set(name, empty_of(Value::Shape::table, parent));
}

void add_list(Value& parent, std::string_view name) {
  parent.set(name, empty_of(Value::Shape::list, parent));
}

void add_nothing(Value& parent, std::string_view name) {
  parent.set(name, empty_of(Value::Shape::nothing, parent));
}

/// A team's score was the sum of its players'.
void add_team_scores(Value& parent, const std::vector<Value>& players) {
  constexpr std::int64_t most_score = 1 << 30;
  Value& scores = add_table(parent, "team_scores");
  for (const char* team : {"red", "blue"}) {
    std::int64_t sum = 0;
    for (const Value& player : players) {
      if (player.at("team").as_text() == team)
        sum += player.at("tally").at("score").as_integer(-most_score, most_score);
    }
    set_field(scores, team, sum);
  }
}

void note_keys_and_hook(const Value& kit, std::set<std::string>& found) {
  for (const Value& key : kit.at("keys").as_list()) found.insert(key.as_text());
  for (const Value& weapon : kit.at("weapons").as_list()) {
    if (weapon.as_text() == "hook") found.insert("hook");
  }
}

void add_party(Value& parent, const std::set<std::string>& found) {
  set_field(add_table(parent, "party"), "found", std::vector(found.begin(), found.end()));
}

/// The party has found what its players have now, or had at a checkpoint.
void story_from_1(Value& story, const Value& world) {
  std::set<std::string> found;
  for (const char* name : {"begun_from", "checkpoint"}) {
    Value& checkpoint = field_of(story, name);
    if (checkpoint.shape == Value::Shape::nothing) continue;
    for (const Value& placing : checkpoint.at("players").as_list())
      note_keys_and_hook(placing.at("as").at("kit"), found);
    add_party(checkpoint, found);
  }
  for (const Value& player : world.at("players").as_list())
    note_keys_and_hook(player.at("kit"), found);
  add_party(story, found);
  rename_field(story, "tempo", "pacing");
}

/// When the last timer that brings a player back is due, or 0.
std::int64_t respawn_tick_of(const std::string& player, const Value& keyframe) {
  std::int64_t last = 0;
  for (const Value& timer : keyframe.at("timers").as_list()) {
    const std::vector<Value>& message = timer.at("body").as_list(2);
    if (message[0].text == "RespawnPlayer" && message[1].at("player").text == player)
      last = std::max(last, timer.at("tick").integer);
  }
  return last;
}

void tallies_from_1(Value& tallies, const Value& keyframe) {
  const std::vector<Value>& present = keyframe.at("world").at("players").as_list();
  int number = 0;
  for (Value& entry : items_of(tallies, "entries")) {
    const std::string player = "player/" + std::to_string(++number);
    const auto is_he = [&](const Value& each) { return each.at("id").text == player; };
    set_field(entry, "respawns_at", respawn_tick_of(player, keyframe));
    set_field(entry, "returns_with", 0.0F);
    set_field(entry, "alive_since", 0);
    set_field(entry, "has_left", std::ranges::none_of(present, is_he));
  }
  add_team_scores(tallies, present);
}

void director_from_1(Value& director, const Value& keyframe) {
  tallies_from_1(field_of(director, "tallies"), keyframe);
  story_from_1(field_of(director, "story"), keyframe.at("world"));
  rename_field(director, "company", "roster");
  Value& roster = field_of(director, "roster");
  for (Value& member : items_of(roster, "members")) set_field(member, "key", "");
  set_field(roster, "changed_at", 0);
  add_list(add_table(director, "departed"), "people");
  Value& recent_spawns = add_table(director, "recent_spawns");
  set_field(recent_spawns, "tick", 0);
  add_list(recent_spawns, "spawns");
}

/// The spatial index also did the work of the world state, which needs no subscriptions for it.
void split_spatial_index(Value& keyframe) {
  std::vector<Value>& actors = items_of(keyframe, "actors");
  const auto index = std::ranges::find_if(
      actors, [](const Value& actor) { return actor.at("address").text == "spatial_index"; });
  if (index == actors.end()) keyframe.at("actors").reject("spatial_index is missing");
  Value world_state = *index;
  set_field(world_state, "address", "world_state");
  add_list(world_state, "recent_restarts");
  add_table(field_of(*index, "behaviour"), "state");
  items_of(keyframe, "last_addresses").push_back(world_state.at("address"));
  actors.push_back(std::move(world_state));
  for (Value& topic : items_of(keyframe, "subscriptions")) {
    std::erase_if(items_of(topic, "subscribers"),
                  [](const Value& subscriber) { return subscriber.text == "spatial_index"; });
  }
}

Value no_progress_of_triggers(const Value& parent) {
  Value progress = empty_of(Value::Shape::table, parent);
  add_list(add_table(progress, "flags"), "set");
  add_list(progress, "triggers");
  add_list(progress, "waiting");
  Value& sensors = add_table(progress, "sensors");
  add_list(sensors, "inside");
  add_list(sensors, "in_view");
  Value& traffic = add_table(progress, "traffic");
  for (const char* field : {"tick", "sent", "sounds"}) set_field(traffic, field, 0);
  return progress;
}

/// What a retry has to match again: the `ObjectiveMet` of the director's checkpoint, if it has one.
Value triggers_checkpoint_of(const Value& story) {
  const bool has_own = story.at("checkpoint").shape != Value::Shape::nothing;
  const Value& objectives = story.at(has_own ? "checkpoint" : "begun_from").at("objectives");
  if (objectives.shape == Value::Shape::nothing) return {};
  const std::vector<Value>& met_by = objectives.at("met_by").as_list();
  const std::int64_t index = objectives.at("current").as_integer(1, std::ssize(met_by)) - 1;

  Value checkpoint = empty_of(Value::Shape::table, story);
  checkpoint.set("progress", no_progress_of_triggers(story));
  set_field(checkpoint, "tick", 0);
  add_list(checkpoint, "things");
  Value& opening = add_table(checkpoint, "opening");
  opening.set("id", met_by[index]);
  set_field(opening, "cause", 0);
  set_field(opening, "tick", 0);
  set_field(opening, "from", "director");
  set_field(opening, "to", "topic/story");
  Value fields = empty_of(Value::Shape::table, story);
  set_field(fields, "index", index);
  set_field(fields, "text", "");
  opening.set("body",
              {.shape = Value::Shape::list, .items = {Value::of_text("ObjectiveMet"), fields}});
  return checkpoint;
}

Value triggers_state_of(const Value& story, const Value& world) {
  Value state = empty_of(Value::Shape::table, story);
  set_field(state, "needs_players", false);
  state.set("floor", world.at("chapter").at("floor"));
  set_field(state, "begins_at", story.at("furnished_at").as_integer(0, 1 << 30) + 1);
  state.set("has_begun", story.at("has_settled"));
  state.set("progress", no_progress_of_triggers(story));
  add_list(add_table(state, "things"), "named");
  int number = 0;
  for (const Value& door : world.at("doors").as_list()) {
    Value thing = empty_of(Value::Shape::table, story);
    set_field(thing, "name", "door/" + std::to_string(++number));
    thing.set("actor", door.at("id"));
    thing.set("start", {});
    if (door.at("id").shape != Value::Shape::nothing)
      items_of(field_of(state, "things"), "named").push_back(std::move(thing));
  }
  state.set("checkpoint", triggers_checkpoint_of(story));
  set_field(state, "tick", 0);
  state.set("before_this_tick", {});
  return state;
}

bool has_effects_of_objectives(const Value& level) {
  const std::vector<Value>& objectives = level.at("objectives").as_list();
  return !objectives.empty() &&
         std::any_of(objectives.begin(), objectives.end() - 1, [](const Value& each) {
           return !each.at("opens").items.empty() || !each.at("ambush").items.empty() ||
                  !each.at("reinforcements").items.empty() ||
                  each.at("alarm").shape != Value::Shape::nothing;
         });
}

/// The director brought about the effects of objectives, which are now triggers. It still has the
/// reinforcements that were on their way.
void add_triggers(Value& keyframe, const Value& setting) {
  if (!has_effects_of_objectives(setting.at("level")) &&
      std::ranges::none_of(setting.at("later_floors").as_list(), has_effects_of_objectives)) {
    return;
  }
  Value actor = empty_of(Value::Shape::table, keyframe);
  set_field(actor, "address", "triggers");
  add_list(actor, "recent_restarts");
  Value& behaviour = add_table(actor, "behaviour");
  set_field(add_table(behaviour, "random"), "state", 0);
  for_each_actor(keyframe, "director", [&](const Value& director) {
    behaviour.set("state", triggers_state_of(director.at("story"), keyframe.at("world")));
  });
  items_of(keyframe, "last_addresses").push_back(actor.at("address"));
  items_of(keyframe, "actors").push_back(std::move(actor));
}

/// Nothing could be staged.
void add_staging(Value& keyframe) {
  for_each_snapshot(keyframe, [](Value& world) {
    Value& staging = add_table(world, "staging");
    for (const char* name : {"scene", "line", "shake"})
      staging.set(name, empty_of(Value::Shape::nothing, world));
    for (const char* name : {"clips", "camera"}) add_list(staging, name);
  });
  for_each_actor(keyframe, "director", [](Value& director) {
    add_list(add_table(director, "dialogue"), "lines");
    Value& scene = add_table(director, "scene");
    set_field(scene, "name", "");
    for (const char* name : {"began_at", "ends_at", "cause"}) set_field(scene, name, 0);
    for (const char* name : {"is_timed", "is_skipped", "has_camera"}) set_field(scene, name, false);
    add_list(scene, "skippers");
  });
  for (const char* kind : {"player", "survivor", "zombie"})
    for_each_actor(keyframe, kind,
                   [](Value& state) { add_list(add_table(state, "orders"), "queue"); });
}

/// No zombie could be thrown, and there were no gravity bombs.
void add_flights(Value& keyframe) {
  for_each_actor(keyframe, "zombie", [](Value& zombie) {
    Value& flight = add_table(zombie, "flight");
    for (const char* name : {"cause", "pulled_until"}) set_field(flight, name, 0);
    for (const char* name : {"by", "with"}) add_nothing(flight, name);
    set_field(flight, "is_under_way", false);
    set_field(flight, "own_up", "+Y");
  });
  for_each_actor(keyframe, "player", [](Value& player) {
    Value& fall = add_table(player, "fall");
    for (const char* name : {"cause", "pulled_until"}) set_field(fall, name, 0);
    set_field(fall, "own_up", "+Y");
  });
  for_each_actor(keyframe, "weapon", [](Value& weapon) { add_list(weapon, "gravity_bombs"); });
}

void bot_from_1(Value& bot) {
  Value& navigator = field_of(bot, "navigator");
  set_field(navigator, "stalled_at", std::vector{0.0F, 0.0F, 0.0F});
  set_field(navigator, "stalled_ticks", 0);
  add_nothing(navigator, "escape");
}

/// Nobody could be held, and a zombie attacked only its prey.
void add_melee(Value& keyframe) {
  const auto add_hold = [](Value& victim) {
    Value& hold = add_table(victim, "hold");
    add_nothing(hold, "by");
    set_field(hold, "since", 0);
  };
  for_each_snapshot(keyframe, [](Value& world) {
    for (Value& player : items_of(world, "players")) {
      add_nothing(player, "held_by");
      for (const char* name : {"struggle", "shoved_at"}) set_field(player, name, 0);
    }
  });
  for_each_actor(keyframe, "player", [&](Value& player) {
    add_hold(player);
    set_field(player, "next_shove_at", 0);
    Value& struggle = add_table(player, "struggle");
    for (const char* name : {"progress", "down", "next_tap_at", "cause"})
      set_field(struggle, name, 0);
    Value& attackers = add_table(player, "attackers");
    add_list(attackers, "turns");
    for (const char* name : {"next_turn_at", "harm", "harmed_at"}) set_field(attackers, name, 0);
  });
  for_each_actor(keyframe, "survivor", [&](Value& survivor) {
    add_hold(survivor);
    set_field(survivor, "next_lunge_at", 0);
  });
  for_each_actor(keyframe, "zombie", [](Value& zombie) {
    Value& attack = add_table(zombie, "attack");
    attack.set("victim", zombie.at("brain").at("prey"));
    attack.set("aim", zombie.at("motion").at("forward"));
    set_field(attack, "asks_at", 0);
  });
}

void keyframe_from_1(Value& keyframe, const Value& setting) {
  split_spatial_index(keyframe);
  add_triggers(keyframe, setting);
  add_staging(keyframe);
  add_melee(keyframe);
  add_flights(keyframe);
  for_each_snapshot(keyframe, [](Value& world) {
    rename_field(world, "figures", "characters");
    for (Value& character : items_of(world, "characters")) {
      const bool is_prone = character.at("zombie_kind").text == "crawler";
      set_field(character, "posture", std::string(is_prone ? "prone" : "upright"));
    }
    for (Value& noise : items_of(world, "noises")) add_nothing(noise, "with");
    add_team_scores(field_of(world, "contest"), world.at("players").as_list());
  });
  for_each_actor(keyframe, "bot", bot_from_1);
  for_each_actor(keyframe, "director",
                 [&](Value& director) { director_from_1(director, keyframe); });
  for_each_actor(keyframe, "player", [](Value& player) {
    set_field(player, "arrived_at", 0);
    set_field(player, "shielded_until", 0);
    add_nothing(player, "boosted_with");
  });
  // Fields were built by the search that finds routes. One that was under way begins again.
  for_each_actor(keyframe, "path_worker", [](Value& worker) {
    const std::vector<Value>& jobs = worker.at("jobs").as_list();
    if (jobs.empty() || jobs.front().at("field").shape == Value::Shape::nothing) return;
    add_nothing(worker, "query");
    set_field(worker, "expanded", 0);
  });
  for_each_actor(keyframe, "zombie", [](Value& zombie) {
    Value& injuries = add_table(zombie, "injuries");
    for (const char* name : {"arm_damage", "leg_damage"}) set_field(injuries, name, 0.0F);
    set_field(injuries, "wounds", 0);
  });
  for_each_actor(keyframe, "weapon", [](Value& weapon) {
    for (Value& bolt : items_of(weapon, "bolts")) add_list(bolt, "pierced");
  });
}

/// The order of the weapons was in the code, and is now that of their tables.
void setting_from_1(Value& setting) {
  Value& rules = field_of(setting, "rules");
  for (const char* name : {"melee", "laser", "hook", "flamethrower", "extinguisher", "bomb", "lure",
                           "adrenaline", "xray"}) {
    const Value* own = rules.find(name);
    Value table = own != nullptr ? *own : empty_of(Value::Shape::table, rules);
    rules.erase(name);
    rules.set(name, std::move(table));
  }
}

void message_from_1(std::string& type, Value& body) {
  // Places were kept by name, which is what an empty key says.
  if (type == "Join") set_field(body, "key", "");
}

}  // namespace

Migration migration_from_1() {
  return {.setting = setting_from_1, .keyframe = keyframe_from_1, .message = message_from_1};
}

}  // namespace zombs::storage
