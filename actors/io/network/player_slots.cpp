#include "actors/io/network/player_slots.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

namespace zombs::network {
namespace {

bool has_person_named(const WorldSnapshot& world, const std::string& name) {
  return std::ranges::count(world.people, name, &PersonStatus::name) > 0;
}

}  // namespace

std::optional<PlayerSlots::Ticket> PlayerSlots::admit(const Request& request, std::uint32_t places,
                                                      const WorldSnapshot& world) {
  // An ended client's number is reused, so the fact that it ended must be recorded now.
  for (Entry& other : entries_) {
    if (other.request.user == request.user && !other.is_connected &&
        !request.instance.runs_beside(other.request.instance)) {
      other.may_be_running = false;
    }
  }
  Entry* entry = best_entry_for(request);
  if ((entry == nullptr || !entry->kept_as) && places_taken(world) >= places) return std::nullopt;
  if (entry == nullptr) entry = &add_entry(request.user);
  entry->request = request;
  entry->name = free_name(*entry, world);
  entry->is_connected = true;
  entry->may_be_running = true;
  return Ticket{entry->id, entry->name};
}

void PlayerSlots::note_join(const std::string& id) {
  entry_with(id).kept_as.reset();
}

void PlayerSlots::release(const std::string& id, bool is_kept, Ticks now) {
  Entry& entry = entry_with(id);
  entry.is_connected = false;
  entry.released_at = now;
  if (is_kept) entry.kept_as = entry.name;
}

void PlayerSlots::follow(const WorldSnapshot& world) {
  // One who has only just joined may not be in the snapshot yet.
  constexpr Ticks lag_ticks = ticks_per_second;
  for (Entry& entry : entries_) {
    if (entry.kept_as && world.tick > entry.released_at + lag_ticks &&
        !has_person_named(world, *entry.kept_as)) {
      entry.kept_as.reset();
    }
  }
}

void PlayerSlots::forget_absent() {
  std::erase_if(entries_, [](const Entry& entry) { return !entry.is_connected; });
  for (Entry& entry : entries_) entry.kept_as.reset();
}

std::uint32_t PlayerSlots::places_taken(const WorldSnapshot& world) const {
  // A script can send people into the game too.
  const auto is_away_and_unlisted = [&](const PersonStatus& person) {
    return person.is_away && std::ranges::none_of(entries_, [&](const Entry& entry) {
             return entry.name == person.name || entry.kept_as == person.name;
           });
  };
  return std::ranges::count_if(entries_, &Entry::holds_place) +
         std::ranges::count_if(world.people, is_away_and_unlisted);
}

PlayerSlots::Entry* PlayerSlots::best_entry_for(const Request& request) {
  const auto fitness = [&](const Entry& entry) {
    return std::tuple(entry.request.name == request.name, entry.kept_as.has_value(),
                      entry.request.instance.number == request.instance.number);
  };
  Entry* best = nullptr;
  for (Entry& entry : entries_) {
    const bool is_of_stalled_client = entry.kept_as && entry.may_be_running;
    if (entry.request.user != request.user || entry.is_connected || is_of_stalled_client) continue;
    if (best == nullptr || fitness(entry) > fitness(*best)) best = &entry;
  }
  return best;
}

PlayerSlots::Entry& PlayerSlots::add_entry(const std::string& user) {
  constexpr std::size_t most_entries = 256;
  if (entries_.size() >= most_entries) {
    const auto oldest = std::ranges::find(entries_, false, &Entry::holds_place);
    if (oldest != entries_.end()) entries_.erase(oldest);
  }
  std::string id = user;
  for (int number = 2; std::ranges::count(entries_, id, &Entry::id) > 0; ++number)
    id = fmt::format("{}/{}", user, number);
  return entries_.emplace_back(Entry{.id = id});
}

PlayerSlots::Entry& PlayerSlots::entry_with(const std::string& id) {
  return entries_.at(std::ranges::find(entries_, id, &Entry::id) - entries_.begin());
}

std::string PlayerSlots::free_name(const Entry& own, const WorldSnapshot& world) const {
  const auto is_taken = [&](const std::string& name) {
    const auto bears_it = [&](const Entry& other) {
      return &other != &own &&
             ((other.is_connected && other.name == name) || other.kept_as == name);
    };
    const bool was_own = name == own.name || name == own.kept_as;
    return std::ranges::any_of(entries_, bears_it) || (!was_own && has_person_named(world, name));
  };
  const std::string stem = own.request.name.empty() ? "Player" : own.request.name;
  std::string name = stem;
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{} {}", stem, number);
  return name;
}

}  // namespace zombs::network
