#pragma once

// Close combat: turns to attack, grabs, shoves and charges.

#include "messages/types/declare.hpp"

namespace zombs {

struct AskToAttack {
  float damage = 0;
  Ticks wind_up_ticks = 0;
  ZOMBS_MESSAGE(AskToAttack,
                "Let this zombie attack, unless too many others do. A refusal is not answered.",
                damage, wind_up_ticks)
};

struct AttackAllowed {
  ZOMBS_MESSAGE(AttackAllowed, "It is this zombie's turn to attack the sender.")
};

struct Grab {
  ZombieId by;
  ZOMBS_MESSAGE(Grab, "Be held by this zombie, unless held already or only just freed.", by)
};

struct HoldOn {
  ZOMBS_MESSAGE(HoldOn, "A grab has caught the sender: hold on.")
};

struct LetGo {
  CharacterId by;
  ZOMBS_MESSAGE(LetGo, "Be held no longer, thanks to this character.", by)
  ZOMBS_OPTIONAL(by)
};

struct Grabbed {
  ZombieId by;
  ZOMBS_EVENT(Grabbed, figures, "A zombie took hold of a player or a survivor.", by)
};

struct Freed {
  CharacterId by;  ///< Who broke the hold: the victim, an ally, or the zombie if it let go.
  ZOMBS_EVENT(Freed, figures, "A player or a survivor is no longer held.", by)
};

struct Struggled {
  float progress = 0;
  ZOMBS_EVENT(Struggled, motion,
              "A held player's struggle, which frees him at 1, went on by a twentieth or more.",
              progress)
};

struct Shoved {
  Vec3 position{};
  Vec3 direction{};
  std::uint32_t victims = 0;
  ZOMBS_EVENT(Shoved, figures, "A player shoved those in front of him.", position, direction,
              victims)
};

struct Stunned {
  Vec3 position{};
  ZOMBS_EVENT(Stunned, figures, "A charging zombie ran into something solid.", position)
};

}  // namespace zombs
