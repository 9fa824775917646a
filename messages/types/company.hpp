#pragma once

// People who come and go while a game runs.

#include "messages/types/declare.hpp"

namespace zombs {

struct Join {
  std::string name;
  Team team = Team::none;  ///< A wish. With none, the side that has fewer people.
  std::string key;         ///< Who he is under any name. With none, his name says that.
  ZOMBS_MESSAGE(Join, "Give a person a player: his own if it was kept, a bot's, or a new one.",
                name, team, key)
  ZOMBS_OPTIONAL(team, key)
};

struct PlayerJoined {
  PlayerId player;
  std::string name;
  ZOMBS_EVENT(PlayerJoined, story, "A person plays as this player.", player, name)
};

struct Leave {
  std::string name;
  bool may_return = false;
  ZOMBS_MESSAGE(Leave, "A person is gone. If he may return, a bot keeps his place for a while.",
                name, may_return)
  ZOMBS_OPTIONAL(may_return)
};

struct PlayerLeft {
  PlayerId player;
  std::string name;
  bool may_return = false;
  ZOMBS_EVENT(PlayerLeft, story, "A person no longer plays as this player.", player, name,
              may_return)
};

struct Say {
  std::string name;
  std::string text;
  ZOMBS_MESSAGE(Say, "Pass on a person's line of chat.", name, text)
};

struct Said {
  PlayerId player;
  std::string name;
  std::string text;
  ZOMBS_EVENT(Said, story, "A person said this to all the others.", player, name, text)
};

}  // namespace zombs
