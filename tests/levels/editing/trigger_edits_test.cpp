#include "levels/editing/trigger_edits.hpp"

#include <fmt/core.h>

#include "levels/editing/references.hpp"
#include "levels/editing/trigger_sites.hpp"
#include "levels/editing/validation.hpp"
#include "levels/triggers/send.hpp"
#include "tests/levels/editing/drafting.hpp"

namespace zombs::testing {
namespace {

constexpr editing::EntityRef first_trigger{editing::EntityKind::triggers};

const std::string staged_ward = R"(cell = 3
layers = ["......."]
starts = [{ position = [1.5, 0, 1.5] }]
doors = [{ position = [7.5, 0, 1.5] }, { position = [13.5, 0, 1.5], id = "gate" }]
regions = [{ id = "ward", position = [4.5, 0, 1.5] }]
objectives = [
  { deed = "reach", position = [4.5, 0, 1.5], text = "In" },
  { deed = "reach", position = [19.5, 0, 1.5], text = "Out" },
]

[[triggers]] # The scare.
when = { type = "RegionEntered", where = ["region = ward"] }
send = [
  { to = "door/2", type = "ReleaseDoor" }, # First this.
  { to = "director", type = "Speak", body = { text = "@ward" } },
  { type = "SpawnZombie", body = { position = "@ward", forward = [0, 0, 1] } },
]

[[triggers]]
when = { type = "ObjectiveMet", body = { index = 0 } }
one_of = [[{ type = "MoveCamera", body = { position = [1, 2, 1], look_at = [3, 1, 1] } }], []]
)";

std::string staged_ward_with(const std::vector<std::pair<std::string, std::string>>& changes) {
  std::string text = staged_ward;
  for (const auto& [old, wanted] : changes) text.replace(text.find(old), old.size(), wanted);
  return text;
}

std::vector<editing::LevelProblem> problems_with_triggers_in(const std::string& text) {
  const editing::ValidationContext game{
      shipped_rules(), [](const levels::Level& level) { return level.plan().starts.at(0); }, {}};
  return validate_revision(editing::LevelDocument(text, "level.toml").revision(), {}, game)
      .problems;
}

}  // namespace

TEST_CASE("a placed trigger gets a region, and names the things that it is pointed at") {
  const std::string bare =
      "cell = 3\nlayers = ['.....']\nstarts = [{ position = [1.5, 0, 1.5] }]\n";
  const std::string text = after(bare, [](editing::LevelDraft& draft) {
    const editing::EntityRef door = put(draft, "sealed door", 2, 0);
    const editing::EntityRef trigger = put(draft, "trigger", 1, 0);
    add_send(draft, trigger, {"send"}, door, {}, shipped_names());
    add_send(draft, trigger, {"send"}, std::nullopt, {10.5F, 0, 1.5F}, shipped_names());
  });
  CHECK(text == bare + R"(
doors = [
  { position = [7.5, 0, 1.5], sealed = true, id = "door_1" },
]

regions = [
  { id = "region_1", position = [4.5, 0, 1.5] },
]

[[triggers]]
when = { type = "RegionEntered", body = { region = "region_1" } }
send = [
  { to = "@door_1", type = "ReleaseDoor" },
  { type = "SpawnZombie", body = { position = [10.5, 0, 1.5], hunting = true } },
]
)");
  CHECK(problems_with_triggers_in(text).empty());
}

TEST_CASE("whatever can be watched or commanded gets a message that the game accepts") {
  int tried = 0;
  for (const editing::Entity& stamp : shipped_palette()) {
    if (!can_be_watched(stamp.kind)) continue;
    const std::string text = after(staged_ward, [&](editing::LevelDraft& draft) {
      const editing::EntityRef thing = put(draft, stamp.caption(shipped_names()), 5, 0);
      watch(draft, first_trigger, thing, shipped_names());
      if (can_be_commanded(thing.kind))
        add_send(draft, first_trigger, {"send"}, thing, {}, shipped_names());
    });
    for (const editing::LevelProblem& problem : problems_with_triggers_in(text)) {
      const bool is_refused = problem.entity == first_trigger &&
                              problem.severity == editing::LevelProblem::Severity::fault;
      CHECK_MESSAGE(!is_refused, problem.text);
    }
    ++tried;
  }
  CHECK(tried > 20);
}

