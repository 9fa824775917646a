#include "actors/io/audio_mixer/event_cues.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::audio_mixer {
namespace {

/// A landing at this speed, or faster, is at full volume.
constexpr float hard_landing_speed = 8;
/// A burst lasts this much longer than the time between uses, so that a late one leaves no gap.
constexpr Ticks burst_slack_ticks = 2;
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
        rules_(*memory.rules_),
        event_(event.id),
        sender_(CharacterId::from(event.from)),
        weapon_(WeaponId::from(event.from)),
        world_(world),
        acoustics_(acoustics),
        cues_(cues) {}

  // Characters.

  void hear(const Groaned&) { cry(own(&ZombieSounds::groan), Cry::groan); }
  void hear(const Screamed&) { cry(own(&ZombieSounds::scream), Cry::scream); }
  void hear(const Healed&) { cry("player_heal", Cry::heal); }
  void hear(const Combined&) { on_character("combine", sender_); }
  void hear(const Whimpered&) { cry(own(&SurvivorSounds::whimper), Cry::whimper); }

  void hear(const SurvivorFound&) {
    cry(own(&SurvivorSounds::gasp), Cry::gasp);
    cues_.push_back({"survivor_sting"});
  }

  void hear(const Respawned&) {
    if (!is_cinematic()) on_character("respawn", sender_);
  }

  void hear(const Jumped&) {
    if (in_arena()) return on_character("boot_jump", sender_);
    cry("player_jump", Cry::jump);
  }

  void hear(const Landed& event) {
    on_character(in_arena() ? "boot_land" : "player_land", sender_,
                 std::min(event.speed / hard_landing_speed, 1.0F));
  }

  void hear(const GravityChanged&) {
    if (is_from(Kind::player)) on_character("hook", sender_);
  }

  void hear(const MindChanged& event) {
    if (event.mind == Mind::hunting) cry(own(&ZombieSounds::notice), Cry::notice);
  }

  void hear(const ActivityChanged& event) {
    const Activity activity = event.activity;
    if (is_from(Kind::player) && activity == Activity::sprinting && !in_arena()) {
      cry("player_sprint", Cry::sprint);
    }
    if (!is_from(Kind::zombie)) return;
    if (activity == Activity::screaming) cry(own(&ZombieSounds::inhale), Cry::inhale);
    const bool gives_way = rules_.of(zombie_kind(sender_)).sounds.hurt_ends_attack;
    const Cry attack = gives_way ? Cry::attack : Cry::attack_through_pain;
    if (activity == Activity::lunging) cry(own(&ZombieSounds::lunge), attack);
    if (activity == Activity::charging) cry(own(&ZombieSounds::charge), attack);
    if (activity == Activity::attacking || activity == Activity::falling)
      cry(own(&ZombieSounds::attack), attack);
  }

  void hear(const Hurt& event) {
    if (const Character* by = levels::find_character(world_, event.by);
        by != nullptr && by->is_zombie()) {
      const auto key =
          by->activity == Activity::holding ? &ZombieSounds::bite : &ZombieSounds::strike;
      on_character(cue_of(rules_, by->zombie_kind, key), event.by);
    }
    if (event.health > 0)
      cry(is_from(Kind::zombie) ? own(&ZombieSounds::hurt) : "player_pain", Cry::pain);
  }

  void hear(const Died& event) {
    if (!is_from(Kind::zombie)) return cry("player_death", Cry::death);
    // As a cry, this also ends the groan that it was making.
    if (event.quietly) return cry(own(&ZombieSounds::quiet_death), Cry::death);
    const Character* zombie = levels::find_character(world_, sender_);
    if (zombie != nullptr && (zombie->wounds & wound_of(BodyPart::head)) == 0)
      cry(own(&ZombieSounds::death), Cry::death);
    const bool is_down_already = memory_.landed_ == sender_ && memory_.landed_at_ == world_.tick;
    if (!is_down_already) on_character(own(&ZombieSounds::fall), sender_);
  }

  void hear(const Severed& event) {
    if (event.part == BodyPart::head) return cry(own(&ZombieSounds::sever), Cry::death);
    on_character(own(&ZombieSounds::sever), sender_);
  }

  // Close combat, and falls.

  void hear(const Grabbed& event) {
    on_character(cue_of(rules_, zombie_kind(event.by), &ZombieSounds::grab), sender_);
    cry(own(&SurvivorSounds::gasp), Cry::gasp);
  }

  void hear(const Freed& event) {
    if (is_from(Kind::player) && event.by == sender_) cry("player_free", Cry::relief);
  }

