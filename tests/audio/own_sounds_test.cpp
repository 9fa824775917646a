#include <doctest/doctest.h>

#include "actors/audio/sound_bank.hpp"
#include "messages/codec/files.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

TEST_CASE("a user's sound replaces one take, and may add another") {
  const ScratchFolder folder;
  const auto take = [&](const std::string& owner, int number) {
    return folder / owner / "sounds" /
           (std::string(spec_of(Cue::lamp).sound) + "_" + std::to_string(number) + ".wav");
  };
  const std::vector wanted{take("own", 1), take("shipped", 2), take("own", 3)};
  write_file(take("shipped", 1), "");
  for (const std::filesystem::path& file : wanted) write_file(file, "");
  CHECK(take_files({folder / "shipped", folder / "own"}, Cue::lamp) == wanted);
}

}  // namespace zombs::testing
