#include "actors/io/audio_mixer/crowd_cues.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::audio_mixer {
namespace {

/// Those who make one sound. Each quarter round the listener has a loop of its own, so that a crowd
/// on all sides is heard on all sides.
class Chorus {
public:
  Chorus(Cue cue, const SoundTable& sounds) : cue_(std::move(cue)) {
    if (const SoundRules* sound = sounds.find(cue_.sound)) range_metres_ = sound->range;
  }

  void add(Vec3 position, const Listener& listener) {
    const Vec3 way = position - listener.position;
    const float distance_squared = levels::length_squared(way);
    if (distance_squared >= range_metres_ * range_metres_) return;
    // It is heard from where its nearer members are.
    const float weight = 1 / (1 + distance_squared);
    Quarter& quarter = quarters_[(way.x > 0 ? 1 : 0) + (way.z > 0 ? 2 : 0)];
    quarter.weighted_positions += position * weight;
    quarter.weight += weight;
    ++quarter.members;
    ++members_;
  }

  /// It is silent with the `fewest`, and each doubling adds as much until there are the `most`.
  void add_loops(float fewest, float most, std::uint32_t number,
                 std::vector<CueRequest>& cues) const {
    if (members_ <= fewest) return;
    const float volume = std::min(std::log(members_ / fewest) / std::log(most / fewest), 1.0F);
    number *= quarters_.size();
    for (const Quarter& quarter : quarters_) {
      ++number;
      if (quarter.members == 0) continue;
      // The quarters' powers add up to that of the whole.
      cues.push_back({.cue = cue_,
                      .position = quarter.weighted_positions / quarter.weight,
                      .volume = volume * std::sqrt(quarter.members / members_),
                      .loop = number});
    }
  }

private:
  struct Quarter {
    Vec3 weighted_positions{};
    float weight = 0;
    float members = 0;
  };

  Cue cue_;
  float range_metres_ = 0;
  float members_ = 0;
  std::array<Quarter, 4> quarters_;
};

}  // namespace

void add_crowd_loops(const WorldSnapshot& world, const Listener& listener, const Rules& rules,
                     std::vector<CueRequest>& cues) {
  constexpr float fewest_roaring = 12;
  constexpr float most_roaring = 1500;
  constexpr float fewest_climbing = 1;
  constexpr float most_climbing = 60;
  std::vector<Chorus> roars;  // By kind.
  roars.reserve(rules.zombie_kinds.size());
  for (const ZombieRules& zombie : rules.zombie_kinds)
    roars.emplace_back(cue_of(rules, zombie.kind, &ZombieSounds::crowd), rules.sounds);
  Chorus pile("pile_scrabble", rules.sounds);

  for (const Character& zombie : levels::zombie_characters(world)) {
    if (!zombie.is_alive() || zombie.mind != Mind::hunting) continue;
    const Vec3 mouth = levels::eyes_at(zombie.position, zombie.up, rules.body);
    roars[static_cast<std::size_t>(zombie.zombie_kind)].add(mouth, listener);
    if (zombie.activity == Activity::climbing) pile.add(mouth, listener);
  }
  for (std::uint32_t kind = 0; kind < roars.size(); ++kind)
    roars[kind].add_loops(fewest_roaring, most_roaring, kind, cues);
  pile.add_loops(fewest_climbing, most_climbing, 0, cues);
}

bool MassLanding::add(Ticks now) {
  constexpr Ticks together_ticks = ticks_per_second / 4;
  constexpr int fewest_bodies = 8;
  if (now >= since_ + together_ticks) {
    since_ = now;
    bodies_ = 0;
  }
  return ++bodies_ == fewest_bodies;
}

}  // namespace zombs::audio_mixer