TEST_CASE("a send of any type can be begun, and saved") {
  for (const MessageInfo& type : message_reference()) {
    if (!levels::can_be_sent_by_trigger(type)) continue;
    Value send{Value::Shape::table};
    editing::change_sent_type(send, type, shipped_names(), {1, 0, 1});
    const std::string text = after(staged_ward, [&](editing::LevelDraft& draft) {
      draft.change({&first_trigger, 1}, [&](editing::Entity& trigger) {
        trigger.fields.find("send")->items.push_back(send);
      });
    });
    for (const editing::LevelProblem& problem : problems_with_triggers_in(text)) {
      CHECK_MESSAGE(problem.entity == first_trigger, problem.text);
      CHECK_MESSAGE(problem.text.find("is missing") == std::string::npos, type.name, problem.text);
    }
  }
}

TEST_CASE("references follow a thing that is renamed, unless another keeps the name") {
  const editing::EntityRef ward{editing::EntityKind::regions};
  CHECK(after(staged_ward, [&](editing::LevelDraft& draft) { change_id(draft, ward, "hall"); }) ==
        staged_ward_with({{R"(id = "ward")", R"(id = "hall")"},
                          {"region = ward", "region = hall"},
                          {R"(position = "@ward")", R"(position = "@hall")"}}));
  const std::string shared = after(staged_ward, [&](editing::LevelDraft& draft) {
    change_id(draft, draft.add(draft[ward]), "hall");
  });
  CHECK(shared.ends_with(staged_ward.substr(staged_ward.find("[[triggers]]"))));
}

TEST_CASE("references by number follow their doors and objectives") {
  const auto without = [](editing::EntityRef ref) {
    return after(staged_ward,
                 [&](editing::LevelDraft& draft) { remove_entities(draft, {&ref, 1}); });
  };
  CHECK(without({editing::EntityKind::doors, 0})
            .find(R"({ to = "door/1", type = "ReleaseDoor" }, # First this.)") !=
        std::string::npos);
  CHECK(problems_with_triggers_in(without({editing::EntityKind::doors, 1})).at(0).field ==
        editing::FieldPath{"send", "0", "to"});
  CHECK(problems_with_triggers_in(without({editing::EntityKind::objectives, 0})).at(0).field ==
        editing::FieldPath{"when", "body", "index"});
  CHECK(after(staged_ward, [](editing::LevelDraft& draft) {
          reorder_entity(draft, {editing::EntityKind::objectives, 1}, 0);
        }).find("index = 1") != std::string::npos);
}

TEST_CASE("the places in triggers move with the level, and their directions stay") {
  const std::string text =
      after(staged_ward, [](editing::LevelDraft& draft) { rescale(draft, 6); });
  for (const char* part :
       {"position = [2, 4, 2], look_at = [6, 2, 2]", "forward = [0, 0, 1]", "size = [6, 6, 6]"})
    CHECK_MESSAGE(text.find(part) != std::string::npos, part);
}

TEST_CASE("a trigger is linked to what it watches and what it commands") {
  const editing::LevelDocument document(staged_ward, "level.toml");
  const std::vector<editing::TriggerSite> sites = trigger_sites_in(document.draft());
  std::string links;
  for (const editing::TriggerSite& site : sites) {
    for (const editing::TriggerLink& link : site.links)
      links += fmt::format("{}{} {}; ", link.is_watched ? "on " : "", link.type, link.place.x);
  }
  CHECK(links ==
        "on RegionEntered 4.5; ReleaseDoor 13.5; SpawnZombie 4.5; on ObjectiveMet 4.5; MoveCamera "
        "1; MoveCamera 3; ");
  CHECK(sites[1].rank == 1);
}

}  // namespace zombs::testing