  void hear(const Shoved& event) {
    on_character("shove_swing", sender_);
    if (event.victims > 0) on_character("shove_hit", sender_);
  }

  void hear(const Stunned& event) {
    cues_.push_back({own(&ZombieSounds::crash), at_hand_height(event.position)});
  }

  void hear(const Slammed&) { on_character("heavy_landing", sender_); }

  void hear(const BodyLanded& event) {
    memory_.landed_ = sender_;
    memory_.landed_at_ = world_.tick;
    const Vec3 place = at_hand_height(event.position, event.up);
    const float volume = std::clamp(event.speed / hard_landing_speed, 0.0F, 1.0F);
    cues_.push_back({"body_thud", place, volume});
    if (memory_.mass_landing_.add(world_.tick)) cues_.push_back({"bodies_thud", place, volume});
  }

  // Weapons.

  void hear(const Exploded& event) {
    if (is_from(Kind::zombie)) return cues_.push_back({own(&ZombieSounds::blast), event.position});
    // Recordings of earlier versions do not say which weapon it was.
    cues_.push_back({event.with ? cue_of(rules_, *event.with, &WeaponSounds::blast) : "explosion",
                     event.position});
  }

  void hear(const GravityBombStuck& event) {
    cues_.push_back({cue_of(rules_, event.kind, &WeaponSounds::blast), event.position});
  }

  void hear(const GravityBombEnded& event) {
    cues_.push_back({cue_of(rules_, event.kind, &WeaponSounds::end), event.position});
  }

  void hear(const Overheated& event) { on_character("overheat", event.owner); }

  void hear(const WeaponUsed& event) {
    on_character(cue_of(rules_, event.kind, &WeaponSounds::use), event.owner);
    const WeaponRules& weapon = rules_.of(event.kind);
    if (const auto* spray = weapon.as<SprayRules>()) keep_firing(event, spray->interval_ticks);
    if (const auto* bolt = weapon.as<BoltRules>()) keep_firing(event, bolt->interval_ticks);
  }

  void hear(const Hit& event) {
    const auto key = event.victim ? &WeaponSounds::hit : &WeaponSounds::hit_level;
    cues_.push_back({cue_of(rules_, event.kind, key), event.position});
    // A chime would break the story's mood.
    if (event.victim && is_listeners_bolt(event.kind) && !is_cinematic()) {
      cues_.push_back({event.head ? "head_hit" : "body_hit"});
    }
  }

  void hear(const NoiseMade& event) {
    if (!event.lure) return;
    const WeaponStatus* lure = levels::find_weapon(world_, weapon_);
    cues_.push_back(
        {lure != nullptr ? cue_of(rules_, lure->kind, &WeaponSounds::beep) : "pager_beep",
         event.position});
  }

  void hear(const EffectBegan& event) {
    on_character(cue_of(rules_, event.kind, &WeaponSounds::begin), event.owner);
  }

  void hear(const EffectEnded& event) {
    on_character(cue_of(rules_, event.kind, &WeaponSounds::end), event.owner);
  }

  // Things.

  void hear(const DoorOpened& event) { on_door("door_open", event.position); }
  void hear(const DoorClosed& event) { on_door("door_close", event.position); }
  void hear(const DoorRattled& event) { on_door("door_rattle", event.position); }
  void hear(const DoorUnlocked& event) { on_door("door_unlock", event.position); }
  void hear(const DoorBattered& event) { on_door("door_batter", event.position); }

  void hear(const PickupTaken& event) {
    on_character(cue_of(rules_, event.item, &ItemSounds::take), event.by);
  }

  // Scenery.

  void hear(const LampSwitched& event) {
    cues_.push_back({event.state == LampState::blown ? "lamp_pop" : "lamp_tick",
                     acoustics_.ceiling_above(event.position)});
  }

  void hear(const PowerSwitched& event) { cues_.push_back({event.on ? "power_on" : "power_off"}); }

  void hear(const PropArrived& event) {
    if (event.toppled) cues_.push_back({"prop_topple", at_hand_height(event.position)});
  }

  void hear(const Broken& event) {
    cues_.push_back(
        {event.kind == BreakableKind::glass ? "window_breaks" : "wall_bursts", event.position});
  }

  // The course of the game.

  void hear(const WaveBegan&) { cues_.push_back({"wave_siren"}); }
  void hear(const CheckpointReached&) { cues_.push_back({"checkpoint_sting"}); }

  void hear(const WaveEnded& event) {
    if (event.wave > 0) cues_.push_back({"wave_sting"});
  }

  void hear(const KillScored& event) {
    if (event.killer == listener()) cues_.push_back({"kill_chime"});
  }

