#include "levels/editing/toml_syntax.hpp"
#include "tests/levels/editing/drafting.hpp"

namespace zombs::testing {

using namespace editing;

namespace {

const std::string annotated = R"(# A ward.
name   = 'Ward'  # As on the door
cell = 3.0
layers = ["""
  ....
  ....
"""]

zombies = [
  # By the window
  { position = [1.5, 0, 1.5] },  # The first
  { position = [4.50, 0, 1.5], kind = 'brute' },
]

# The way out
[[objectives]]
deed = "reach"
position = [1.5, 0, 4.5] # Near the door
text = "Go"
)";

std::string annotated_with(const std::string& old, const std::string& replacement) {
  return std::string(annotated).replace(annotated.find(old), old.size(), replacement);
}

constexpr std::array first_zombie{EntityRef{EntityKind::zombies, 0}};
constexpr std::array first_objective{EntityRef{EntityKind::objectives, 0}};

}  // namespace

TEST_CASE("opening and saving a shipped level changes no byte") {
  const ScratchFolder folder;
  int count = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(ZOMBS_DATA_DIR "/levels")) {
    if (!entry.is_regular_file()) continue;
    INFO(entry.path().string());
    const std::string original = system::read_file(entry.path(), max_level_bytes);
    LevelDocument document = open_level(entry.path(), *shipped_rules());
    CHECK(!document.is_modified());
    document.save_as(folder / "copy.toml");
    CHECK((system::read_file(folder / "copy.toml", max_level_bytes) == original));

    // Nor does a change to one line touch any other.
    std::string renamed =
        after(original, [](LevelDraft& draft) { draft.set("name", name_value("?")); });
    const std::size_t at = renamed.find("name = \"?\"");
    CHECK((renamed.replace(at, 10, original.substr(at, original.find('\n', at) - at)) == original));
    ++count;
  }
  CHECK(count >= 11);
}

TEST_CASE("a change to a field rewrites that value and nothing else") {
  CHECK(after(annotated, [](LevelDraft& draft) {
          move_entities(draft, first_zombie, {3, 0, 0});
        }) == annotated_with("[1.5, 0, 1.5]", "[4.5, 0, 1.5]"));
  CHECK(after(annotated, [](LevelDraft& draft) { draft.set("name", name_value("Süd \"2\"")); }) ==
        annotated_with("'Ward'", R"("Süd \"2\"")"));
  CHECK(after(annotated, [](LevelDraft& draft) {
          draft.change(first_objective, [](Entity& it) { it.set("hint", name_value("Run")); });
        }) == annotated + "hint = \"Run\"\n");
}

TEST_CASE("a new thing is one new line, without the fields that it may leave out") {
  CHECK(after(annotated, [](LevelDraft& draft) { put(draft, "walker", 3, 1); }) ==
        annotated_with("'brute' },\n", "'brute' },\n  { position = [10.5, 0, 4.5] },\n"));
  CHECK(after(annotated, [](LevelDraft& draft) { put(draft, "red lamp", 0, 0); }) ==
        annotated_with(
            "\n# The way",
            "\nlamps = [\n  { position = [1.5, 0, 1.5], kind = \"red\" },\n]\n\n# The way"));
}

TEST_CASE("the comments of what is deleted stay") {
  CHECK(after(annotated, [](LevelDraft& draft) { draft.remove(first_zombie); }) ==
        annotated_with("{ position = [1.5, 0, 1.5] },  # The first", "# The first"));
  const std::string text =
      after(annotated, [](LevelDraft& draft) { draft.remove(first_objective); });
  CHECK(text.ends_with("]\n# The way out\n# Near the door\n"));
}

TEST_CASE("an objective takes its comments to its new place in the chain") {
  const std::string text =
      after(annotated, [](LevelDraft& draft) { draft.reorder(put(draft, "objective", 3, 0), 0); });
  CHECK(text.find("Get there") <
        text.find("# The way out\n[[objectives]]\ndeed = \"reach\"\nposition = [1.5"));
  CHECK(text.ends_with("# Near the door\ntext = \"Go\"\n"));
}

TEST_CASE("a hash in a string or in a layer is no comment") {
  CHECK((comments_in("a = '#1' # one\nb = \"\"\"\n##\\\"\"\"#\"\"\"\" #two") ==
         std::vector<std::string_view>{"# one", "#two"}));
}

}  // namespace zombs::testing
