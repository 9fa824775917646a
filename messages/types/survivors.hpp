#pragma once

#include "messages/types/declare.hpp"

namespace zombs {

struct StartSurvivor {
  std::uint32_t index = 0;
  Vec3 position{};
  SurvivorState plight{};
  ZOMBS_MESSAGE(StartSurvivor, "Start the level's survivor with this index.", index, position,
                plight)
};

struct SurvivorSpawned {
  std::uint32_t index = 0;
  SurvivorKind person{};
  SurvivorState plight{};
  ZOMBS_EVENT(SurvivorSpawned, figures, "A survivor joined the world.", index, person, plight)
};

struct SurvivorFound {
  Vec3 position{};
  PlayerId by;
  bool follows = false;
  ZOMBS_EVENT(SurvivorFound, figures, "A survivor came out of hiding.", position, by, follows)
};

struct Whimpered {
  Vec3 position{};
  SurvivorKind person{};
  ZOMBS_EVENT(Whimpered, noises, "A survivor in hiding, or in fear, made a sound.", position,
              person)
};

struct Spoke {
  std::string name;
  std::string text;
  std::optional<SurvivorKind> person;  ///< Whose voice it is. None for the hero's.
  Vec3 position{};
  Ticks until = 0;
  CharacterId by;  ///< Nobody for an unseen voice.
  ZOMBS_EVENT(Spoke, story, "Somebody began to say a line, which lasts until this tick.", name,
              text, person, position, until, by)
  ZOMBS_OPTIONAL(by)
};

}  // namespace zombs
