#include "render/quality.hpp"

#include <doctest/doctest.h>

namespace zombs::testing {
namespace {

constexpr std::string_view strong_card = "NVIDIA GeForce RTX 3060/PCIe/SSE2";

Quality after_frames(QualityGovernor& governor, int frames, float seconds) {
  for (int frame = 0; frame < frames; ++frame) governor.count_frame(seconds);
  return governor.quality();
}

}  // namespace

TEST_CASE("the first quality suits the renderer") {
  CHECK(QualityGovernor({}, "llvmpipe (LLVM 15.0.6, 256 bits)").quality() == Quality::low);
  CHECK(QualityGovernor({}, "Mesa Intel(R) UHD Graphics 620").quality() == Quality::medium);
  CHECK(QualityGovernor({}, strong_card).quality() == Quality::high);
}

TEST_CASE("the quality steps down while frames stay slow, but not for a stall") {
  QualityGovernor governor({}, strong_card);
  CHECK(after_frames(governor, 300, 1.0F / 30) == Quality::high);
  CHECK(after_frames(governor, 8, 0.25F) == Quality::high);
  CHECK(after_frames(governor, 600, 1.0F / 60) == Quality::high);

  governor = {{}, strong_card};
  CHECK(after_frames(governor, 40, 0.1F) == Quality::medium);
  CHECK(after_frames(governor, 40, 0.1F) == Quality::low);
  CHECK(after_frames(governor, 600, 1.0F / 60) == Quality::low);
}

TEST_CASE("a quality that was asked for is kept") {
  QualityGovernor governor(Quality::high, "llvmpipe");
  CHECK(after_frames(governor, 100, 0.25F) == Quality::high);
}

}  // namespace zombs::testing
