#pragma once

// Messages about people who join and leave while a game runs.

#include "messages/types/declare.hpp"

namespace zombs {

struct Join {
  std::string name;
  Team team = Team::none;  ///< A preference. With none, the person joins the smaller side.
  std::string key;         ///< Identifies the person under any name. If it is empty, the name does.
  ZOMBS_MESSAGE(Join, "Give a person a player: the one kept for them, a bot's, or a new one.", name,
                team, key)
  ZOMBS_OPTIONAL(team, key)
};

struct PlayerJoined {
  PlayerId player;
  std::string name;
  ZOMBS_EVENT(PlayerJoined, story, "A person took control of this player.", player, name)
};

struct Leave {
  std::string name;
  bool may_return = false;
  ZOMBS_MESSAGE(Leave,
                "A person has left. If they may return, a bot keeps their place for a while.", name,
                may_return)
  ZOMBS_OPTIONAL(may_return)
};

struct PlayerLeft {
  PlayerId player;
  std::string name;
  bool may_return = false;
  ZOMBS_EVENT(PlayerLeft, story, "A person no longer controls this player.", player, name,
              may_return)
};

struct Say {
  std::string name;
  std::string text;
  ZOMBS_MESSAGE(Say, "Send a person's line of chat to everybody.", name, text)
};

struct Said {
  PlayerId player;
  std::string name;
  std::string text;
  ZOMBS_EVENT(Said, story, "A person sent this line of chat.", player, name, text)
};

}  // namespace zombs
