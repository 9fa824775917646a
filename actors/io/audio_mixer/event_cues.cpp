#include "actors/io/audio_mixer/event_cues.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::audio_mixer {
namespace {

/// A landing at this speed, or faster, is at full volume.
constexpr float hard_landing_speed = 8;
/// A spray lasts this much longer than the time between puffs, so that a late one leaves no gap.
constexpr Ticks spray_slack_ticks = 2;
/// The awareness may hover between two levels, and should not be announced each time it crosses.
constexpr Ticks warning_rest_ticks = 4 * ticks_per_second;

template <class Handlers, class T>
concept Hears = Event<T> && requires(Handlers handlers, const T& event) { handlers.hear(event); };

template <class T, class Handlers>
void hear_if_audible(Handlers& handlers, const Body& body) {
  if constexpr (Hears<Handlers, T>) {
    if (const T* event = body.as<T>()) handlers.hear(*event);
  }
}

template <class T, class Handlers>
void add_topic_if_audible(std::vector<Topic>& topics) {
  if constexpr (Hears<Handlers, T>) {
    if (std::count(topics.begin(), topics.end(), T::type_topic) == 0) {
      topics.push_back(T::type_topic);
    }
  }
}

}  // namespace

/// One handler for each event that has a sound.
class EventCues::Handlers {
public:
  Handlers(EventCues& memory, const Envelope& event, const WorldSnapshot& world,
           const Acoustics& acoustics, std::vector<CueRequest>& cues)
      : memory_(memory),
        event_(event.id),
        sender_(CharacterId::from(event.from)),
        weapon_(WeaponId::from(event.from)),
        world_(world),
        acoustics_(acoustics),
        cues_(cues) {}

  // Characters.

  void hear(const Groaned&) { cry(zombie_cues().groans); }
  void hear(const Screamed&) { cry(Cue::screamer_screams); }
  void hear(const Healed&) { cry(Cue::player_heals); }
  void hear(const Combined&) { on_character(Cue::items_combined, sender_); }
  void hear(const Whimpered&) { cry(is_man() ? Cue::man_whimpers : Cue::woman_whimpers); }

  void hear(const SurvivorFound&) {
    cry(is_man() ? Cue::man_gasps : Cue::woman_gasps);
    cues_.push_back({Cue::survivor_found});
  }

  void hear(const Respawned&) {
    if (!is_cinematic()) on_character(Cue::player_respawns, sender_);
  }

  void hear(const Jumped&) {
    if (in_arena()) return on_character(Cue::boots_jump, sender_);
    cry(Cue::player_jumps);
  }

  void hear(const Landed& event) {
    on_character(in_arena() ? Cue::boots_land : Cue::player_lands, sender_,
                 std::min(event.speed / hard_landing_speed, 1.0F));
  }

  void hear(const GravityChanged&) {
    if (is_from(Kind::player)) on_character(Cue::player_hooks, sender_);
  }

  void hear(const MindChanged& event) {
    if (event.mind == Mind::hunting) cry(zombie_cues().notices);
  }

  void hear(const ActivityChanged& event) {
    const Activity activity = event.activity;
    if (is_from(Kind::player) && activity == Activity::sprinting && !in_arena()) {
      cry(Cue::player_sprints);
    }
    if (!is_from(Kind::zombie)) return;
    if (activity == Activity::screaming) cry(Cue::screamer_inhales);
    if (activity == Activity::attacking || activity == Activity::falling)
      cry(zombie_cues().attacks);
  }

  void hear(const Hurt& event) {
    if (event.by.kind() == Kind::zombie) on_character(Cue::zombie_strikes, event.by);
    if (event.health > 0) cry(is_from(Kind::zombie) ? zombie_cues().hurt : Cue::player_hurt);
  }

  void hear(const Died&) {
    if (is_from(Kind::player)) return cry(Cue::player_dies);
    cry(zombie_cues().dies);
    // A crawler is on the ground already.
    if (zombie_cues().dies != Cue::crawler_dies) on_character(Cue::body_falls, sender_);
  }

  // Weapons.

  void hear(const Exploded& event) { cues_.push_back({Cue::bomb_explodes, event.position}); }

  void hear(const Overheated& event) { on_character(Cue::weapon_overheats, event.owner); }

