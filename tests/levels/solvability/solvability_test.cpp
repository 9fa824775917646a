#include "levels/solvability/solvability.hpp"

#include <doctest/doctest.h>

#include "tests/levels/fixtures.hpp"

namespace zombs::testing {

using namespace levels;

Solvability solvability_of(const Shared<Level>& level, const std::vector<Item>& carried = {}) {
  return check_solvability(*level, level->plan().starts.at(0), carried, *shipped_rules());
}

std::string findings_in(const std::string& toml, const std::vector<Item>& carried = {}) {
  std::string places;
  for (const Finding& finding :
       solvability_of(level_from("cell = 3\nstarts = [{ position = [1.5, 0, 1.5] }]\n" + toml),
                      carried)
           .findings) {
    places += std::string(finding.list) + std::to_string(finding.index) +
              (finding.is_fatal ? "! " : "? ");
  }
  return places;
}

TEST_CASE("glass, a wall and a prop bar the way") {
  const auto with = [](const std::string& line) {
    return findings_in(R"(layers = ["....."]
objectives = [{ deed = "reach", position = [13.5, 0, 1.5], text = "Out" }]
)" + line);
  };
  CHECK(with("").empty());
  CHECK(with("breakables = [{ kind = 'glass', position = [7.5, 0, 1.5] }]") == "objectives0! ");
  CHECK(with("breakables = [{ kind = 'wall', position = [7.5, 0, 1.5] }]") == "objectives0! ");
  CHECK(with("furniture = [{ kind = 'crates', position = [7.5, 0, 1.5], id = 'a' }]") ==
        "objectives0! ");
}

TEST_CASE("a key must be reachable before its door") {
  const auto with_keys_at = [](const std::string& red, const std::string& blue) {
    return findings_in(R"(layers = ["......."]
doors = [{ position = [7.5, 0, 1.5], lock = "red_key" }, { position = [13.5, 0, 1.5], lock = "blue_key" }]
objectives = [{ deed = "reach", position = [19.5, 0, 1.5], text = "Out" }]
pickups = [{ item = "red_key", position = [)" +
                       red + R"(, 0, 1.5] }, { item = "blue_key", position = [)" + blue +
                       ", 0, 1.5] }]");
  };
  CHECK(with_keys_at("4.5", "10.5").empty());
  CHECK(with_keys_at("10.5", "4.5") == "objectives0! pickups0! ");
  CHECK_MESSAGE(with_keys_at("7.8", "4.5") == "objectives0! pickups0! ",
                "nobody reaches through a door");
}

TEST_CASE("the hook counts only once it has been found") {
  const auto with_hook_at = [](const std::string& place, const std::vector<Item>& carried = {}) {
    return findings_in(R"(layers = ["..#..", "..#..", "....."]
objectives = [{ deed = "reach", position = [13.5, 0, 1.5], text = "Over" }]
pickups = [{ item = "hook", position = [)" +
                           place + ", 0, 1.5] }]",
                       carried);
  };
  CHECK(with_hook_at("4.5").empty());
  CHECK(with_hook_at("10.5") == "objectives0! pickups0! ");
  CHECK(with_hook_at("10.5", {item_named("hook")}).empty());
}

TEST_CASE("a sealed door counts as open only after an objective that must be met has opened it") {
  const std::string level =
      "layers = ['.....']\ndoors = [{ position = [7.5, 0, 1.5], sealed = true }]\n";
  const std::string beyond = "{ deed = 'reach', position = [13.5, 0, 1.5], text = '' }";
  const std::string lever =
      "{ deed = 'use', position = [3, 1, 0.1], text = '', opens = [[7.5, 0, 1.5]]";
  CHECK(findings_in(level + "objectives = [" + lever + " }, " + beyond + "]").empty());
  CHECK(findings_in(level + "objectives = [" + beyond + ", " + lever + " }]") == "objectives0! ");
  CHECK(findings_in(level + "objectives = [" + lever + ", optional = true }, " + beyond + "]") ==
        "objectives1! ");
}

TEST_CASE("a companion cannot be escorted where only the hook leads") {
  const auto escorting_from = [](const std::string& place) {
    return findings_in(R"(layers = ["..#..", "..#..", "....."]
objectives = [{ deed = "escort", position = [13.5, 0, 1.5], text = "" }]
survivors = [{ name = "", person = "wife", follows = true, position = [)" +
                           place + ", 0, 1.5] }]",
                       {item_named("hook")});
  };
  CHECK(escorting_from("10.5").empty());
  CHECK(escorting_from("4.5") == "objectives0! ");
}

TEST_CASE("no radius lets an objective be met through a wall or a sealed door") {
  const auto behind = [](const std::string& barrier, const std::string& deed) {
    return findings_in(barrier + R"(
pickups = [{ item = "tape", position = [1.5, 0, 1.5] }]
objectives = [{ position = [6.5, 0, 1.5], radius = 9, text = "", deed = ")" +
                       deed + "\" }]");
  };
  for (const char* deed : {"reach", "escort"}) {
    CAPTURE(deed);
    CHECK(behind("layers = ['...']", deed).empty());
    CHECK(behind("layers = ['.#.']", deed) == "objectives0! ");
    CHECK(behind("layers = ['...']\ndoors = [{ position = [4.5, 0, 1.5], sealed = true }]", deed) ==
          "objectives0! ");
  }
  CHECK_MESSAGE(behind("layers = ['.#.']", "take").empty(), "the only pickup near must be meant");
  CHECK(findings_in(R"(layers = [".#."]
pickups = [{ item = "tape", position = [1.5, 0, 1.5] }, { item = "note", position = [7.5, 0, 1.5] }]
objectives = [{ deed = "take", position = [7.5, 0, 1.5], radius = 9, text = "" }])") ==
        "objectives0! ");
}

TEST_CASE("a companion cannot be escorted to a place that is far above the floor") {
  CHECK(findings_in(R"(layers = ["..", "..", ".."]
objectives = [{ deed = "escort", position = [4.5, 9, 1.5], up = "-Y", text = "" }]
survivors = [{ name = "", person = "wife", follows = true, position = [4.5, 0, 1.5] }])",
                    {item_named("hook")}) == "objectives0! ");
}

TEST_CASE("a key counts as a gift only from a survivor who hides") {
  const auto with_giver = [](const std::string& plight) {
    return findings_in(R"(layers = ["...."]
doors = [{ position = [7.5, 0, 1.5], lock = "red_key" }]
objectives = [{ deed = "reach", position = [10.5, 0, 1.5], text = "" }]
survivors = [{ name = "", person = "nurse", position = [4.5, 0, 1.5], gifts = ["red_key"], plight = ")" +
                       plight + "\" }]");
  };
  CHECK(with_giver("hiding").empty());
  CHECK(with_giver("found") == "objectives0! ");
}

TEST_CASE("a medkit that is out of reach is only worth a warning") {
  CHECK(findings_in(
            "layers = ['..#..']\npickups = [{ item = 'medkit', position = [13.5, 0, 1.5] }]") ==
        "pickups0? ");
}

TEST_CASE(
    "the story can be finished with only what each floor makes a player take, and needs the hook "
    "from midway") {
  const Floors floors = shipped_story();
  std::vector<Item> carried;
  for (std::size_t i = 0; i < floors.size(); ++i) {
    CAPTURE(floors[i]->plan().name);
    CHECK(
        solvability_of(floors[i], access_items_of(floors[i]->plan().starts.at(0), *shipped_rules()))
            .findings.empty());
    const Solvability solvability = solvability_of(floors[i], carried);
    CHECK(solvability.findings.empty());
    if (std::erase(carried, item_named("hook")) > 0)
      CHECK(!solvability_of(floors[i], carried).findings.empty());
    carried = solvability.carried_on;
    CHECK((std::ranges::count(carried, item_named("hook")) > 0) == (i >= floors.size() / 2));
  }
}

}  // namespace zombs::testing
