#include "assets/loaders/image.hpp"

#include <doctest/doctest.h>

#include "messages/system/files.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace assets;

TEST_CASE("a saved image loads with the same pixels") {
  const ScratchFolder folder;
  const Image image{2, 1, {1, 2, 3, 4, 250, 251, 252, 253}};
  save_png(folder / "two.png", image);
  const Image loaded = load_image(folder / "two.png");
  CHECK(loaded.width == 2);
  CHECK(loaded.height == 1);
  CHECK(loaded.rgba == image.rgba);
}

TEST_CASE("a file that is no image is named as such") {
  const ScratchFolder folder;
  system::write_file(folder / "note.png", "not a picture");
  CHECK(complaint([&] { load_image(folder / "note.png"); }) ==
        doctest::Contains("note.png: is not a readable image"));
}

}  // namespace zombs::testing
