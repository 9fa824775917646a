#include "tests/levels/editing/drafting.hpp"

namespace zombs::testing {

using namespace editing;
using namespace levels;

TEST_CASE("a room is walled all round, even across another") {
  LevelDraft draft = solid_draft(6, 3);
  paint_rectangle(draft, {0, 0, 0}, {9, 0, 9}, {Fill::ward, 2});
  paint_room(draft, {3, 0, 1}, {2, 0, 1}, {Fill::tiled, 2});
  CHECK(ground_of(draft) == ".####. .#,,#. .####.");
  CHECK(draft.fill({2, 1, 1}) == Fill::tiled);
}

TEST_CASE("a slanting stroke can be walked along") {
  LevelDraft draft = solid_draft(4, 3);
  paint_line(draft, {0, 0, 0}, {3, 0, 2}, {});
  CHECK(ground_of(draft) == "..## #..# ##..");
  CHECK(draft.is_solid({0, 1, 0}));
}

TEST_CASE("a door cuts its doorway, and a fill stops at it") {
  LevelDraft draft = solid_draft(5, 3);
  paint_room(draft, {0, 0, 0}, {1, 0, 2}, {Fill::ward, 2});
  paint_room(draft, {3, 0, 0}, {4, 0, 2}, {Fill::ward, 2});
  put(draft, "door", 2, 1);
  CHECK(!draft.is_solid({2, 1, 1}));
  flood(draft, {0, 0, 0}, {Fill::office, 2});
  CHECK(ground_of(draft) == "==#.. ==... ==#..");
}

TEST_CASE("a pane cuts its gap in a wall, and is saved") {
  const std::string text = after("cell = 3.0\nlayers = ['.#.']\n",
                                 [](LevelDraft& draft) { put(draft, "breakable glass", 1, 0); });
  const Shared<Level> level = level_from(text);
  CHECK(!level->grid().is_solid({1, 0, 0}));
  CHECK(level->plan().breakables.at(0).kind == BreakableKind::glass);
}

TEST_CASE("an objective is about what it is put on, and keeps up with that") {
  LevelDraft draft = solid_draft(4, 1);
  const EntityRef key = put(draft, "red key", 1, 0);
  const EntityRef objective = put(draft, "objective", 1, 0);
  CHECK(draft[objective]["deed"].text == "take");
  CHECK(draft[objective]["text"].text == "Take the red key");
  CHECK(draft.settings().at("mode").text == "story");
  move_entities(draft, {&key, 1}, {3, 0, 0});
  CHECK((draft[objective].position() == Vec3(5.25, 0, 0.75)));
}

TEST_CASE("a start on a wall faces along it, and furniture stays on the floor") {
  LevelDraft draft = solid_draft(2, 2);
  const Placement wall{{0, 0.75, 0.75}, Axis::plus_x};
  const Entity start = draft[place(draft, Entity::of(EntityKind::starts), wall, *shipped_rules())];
  CHECK(start.up() == Axis::plus_x);
  CHECK(point_in(start["forward"])->x == 0);
  const Entity piece =
      draft[place(draft, Entity::of(EntityKind::furniture), wall, *shipped_rules())];
  CHECK((piece.position() == Vec3(0.75, 0, 0.75)));
}

TEST_CASE("a bed backs onto the wall, and what is put in it lies on it") {
  LevelDraft draft = solid_draft(4, 1);
  paint_rectangle(draft, {1, 0, 0}, {3, 0, 0}, {});
  const EntityRef bed = put(draft, "bed", 1, 0);
  const EntityRef medkit = put(draft, "medkit", 1, 0);
  for (const EntityRef ref : {bed, medkit}) snap_into_place(draft, ref, *shipped_rules());
  CHECK((draft[bed].position() == Vec3(2.55, 0, 0.75)));
  CHECK((draft[medkit].position() == Vec3(2.25, 0.95, 0.75)));
}

TEST_CASE("resizing and rescaling keep things, and those of an ambush, in their cells") {
  LevelDraft draft = solid_draft(2, 1);
  paint_rectangle(draft, {1, 0, 0}, {1, 0, 0}, {});
  const EntityRef zombie = put(draft, "walker", 1, 0);
  const EntityRef objective = put(draft, "objective", 1, 0);
  attach_to_objective(draft, objective, {&zombie, 1});
  resize(draft, {4, 2, 2}, {2, 0, 1});
  rescale(draft, 2);
  CHECK(ground_of(draft) == "#### ###.");
  CHECK(!draft.has(zombie));
  CHECK((point_in(draft[objective]["ambush"].items.at(0).at("position")) == Vec3(7, 0, 3)));
}

TEST_CASE("a stroke is one step of undo, and one that does nothing is none") {
  LevelDocument document = LevelDocument::of();
  const LevelDraft blank = document.draft();
  LevelDraft draft = blank;
  for (int x = 0; x < 3; ++x) {
    paint_rectangle(draft, {x, 0, 0}, {x, 0, 0}, {});
    document.change("brush", draft);
  }
  CHECK(document.is_modified());
  document.undo();
  CHECK(!document.is_modified());
  CHECK(document.redo_label() == "brush");
  document.change("room", draft);
  document.change("room", blank);
  CHECK(document.undo_label().empty());
}

}  // namespace zombs::testing
