#include "actors/game/director/roster.hpp"

#include <algorithm>

#include "levels/physics/queries.hpp"

namespace zombs::game::director {

void Roster::add_bot(PlayerId player, const bus::Context& context) {
  members.push_back({player});
  ++least_members;
  context.spawn<Kind::bot>(StartBot{player, skill});
}

void Roster::seat(PlayerId player, const Join& join, const bus::Context& context) {
  std::erase_if(members, [&](const Member& each) { return each.player == player; });
  members.push_back({player, join.name, join.key});
  changed_at = std::max(changed_at, context.tick());
  context.emit(PlayerJoined{player, join.name});
}

void Roster::keep_place(Member& member, const bus::Context& context) const {
  context.emit(PlayerLeft{member.player, member.name, true});
  if (member.kept_until == 0) start_bot(member.player, context);
  const Ticks kept_ticks = std::max(context.rules().company.keep_ticks, 1);
  member.kept_until = context.tick() + kept_ticks;
  context.send_after(kept_ticks, the_director, Leave{member.name});
}

bool Roster::unseat(Member& member, const bus::Context& context) {
  context.emit(PlayerLeft{member.player, member.name, false});
  const PlayerId player = member.player;
  const bool is_needed = members.size() <= least_members;
  // One who joined in this very tick must wait for his weapons, so that he can dismiss them.
  const Ticks delay = levels::find_player(context.world(), player) == nullptr ? 1 : 0;
  changed_at = std::max(changed_at, context.tick() + delay);
  if (is_needed) {
    if (member.kept_until == 0) start_bot(player, context);
    member = {player};
  } else {
    context.send_after(delay, player, Dismiss{});
    members.erase(members.begin() + (&member - members.data()));
  }
  return is_needed;
}

void Roster::say(const Say& say, const bus::Context& context) {
  const Member* member = present(say.name);
  if (member == nullptr) return context.refuse("nobody of that name has joined");
  context.emit(Said{member->player, member->name, say.text});
}

Roster::Member* Roster::present(const std::string& name) {
  const auto member = std::ranges::find_if(
      members, [&](const Member& each) { return each.name == name && each.kept_until == 0; });
  return member != members.end() && !name.empty() ? &*member : nullptr;
}

Roster::Member* Roster::leaving(const Leave& leave, const bus::Context& context) {
  const bool is_timer = context.handled().from == the_director;
  // A stranger may have the name of one whose place is kept.
  if (Member* member = is_timer ? nullptr : present(leave.name)) return member;
  // The timer of a kept place may be that of an earlier absence.
  const auto away = std::ranges::find_if(members, [&](const Member& each) {
    return each.name == leave.name &&
           (is_timer ? each.kept_until == context.tick() : each.kept_until > 0);
  });
  return away != members.end() ? &*away : nullptr;
}

PlayerId Roster::kept_for(const Join& join, MatchBy match_by) const {
  const auto member = std::ranges::find_if(members, [&](const Member& each) {
    return each.kept_until > 0 && is_same_person(join, each.name, each.key, match_by);
  });
  return member != members.end() ? member->player : PlayerId();
}

std::vector<PlayerId> Roster::bots_of(Team team, const Tallies& tallies) const {
  std::vector<PlayerId> bots;
  for (const Member& member : members) {
    if (member.name.empty() && tallies.of(member.player).team == team)
      bots.push_back(member.player);
  }
  return bots;
}

Team Roster::side_to_join(const Tallies& tallies) const {
  int red_lead = 0;
  for (const Member& member : members) {
    if (!member.name.empty()) red_lead += tallies.of(member.player).team == Team::red ? 1 : -1;
  }
  return red_lead > 0 ? Team::blue : Team::red;
}

void Roster::start_bot(PlayerId player, const bus::Context& context) const {
  context.send(player, Steer{});  // This releases every button that the person held.
  context.spawn<Kind::bot>(StartBot{player, skill});
}

}  // namespace zombs::game::director
