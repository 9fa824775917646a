#include "levels/editing/autosave.hpp"
#include "tests/levels/editing/drafting.hpp"
#include "tests/support/full_disk.hpp"

namespace zombs::testing {

using namespace editing;
using namespace system;

namespace {

LevelDocument opened_from(const std::string& name, const std::string& text) {
  const ScratchFolder folder;
  write_file(folder / name, text);
  return open_level(folder / name, *shipped_rules());
}

}  // namespace

TEST_CASE("a level with faults opens, with its rows mended and all else as it was") {
  const std::string entities = "zombies = [{ position = 'here', kinde = 1 }, 7]\ndoors = 'none'\n";
  const LevelDocument document =
      opened_from("a.toml", "cell = 2\nlayers = ['''\n.x.\n..\n...\n''']\n" + entities);
  CHECK(document.warnings.size() == 2);
  CHECK(document.is_modified());
  CHECK(document.revision().text() ==
        "cell = 2\nlayers = [\"\"\"\n...\n..#\n...\n\"\"\"]\n" + entities);
}

TEST_CASE("a save that fails leaves the old file whole, and the level unsaved") {
  const ScratchFolder folder;
  LevelDocument document = LevelDocument::of();
  document.mark_modified();
  write_file(folder / "old.toml", "the old one");
  const auto save_on_full_disk = [&] {
    const FullDisk full(100);
    document.save_as(folder / "old.toml");
  };
  CHECK(complaint(save_on_full_disk) ==
        doctest::Contains("old.toml: cannot be written: File too large"));
  CHECK(read_file(folder / "old.toml", mebibyte) == "the old one");
  CHECK(document.is_modified());
}

TEST_CASE("an autosave is offered once its editor has gone, and never to a second editor before") {
  const ScratchFolder folder;
  std::optional<Autosave> first(std::in_place, folder / "saves", "ward");
  first->keep("work");
  CHECK(!Autosave(folder / "saves", "ward").text());
  first.reset();
  CHECK(!Autosave(folder / "saves", "roof").text());
  const Autosave next(folder / "saves", "ward");
  CHECK((next.text() == "work"));
  next.discard();
  CHECK(!next.text());
}

}  // namespace zombs::testing
