#include "actors/app/hand_over.hpp"

#include <algorithm>

#include "messages/codec/read.hpp"
#include "messages/codec/value_writer.hpp"

namespace zombs::app {
namespace {

Address address_of_stored(const Value& actor) {
  return decode<Address>(actor.at("address"));
}

const Value& state_of_stored(const Value& actor) {
  return actor.at("behaviour").at("state");
}

bool plays_first_player(const Value& actor) {
  return address_of_stored(actor).kind() == Kind::bot &&
         decode<Address>(state_of_stored(actor).at("hands").at("player")) == first_player;
}

}  // namespace

game::Script hand_over(Value& keyframe, std::optional<Skill> to_bot) {
  const bool has_bot = std::ranges::any_of(keyframe.at("actors").as_list(), plays_first_player);
  if (has_bot && to_bot) return {};
  std::vector<Value>& actors = keyframe.find("actors")->items;
  std::erase_if(actors, plays_first_player);

  const Address script(Kind::script);
  std::vector<Input> inputs;
  for (Value& actor : actors) {
    const Value& state = state_of_stored(actor);
    if (address_of_stored(actor) == the_director) {
      // A person gets another try after a death, and a bot's game ends.
      const Value is_attended = to_value(!to_bot, *state.at("is_attended").source);
      actor.find("behaviour")->find("state")->set("is_attended", is_attended);
    } else if (address_of_stored(actor) == first_player) {
      const auto held = decode<Buttons>(state.at("held"));
      for (unsigned bit = 0; bit < names_of(Action{}).size(); ++bit) {
        const auto action = static_cast<Action>(bit);
        if (is_down(held, action)) inputs.push_back({script, first_player, Release{action}});
      }
    }
  }
  if (to_bot) inputs.push_back({script, {}, StartBot{first_player, *to_bot}});
  return {{keyframe.at("tick").as_integer(0, bus::Bus::latest_start) + 1, std::move(inputs)}};
}

}  // namespace zombs::app
