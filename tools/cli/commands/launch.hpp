#pragma once

// What the commands that start a game make of their flags. All of it throws BadInput.

#include "actors/app/game_plan.hpp"
#include "tools/cli/commands/command.hpp"
#include "tools/cli/files/outputs.hpp"
#include "tools/scenario/scenario.hpp"

namespace zombs {

inline GamePlan plan_game(const GameOptions& options, const Invocation& invocation, Pilot pilot) {
  return {options, invocation.data, pilot, ScriptFile(options.script)};
}

inline FinalSave final_save(const GameOptions& options, const Invocation& invocation) {
  if (options.save.empty()) return {};
  return {options.save, !invocation.force && may_be_own_save(options.save, options.level)};
}

}  // namespace zombs