  void hear(const WeaponUsed& event) {
    const Rules& rules = *memory_.rules_;
    switch (event.kind) {
      case WeaponKind::melee:
      case WeaponKind::lure: return on_character(Cue::pipe_swung, event.owner);
      case WeaponKind::laser: return on_character(Cue::laser_fired, event.owner);
      case WeaponKind::bomb: return on_character(Cue::bomb_thrown, event.owner);
      case WeaponKind::flamethrower:
        return puff(event.owner, Cue::flame_lit, Cue::flame_roars,
                    rules.flamethrower.interval_ticks);
      case WeaponKind::extinguisher:
        return puff(event.owner, Cue::foam_released, Cue::foam_hisses,
                    rules.extinguisher.interval_ticks);
      case WeaponKind::hook:
      case WeaponKind::adrenaline:
      case WeaponKind::xray: return;
    }
  }

  void hear(const Hit& event) {
    if (event.kind == WeaponKind::melee) cues_.push_back({Cue::pipe_hits, event.position});
    if (event.kind == WeaponKind::flamethrower) cues_.push_back({Cue::flesh_burns, event.position});
    if (event.kind != WeaponKind::laser) return;
    cues_.push_back(
        {event.victim ? Cue::bolt_hits_character : Cue::bolt_hits_level, event.position});
    // A chime would break the story's mood.
    if (event.victim && is_from_listeners_laser() && !is_cinematic()) {
      cues_.push_back({event.head ? Cue::head_hit_confirmed : Cue::body_hit_confirmed});
    }
  }

  void hear(const NoiseMade& event) {
    if (event.lure) cues_.push_back({Cue::lure_beeps, event.position});
  }

  void hear(const EffectBegan& event) {
    on_character(event.kind == WeaponKind::xray ? Cue::xray_begins : Cue::adrenaline_begins,
                 event.owner);
  }

  void hear(const EffectEnded& event) {
    on_character(event.kind == WeaponKind::xray ? Cue::xray_ends : Cue::adrenaline_ends,
                 event.owner);
  }

  // Things.

  void hear(const DoorOpened& event) { on_door(Cue::door_opens, event.position); }
  void hear(const DoorClosed& event) { on_door(Cue::door_closes, event.position); }
  void hear(const DoorRattled& event) { on_door(Cue::door_rattles, event.position); }
  void hear(const DoorUnlocked& event) { on_door(Cue::door_unlocks, event.position); }
  void hear(const DoorBattered& event) { on_door(Cue::door_battered, event.position); }

  void hear(const PickupTaken& event) {
    if (event.item == Item::keepsake) return cues_.push_back({Cue::keepsake_taken});
    if (event.item == Item::note) return on_character(Cue::note_taken, event.by);
    if (event.item == Item::coolant) return on_character(Cue::coolant_taken, event.by);
    on_character(is_key(event.item) ? Cue::key_taken : Cue::item_taken, event.by);
  }

  // Scenery.

  void hear(const LampSwitched& event) {
    cues_.push_back({event.state == LampState::blown ? Cue::lamp_blows : Cue::lamp_switches,
                     acoustics_.ceiling_above(event.position)});
  }

  void hear(const PowerSwitched& event) {
    cues_.push_back({event.on ? Cue::power_returns : Cue::power_fails});
  }

  void hear(const PropArrived& event) {
    if (event.toppled) cues_.push_back({Cue::prop_topples, at_hand_height(event.position)});
  }

  void hear(const Broken& event) {
    cues_.push_back({event.kind == BreakableKind::glass ? Cue::glass_breaks : Cue::wall_breaks,
                     event.position});
  }

  // The course of the game.

  void hear(const WaveBegan&) { cues_.push_back({Cue::wave_begins}); }
  void hear(const CheckpointReached&) { cues_.push_back({Cue::checkpoint_reached}); }

  void hear(const WaveEnded& event) {
    if (event.wave > 0) cues_.push_back({Cue::wave_ends});
  }

  void hear(const KillScored& event) {
    if (event.killer == listener()) cues_.push_back({Cue::kill_confirmed});
  }

  void hear(const FloorEntered& event) {
    if (is_cinematic())
      cues_.push_back({.cue = Cue::floor_entered, .volume = event.is_retry ? 0.4F : 1});
  }

  void hear(const AwarenessChanged& event) {
    if (event.level <= std::exchange(memory_.awareness_, event.level)) return;
    if (event.level == Awareness::frenzy) return cues_.push_back({Cue::frenzy_begins});
    if (world_.tick < memory_.next_warning_) return;
    memory_.next_warning_ = world_.tick + warning_rest_ticks;
    const float volume = static_cast<float>(event.level) / static_cast<float>(Awareness::hunted);
    cues_.push_back({.cue = Cue::awareness_rises, .volume = volume});
  }