  void hear(const FloorEntered& event) {
    if (is_cinematic())
      cues_.push_back({.cue = "floor_sting", .volume = event.is_retry ? 0.4F : 1});
  }

  void hear(const AwarenessChanged& event) {
    if (event.level <= std::exchange(memory_.awareness_, event.level)) return;
    if (event.level == Awareness::frenzy) return cues_.push_back({"frenzy_sting"});
    if (world_.tick < memory_.next_warning_) return;
    memory_.next_warning_ = world_.tick + warning_rest_ticks;
    const float volume = static_cast<float>(event.level) / static_cast<float>(Awareness::hunted);
    cues_.push_back({.cue = "awareness_sting", .volume = volume});
  }

  void hear(const ObjectiveMet& event) {
    const std::vector<levels::ObjectivePlan>& objectives = acoustics_.level().plan().objectives;
    if (event.index >= objectives.size()) return;
    const levels::ObjectivePlan& objective = objectives[event.index];
    if (const NamedSound* sound = rules_.sounds.find(objective.sound)) {
      cues_.push_back({Cue(sound->name), at_hand_height(objective.position, objective.up)});
    } else if (event.index + 1 < objectives.size()) {
      // After the last come the next floor's sting, or the ending.
      cues_.push_back({"objective_sting"});
    }
  }

  void hear(const GameEnded& event) {
    const Outcome outcome = event.winner ? levels::outcome_for(listener(), world_) : event.outcome;
    if (outcome != Outcome::won) return cues_.push_back({"lose_sting"});
    if (!is_cinematic()) cues_.push_back({"win_sting"});
  }

private:
  PlayerId listener() const { return acoustics_.listener().player; }
  bool is_from(Kind kind) const { return sender_.kind() == kind; }
  bool in_arena() const { return traits_of(world_.contest.mode).theme == Theme::arena; }
  bool is_cinematic() const { return traits_of(world_.contest.mode).is_cinematic; }

  bool is_listeners_bolt(WeaponKind kind) const {
    const WeaponStatus* weapon = levels::find_weapon(world_, listener(), kind);
    return rules_.of(kind).is<BoltRules>() && weapon != nullptr && weapon->id == weapon_;
  }

  ZombieKind zombie_kind(CharacterId id) const {
    const Character* character = levels::find_character(world_, id);
    return character != nullptr ? character->zombie_kind : usual_zombie;
  }

  // What the sender's kind has under a key.

  Cue own(std::string ZombieSounds::* key) const {
    return cue_of(rules_, zombie_kind(sender_), key);
  }

  Cue own(std::string SurvivorSounds::* key) const {
    const SurvivorStatus* survivor = levels::find_survivor(world_, sender_);
    return survivor != nullptr ? cue_of(rules_, survivor->person, key) : Cue();
  }

  void cry(Cue cue, Cry kind) {
    if (const Character* character = levels::find_character(world_, sender_))
      cues_.push_back({std::move(cue), acoustics_.place_of(*character), 1, sender_, kind});
  }

  void on_character(Cue cue, CharacterId id, float volume = 1) {
    if (const Character* character = levels::find_character(world_, id))
      cues_.push_back({std::move(cue), acoustics_.place_of(*character), volume});
  }

  void on_door(Cue cue, Vec3 threshold) {
    cues_.push_back({std::move(cue), at_hand_height(threshold)});
  }

  void keep_firing(const WeaponUsed& use, Ticks interval) {
    Burst& burst = memory_.bursts_[use.owner];
    if (burst.until == 0 || burst.weapon != use.kind) {
      on_character(cue_of(rules_, use.kind, &WeaponSounds::begin), use.owner);
      burst = {.weapon = use.kind, .first_use = event_};
    }
    burst.until = world_.tick + interval + burst_slack_ticks;
  }

  EventCues& memory_;
  const Rules& rules_;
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
  std::erase_if(bursts_, [&](const auto& entry) { return entry.second.until < world.tick; });
  for (const auto& [owner, burst] : bursts_) {
    if (const Character* character = levels::find_character(world, owner)) {
      cues.push_back({.cue = cue_of(*rules_, burst.weapon, &WeaponSounds::loop),
                      .position = acoustics.place_of(*character),
                      .loop = owner.number(),
                      .cause = burst.first_use});
    }
  }
  for (const WeaponStatus& weapon : world.weapons) {
    for (const GravityWell& well : weapon.wells) {
      cues.push_back({.cue = cue_of(*rules_, weapon.kind, &WeaponSounds::loop),
                      .position = at_hand_height(well.position, well.up),
                      .loop = static_cast<std::uint32_t>(well.since)});
    }
  }
}

}  // namespace zombs::audio_mixer
