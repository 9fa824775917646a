#pragma once

#include "tools/editor/plan_symbols.hpp"

namespace zombs::editor {

/// Draws each trigger on the plan beside what it watches, with lines to all that it refers to.
class PlanTriggers {
public:
  PlanTriggers(const EditorState& state, PlanScale scale, ImDrawList& canvas)
      : state_(state), scale_(scale), canvas_(canvas) {}

  void draw() const;
  std::optional<editing::EntityRef> trigger_at(ImVec2 point) const;

private:
  /// None if it refers to no place on the layers that are shown.
  std::optional<glm::vec2> badge_of(const editing::TriggerSite& site) const;
  void draw_badge(editing::EntityRef ref, glm::vec2 badge) const;
  void draw_link(const editing::TriggerLink& link, glm::vec2 badge, bool is_strong) const;
  void draw_labels(const editing::TriggerSite& site) const;

  const EditorState& state_;
  PlanScale scale_;
  ImDrawList& canvas_;
};

}  // namespace zombs::editor
