#include "tools/editor/picking.hpp"

#include <utility>

#include "levels/editing/references.hpp"
#include "levels/editing/trigger_edits.hpp"

namespace zombs::editor {

void begin_picking(EditorState& state, Picking picking) {
  state.tool = EditTool::select;
  state.notice = {};
  state.selection = {picking.trigger};
  state.picking = std::move(picking);
}

void finish_picking(EditorState& state, const PointerHit& hit) {
  const Picking picking = *state.picking;
  const KindNames& names = state.rules().names;
  const auto fits =
      picking.aim == Picking::Aim::watched ? editing::can_be_watched : editing::can_be_commanded;
  const std::optional<editing::EntityRef> thing =
      hit.entity && fits(hit.entity->kind) ? hit.entity : std::nullopt;
  if (!thing && (picking.aim == Picking::Aim::watched || picking.aim == Picking::Aim::address))
    return;

  const Vec3 place = state.snapped(hit.placement).position;
  state.edit("pick", [&](editing::LevelDraft& draft) {
    if (picking.aim == Picking::Aim::watched)
      return editing::watch(draft, picking.trigger, *thing, names);
    if (picking.aim == Picking::Aim::commanded)
      return editing::add_send(draft, picking.trigger, picking.path, thing, place, names);
    const Value picked = picking.aim == Picking::Aim::address
                             ? editing::name_value("@" + editing::ensure_id(draft, *thing, names))
                             : editing::point_value(place + levels::direction_of(hit.placement.up) *
                                                                picking.metres_up);
    draft.change({&picking.trigger, 1}, [&](editing::Entity& trigger) {
      if (Value* field = editing::value_at(trigger.fields, picking.path))
        editing::overwrite(*field, picked);
    });
  });
  state.document.settle();
  state.picking.reset();
}

std::string advice_for(const Picking& picking) {
  switch (picking.aim) {
    case Picking::Aim::watched:
      return "Click the region, thing or objective to wait for. Esc cancels.";
    case Picking::Aim::commanded:
      return "Click a thing for the trigger to work, or the floor for a zombie. Esc cancels.";
    case Picking::Aim::address:
      return "Click a door, a person, a pickup or a piece of scenery. Esc cancels.";
    case Picking::Aim::position: break;
  }
  return "Click a place. Esc cancels.";
}

}  // namespace zombs::editor
