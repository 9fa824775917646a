#include "actors/director/company.hpp"

#include <algorithm>

namespace zombs {

void Company::add_bot(PlayerId player, const Context& context) {
  members.push_back({player});
  ++least_members;
  context.spawn<Kind::bot>(StartBot{player, skill});
}

bool Company::take_over(const Join& join, Team team, Tallies& tallies, const Context& context) {
  auto member = std::ranges::find_if(
      members, [&](const Member& each) { return each.kept_until > 0 && each.name == join.name; });
  if (member == members.end()) {
    member = std::ranges::find_if(members, [&](const Member& each) {
      return each.name.empty() && tallies.of(each.player).team == team;
    });
    if (member == members.end()) return false;
    tallies.wipe(member->player, context);
  }
  const PlayerId player = member->player;
  members.erase(member);
  add_person(player, join.name, context);
  return true;
}

void Company::add_person(PlayerId player, const std::string& name, const Context& context) {
  members.push_back({player, name});
  context.emit(PlayerJoined{player, name});
}

void Company::leave(const Leave& leave, Tallies& tallies, const Context& context) {
  Member* member = named(leave.name);
  // The timer of a kept place may be that of an earlier absence.
  const bool is_timer = context.handled().from == the_director;
  if (is_timer && (member == nullptr || member->kept_until != context.tick())) return;
  if (member == nullptr) return context.refuse("nobody of that name has joined");

  context.emit(PlayerLeft{member->player, member->name, leave.may_return});
  if (!leave.may_return && members.size() > least_members) {
    context.send(member->player, Dismiss{});
    tallies.strike_off(member->player);
    members.erase(members.begin() + (member - members.data()));
    return;
  }
  if (member->kept_until == 0) {
    context.send(member->player, Steer{});
    context.spawn<Kind::bot>(StartBot{member->player, skill});
  }
  const Ticks kept_ticks = std::max(context.rules().company.keep_ticks, 1);
  member->kept_until = leave.may_return ? context.tick() + kept_ticks : 0;
  if (leave.may_return) return context.send_after(kept_ticks, the_director, Leave{member->name});
  member->name.clear();
}

void Company::say(const Say& say, const Context& context) {
  const Member* member = named(say.name);
  if (member == nullptr) return context.refuse("nobody of that name has joined");
  context.emit(Said{member->player, member->name, say.text});
}

Team Company::team_for(const Join& join, const Tallies& tallies) const {
  if (join.team != Team::none) return join.team;
  int red_lead = 0;
  for (const Member& member : members) {
    if (!member.name.empty()) red_lead += tallies.of(member.player).team == Team::red ? 1 : -1;
  }
  return red_lead > 0 ? Team::blue : Team::red;
}

Company::Member* Company::named(const std::string& name) {
  const auto member = std::ranges::find(members, name, &Member::name);
  return member != members.end() && !name.empty() ? &*member : nullptr;
}

}  // namespace zombs