  void hear(const ObjectiveMet& event) {
    const std::vector<levels::ObjectivePlan>& objectives = acoustics_.level().plan().objectives;
    if (event.index >= objectives.size()) return;
    const levels::ObjectivePlan& objective = objectives[event.index];
    if (const std::optional<Cue> cue = objective_cue(objective.sound)) {
      cues_.push_back({*cue, at_hand_height(objective.position, objective.up)});
    } else if (event.index + 1 < objectives.size()) {
      // After the last come the next floor's sting, or the ending.
      cues_.push_back({Cue::objective_met});
    }
  }

  void hear(const GameEnded& event) {
    const Outcome outcome = event.winner ? levels::outcome_for(listener(), world_) : event.outcome;
    if (outcome != Outcome::won) return cues_.push_back({Cue::game_lost});
    if (!is_cinematic()) cues_.push_back({Cue::game_won});
  }

private:
  PlayerId listener() const { return acoustics_.listener().player; }
  bool is_from(Kind kind) const { return sender_.kind() == kind; }
  bool in_arena() const { return traits_of(world_.contest.mode).theme == Theme::arena; }
  bool is_cinematic() const { return traits_of(world_.contest.mode).is_cinematic; }

  bool is_from_listeners_laser() const {
    const WeaponStatus* laser = levels::find_weapon(world_, listener(), WeaponKind::laser);
    return laser != nullptr && laser->id == weapon_;
  }

  bool is_man() const {
    return std::any_of(world_.survivors.begin(), world_.survivors.end(), [&](const auto& each) {
      return each.id == sender_ && each.person == SurvivorKind::porter;
    });
  }

  ZombieCues zombie_cues() const {
    const Character* character = levels::find_character(world_, sender_);
    return cues_of(character != nullptr ? character->zombie_kind : ZombieKind::walker);
  }

  void cry(Cue cue) { on_character(cue, sender_, 1, sender_); }

  void on_character(Cue cue, CharacterId id, float volume = 1, CharacterId mouth = {}) {
    if (const Character* character = levels::find_character(world_, id)) {
      cues_.push_back({cue, acoustics_.place_of(*character), volume, mouth});
    }
  }

  void on_door(Cue cue, Vec3 threshold) { cues_.push_back({cue, at_hand_height(threshold)}); }

  void puff(PlayerId owner, Cue onset, Cue loop, Ticks interval) {
    Spray& spray = memory_.sprays_[owner];
    if (spray.until == 0 || spray.cue != loop) {
      on_character(onset, owner);
      spray = {.cue = loop, .first_puff = event_};
    }
    spray.until = world_.tick + interval + spray_slack_ticks;
  }

  EventCues& memory_;
  MessageId event_;
  CharacterId sender_;  ///< If a character sent the event,
  WeaponId weapon_;     ///< or if a weapon did.
  const WorldSnapshot& world_;
  const Acoustics& acoustics_;
  std::vector<CueRequest>& cues_;
};

std::vector<Topic> EventCues::topics() {
  std::vector<Topic> topics;
  [&]<class... Types>(TypeList<Types...>) {
    (add_topic_if_audible<Types, Handlers>(topics), ...);
  }(AllMessages{});
  return topics;
}

void EventCues::add_cues(std::span<const Envelope> events, const WorldSnapshot& world,
                         const Acoustics& acoustics, std::vector<CueRequest>& cues) {
  for (const Envelope& event : events) {
    const std::size_t first = cues.size();
    Handlers handlers(*this, event, world, acoustics, cues);
    [&]<class... Types>(TypeList<Types...>) {
      (hear_if_audible<Types>(handlers, event.body), ...);
    }(AllMessages{});
    for (CueRequest& request : std::span(cues).subspan(first)) request.cause = event.id;
  }
  std::erase_if(sprays_, [&](const auto& entry) { return entry.second.until < world.tick; });
  for (const auto& [owner, spray] : sprays_) {
    if (const Character* character = levels::find_character(world, owner)) {
      cues.push_back({.cue = spray.cue,
                      .position = acoustics.place_of(*character),
                      .loop = owner.number(),
                      .cause = spray.first_puff});
    }
  }
}

}  // namespace zombs::audio_mixer
