#pragma once

#include <string>

#include "levels/triggers/trigger.hpp"

namespace zombs::levels {

/// Checks a level's regions and triggers one by one, and makes them ready to run.
class TriggerReader {
public:
  TriggerReader(LevelNames names, KindNames kinds, PlacementCheck check_placement);

  // Each takes an entry that reads as its plan, and throws BadInput.
  void add_region(const Value& entry);
  /// `name` is for a trigger that has no id.
  void add_trigger(const Value& entry, const std::string& name);

  /// Null if nothing was added.
  Shared<TriggerSet> finish() &&;

private:
  Trigger::Range add_sends(const Value* list, Ticks delay, Trigger& trigger) const;
  void note_names_in(const Trigger& trigger);

  LevelNames names_;
  KindNames kinds_;
  PlacementCheck check_placement_;
  TriggerSet set_;
};

}  // namespace zombs::levels
