#pragma once

// What the commands that start a game make of their flags. All of it throws BadInput.

#include "actors/app/game_plan.hpp"
#include "tools/cli/commands/command.hpp"
#include "tools/cli/files/outputs.hpp"
#include "tools/scenario/scenario.hpp"

namespace zombs::cli {

inline app::GamePlan plan_game(const app::GameOptions& options, const Invocation& invocation,
                               app::Pilot pilot) {
  return {options, invocation.data, pilot, scenario::ScriptFile(options.script)};
}

inline app::FinalSave final_save(const app::GameOptions& options, const Invocation& invocation) {
  if (options.save.empty()) return {};
  return {options.save, !invocation.force && may_be_own_save(options.save, options.level)};
}

}  // namespace zombs::cli
