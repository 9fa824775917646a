#include "levels/editing/references.hpp"
#include "levels/editing/toml_formatting.hpp"
#include "levels/editing/toml_syntax.hpp"
#include "levels/editing/trigger_edits.hpp"
#include "tests/levels/editing/drafting.hpp"

namespace zombs::testing {

using namespace editing;
using namespace system;

namespace {

/// Valid, and as far from tidy as TOML goes.
constexpr const char* unruly_level = R"(  "cell"=2 # a
pacing.mob = 3 # b
pacing . roamers = 1
'layers' = [ # c
  '''
	..#.

	....''', # d
  "....\n.##." # e
  # f
]
zombies = [ { position = [ 1, # g
  0, 1 ] } # h
  , {position=[3,0,1],"kind"="brute"} , # i
]
lamps = [] # j
colour = { "of the" . walls = 'grey' }
[[objectives]] # k
deed = 'reach'
[[doors]]
position = [1, 0, 3] # l
[[ objectives . "ambush" ]] # m
position = [5, 0, 3]
[[triggers]] # o
when.type = 'DoorOpened'
when.from = "door/1" # p
one_of = [ [ # q
  {type='SpawnZombie',body.position=[1,0,1]} ], [] ]
[[triggers.send]] # r
type = "SpawnPickup"
[triggers.send.body]
position = [3, 0, 3] # s
[[objectives]]
text = '''it's # no comment'''''
# n)";

class RandomEditor {
public:
  RandomEditor(std::uint32_t seed, LevelDraft& draft) : random_{seed}, draft_(draft) {}

  void edit() {
    const editing::Paint paint{static_cast<levels::Fill>(below(levels::fill_legend.size())),
                               1 + below(2)};
    const std::vector<EntityRef> refs = some_entities();
    switch (below(refs.empty() ? 9 : 20)) {
      case 0: return paint_line(draft_, cell(), cell(), paint);
      case 1: return paint_rectangle(draft_, cell(), cell(), paint);
      case 2: return paint_room(draft_, cell(), cell(), paint);
      case 3: return flood(draft_, cell(), paint);
      case 4: return resize(draft_, glm::max(draft_.size() + step(), 1), step());
      case 5: return rescale(draft_, 1 + 0.5F * static_cast<float>(below(5)));
      case 6: return change_setting();
      case 7:
      case 8:
        place(draft_, one_of(shipped_palette()),
              {draft_.floor_of(cell()), one_of(levels::all_axes)}, *shipped_rules());
        return;
      case 9: return move_entities(draft_, refs, Vec3(step()) * 0.35F);
      case 10: return draft_.change(refs, [](Entity& entity) { turn(entity, 15); });
      case 11: return remove_entities(draft_, refs);
      case 12: paste(draft_, std::array{draft_[refs[0]]}, Vec3(step())); return;
      case 13: return reorder_entity(draft_, refs[0], below(draft_.count(refs[0].kind)));
      case 14:
        if (draft_.count(EntityKind::objectives) > 0)
          attach_to_objective(draft_, {EntityKind::objectives}, refs);
        return;
      case 15:
      case 16:
      case 17: return edit_trigger(one_of(refs));
      default:
        return draft_.change(refs, [&](Entity& entity) {
          const FieldSchema& field = one_of(entity.schema().parts);
          entity.set(field.name, value_for(field));
        });
    }
  }

private:
  int below(std::size_t limit) { return static_cast<int>(random_.below(limit)); }
  template <class Range>
  const typename Range::value_type& one_of(const Range& range) {
    return range[below(range.size())];
  }
  Cell step() { return {below(3) - 1, below(3) - 1, below(3) - 1}; }
  /// Now and then outside.
  Cell cell() {
    const Cell size = draft_.size();
    return {below(size.x + 2) - 1, below(size.y), below(size.z + 2) - 1};
  }

  /// Each kind is as likely as any other, however few there are of it.
  std::vector<EntityRef> some_entities() {
    std::vector<EntityRef> refs;
    for (const std::string_view list : names_of(EntityKind{})) {
      const EntityKind kind = *kind_of_list(list);
      if (draft_.count(kind) > 0 && below(3) == 0)
        refs.push_back({kind, random_.below(draft_.count(kind))});
    }
    return refs;
  }

