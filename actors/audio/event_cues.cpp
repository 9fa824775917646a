#include "actors/audio/event_cues.hpp"

#include <algorithm>

#include "levels/queries.hpp"

namespace zombs {
namespace {

constexpr float door_handle_metres = 1;
/// A landing at this speed, or faster, is at full volume.
constexpr float hard_landing_speed = 8;

/// One handler for each event that has a sound.
class EventEar {
public:
  EventEar(Address sender, const WorldSnapshot& world, std::vector<Emission>& cues)
      : sender_(FigureId::from(sender)),
        weapon_(WeaponId::from(sender)),
        world_(world),
        cues_(cues) {}

  void hear(const Groaned&) { cry(by_breed(Cue::zombie_groans, Cue::crawler_hisses)); }
  void hear(const Respawned&) { on_figure(Cue::player_respawns, sender_); }
  void hear(const WaveBegan&) { cues_.push_back({Cue::wave_begins}); }
  void hear(const Healed&) { cry(Cue::player_heals); }
  void hear(const Overheated& event) { on_figure(Cue::laser_overheats, event.owner); }
  void hear(const DoorOpened& event) { on_door(Cue::door_opens, event.position); }
  void hear(const DoorClosed& event) { on_door(Cue::door_closes, event.position); }
  void hear(const DoorRattled& event) { on_door(Cue::door_rattles, event.position); }
  void hear(const DoorUnlocked& event) { on_door(Cue::door_unlocks, event.position); }
  void hear(const DoorBattered& event) { on_door(Cue::door_battered, event.position); }

  void hear(const Jumped&) {
    if (in_arena()) return on_figure(Cue::boots_jump, sender_);
    cry(Cue::player_jumps);
  }

  void hear(const GravityChanged&) {
    if (!is_from_zombie()) on_figure(Cue::player_hooks, sender_);
  }

  void hear(const Died&) {
    cry(is_from_zombie() ? by_breed(Cue::zombie_dies, Cue::crawler_dies) : Cue::player_dies);
  }

  void hear(const MindChanged& event) {
    if (event.mind == Mind::hunting) cry(by_breed(Cue::zombie_notices, Cue::crawler_screeches));
  }

  void hear(const ActivityChanged& event) {
    const bool drops = event.activity == Activity::falling;
    if (is_from_zombie() && (drops || event.activity == Activity::attacking)) {
      cry(by_breed(Cue::zombie_attacks, Cue::crawler_screeches));
    }
  }

  void hear(const Hurt& event) {
    if (event.by.kind() == Kind::zombie) on_figure(Cue::zombie_strikes, event.by);
    if (event.health <= 0) return;
    cry(is_from_zombie() ? by_breed(Cue::zombie_hurt, Cue::crawler_hurt) : Cue::player_hurt);
  }

  void hear(const Landed& event) {
    on_figure(in_arena() ? Cue::boots_land : Cue::player_lands, sender_,
              std::min(event.speed / hard_landing_speed, 1.0F));
  }

  void hear(const WeaponUsed& event) {
    on_figure(event.kind == WeaponKind::laser ? Cue::laser_fired : Cue::pipe_swung, event.owner);
  }

  void hear(const Hit& event) {
    const Cue bolt = event.victim ? Cue::bolt_hits_figure : Cue::bolt_hits_level;
    cues_.push_back({event.kind == WeaponKind::laser ? bolt : Cue::pipe_hits, event.position});
    // A chime would break the story's mood.
    if (event.victim && is_from_listeners_laser() && world_.contest.mode != Mode::story) {
      cues_.push_back({event.head ? Cue::head_hit_confirmed : Cue::body_hit_confirmed});
    }
  }

  void hear(const KillScored& event) {
    if (event.killer == first_player) cues_.push_back({Cue::kill_confirmed});
  }

  void hear(const WaveEnded& event) {
    if (event.wave > 0) cues_.push_back({Cue::wave_ends});
  }

  void hear(const PickupTaken& event) {
    if (event.item == Item::coolant) return on_figure(Cue::coolant_taken, event.by);
    on_figure(is_key(event.item) ? Cue::key_taken : Cue::item_taken, event.by);
  }

  void hear(const ObjectiveMet&) {
    // The last objective has the ending's music instead.
    if (world_.outcome == Outcome::running) cues_.push_back({Cue::objective_met});
  }

  void hear(const GameEnded& event) {
    cues_.push_back({event.outcome == Outcome::won ? Cue::game_won : Cue::game_lost});
  }

private:
  bool is_from_zombie() const { return sender_.kind() == Kind::zombie; }
  bool in_arena() const { return is_arena(world_.contest.mode); }

  bool is_from_listeners_laser() const {
    const WeaponStatus* laser = find_weapon(world_, first_player, WeaponKind::laser);
    return laser != nullptr && laser->id == weapon_;
  }

  Cue by_breed(Cue walker, Cue crawler) const {
    const Figure* figure = find_figure(world_, sender_);
    return figure != nullptr && figure->is_crawler() ? crawler : walker;
  }

  void cry(Cue cue) { on_figure(cue, sender_, 1, sender_); }

  void on_figure(Cue cue, FigureId id, float volume = 1, FigureId mouth = {}) {
    if (id == first_player) {
      cues_.push_back({cue, std::nullopt, volume, mouth});
    } else if (const Figure* figure = find_figure(world_, id)) {
      cues_.push_back({cue, head_position(*figure), volume, mouth});
    }
  }

  void on_door(Cue cue, Vec3 threshold) {
    cues_.push_back({cue, threshold + direction_of(level_up) * door_handle_metres});
  }

  FigureId sender_;  ///< If a figure sent the event,
  WeaponId weapon_;  ///< or if a weapon did.
  const WorldSnapshot& world_;
  std::vector<Emission>& cues_;
};

template <class T>
concept Audible = Event<T> && requires(EventEar ear, const T& event) {
  ear.hear(event);
};

template <class T>
void hear_if_audible(EventEar& ear, const Body& body) {
  if constexpr (Audible<T>) {
    if (const T* event = body.as<T>()) ear.hear(*event);
  }
}

template <class T>
void add_topic_if_audible(std::vector<Topic>& topics) {
  if constexpr (Audible<T>) {
    if (std::count(topics.begin(), topics.end(), T::type_topic) == 0) {
      topics.push_back(T::type_topic);
    }
  }
}

}  // namespace

std::vector<Topic> audible_topics() {
  std::vector<Topic> topics;
  [&]<class... Types>(TypeList<Types...>) {
    (add_topic_if_audible<Types>(topics), ...);
  }(AllMessages{});
  return topics;
}

void add_event_cues(const Envelope& event, const WorldSnapshot& world,
                    std::vector<Emission>& cues) {
  EventEar ear(event.from, world, cues);
  [&]<class... Types>(TypeList<Types...>) {
    (hear_if_audible<Types>(ear, event.body), ...);
  }(AllMessages{});
}

}  // namespace zombs