  void edit_trigger(EntityRef thing) {
    if (draft_.count(EntityKind::triggers) == 0 || !can_be_watched(thing.kind)) return;
    const EntityRef trigger{EntityKind::triggers,
                            random_.below(draft_.count(EntityKind::triggers))};
    if (below(3) == 0) return watch(draft_, trigger, thing, shipped_names());
    if (!can_be_commanded(thing.kind)) return;
    if (below(3) == 0) return change_id(draft_, thing, "é" + std::to_string(below(3)));
    add_send(draft_, trigger, below(2) == 0 ? FieldPath{"send"} : FieldPath{"one_of", "0"}, thing,
             {}, shipped_names());
  }

  void change_setting() {
    static constexpr std::array names{"name", "mode", "ending", "next", "pacing", "tint"};
    const char* name = one_of(names);
    draft_.set(name, value_for(*level_schema().find(name)));
  }

  Value value_for(const FieldSchema& schema) {
    static constexpr std::array texts{"", "Étage nº 2", "\"\"\" # ' \\", "\ntwo\r\nlines\"",
                                      "\t\x01"};
    Value value = schema.with_kinds_named(schema.usual, shipped_names());
    if (below(4) == 0) return value;
    switch (schema.type) {
      case FieldSchema::Type::flag: return flag_value(below(2) == 0);
      case FieldSchema::Type::count: return {Value::Shape::integer, below(9)};
      case FieldSchema::Type::number: return rounded_value(random_.between(0, 90));
      case FieldSchema::Type::text: return name_value(one_of(texts));
      case FieldSchema::Type::choice: return name_value(one_of(schema.choices));
      case FieldSchema::Type::kind: return name_value(one_of(shipped_names().in(schema.family)));
      case FieldSchema::Type::point: return point_value(random_point(random_, -3, 30));
      case FieldSchema::Type::list:
        for (int i = below(3); i > 0; --i) value.items.push_back(value_for(schema.parts[0]));
        return value;
      case FieldSchema::Type::record: break;
    }
    for (const FieldSchema& part : schema.parts) {
      if (below(2) == 0) schema.set(value, part.name, value_for(part));
    }
    return value;
  }

  bus::Random random_;
  LevelDraft& draft_;
};

std::vector<std::string> sorted_comments(const std::string& text) {
  const std::vector<std::string_view> found = comments_in(text);
  std::vector<std::string> comments(found.begin(), found.end());
  std::ranges::sort(comments);
  return comments;
}

void check_random_edits(const std::string& original, std::uint32_t seeds) {
  constexpr int edits = 40;
  const ScratchFolder folder;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    INFO("seed ", seed);
    LevelDocument document(original, "level.toml");
    LevelDraft draft = document.draft();
    RandomEditor editor(seed, draft);
    for (int i = 1; i <= edits; ++i) {
      editor.edit();
      document.change("edit", draft);
      document.settle();
      if (i % 10 != 0) continue;
      document.save_as(folder / "saved.toml");
      const LevelDocument loaded = open_level(folder / "saved.toml", *shipped_rules());
      INFO(loaded.revision().text(), "\nshould mean\n", format_toml_value(draft.file()));
      REQUIRE(same_value(loaded.revision().source->parsed(), draft.file()));
      REQUIRE(same_value(loaded.draft().file(), draft.file()));
      REQUIRE((sorted_comments(loaded.revision().text()) == sorted_comments(original)));
    }
    const std::string edited = document.revision().text();
    REQUIRE((edited != original));
    while (!document.undo_label().empty()) document.undo();
    REQUIRE((document.revision().text() == original));
    while (!document.redo_label().empty()) document.redo();
    REQUIRE((document.revision().text() == edited));
  }
}

}  // namespace

TEST_CASE("any edits are saved and loaded as they are, keep every comment, and can all be undone") {
  check_random_edits(LevelDocument::of({{9, 2, 7}, 1.5F}).revision().text(), 100);
  check_random_edits(unruly_level, 200);
  check_random_edits(read_file(ZOMBS_SOURCE_DIR "/tests/fixtures/level_v1.toml", mebibyte), 100);
  check_random_edits(read_file(ZOMBS_DATA_DIR "/levels/story/5.toml", mebibyte), 4);
}

}  // namespace zombs::testing
