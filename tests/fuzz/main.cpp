// libFuzzer's way in. The last argument is a corpus's folder, or a finding in it to run again, and
// that folder's name says what is fuzzed.

#include <array>
#include <cstdlib>

#include <spdlog/spdlog.h>

#include "messages/text/bad_input.hpp"
#include "tests/fuzz/targets.hpp"

namespace zombs::fuzz {
namespace {

struct FuzzTarget {
  std::string_view name;
  void (*seed)(const std::filesystem::path&);
  void (*attempt)(std::string_view);
};

constexpr std::array<FuzzTarget, 5> fuzz_targets{{{"level", seed_level, try_level},
                                                  {"model", seed_model, try_model},
                                                  {"packets", seed_packets, try_packets},
                                                  {"recording", seed_recording, try_recording},
                                                  {"save", seed_save, try_save}}};

const FuzzTarget* chosen_target = nullptr;

void choose_target(const std::filesystem::path& path) {
  const bool is_corpus = std::filesystem::is_directory(path);
  for (const FuzzTarget& target : fuzz_targets) {
    if ((is_corpus ? path : path.parent_path()).filename() == target.name) chosen_target = &target;
  }
  if (chosen_target == nullptr) {
    spdlog::error("name a folder called level, model, packets, recording or save");
    std::exit(2);
  }
  spdlog::set_level(spdlog::level::off);
  if (is_corpus) chosen_target->seed(path);
}

}  // namespace
}  // namespace zombs::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chose the names.

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  zombs::fuzz::choose_target((*arguments)[*count - 1]);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) try {
  zombs::fuzz::chosen_target->attempt({reinterpret_cast<const char*>(bytes), size});
  return 0;
} catch (const zombs::BadInput&) {
  return 0;
}

// NOLINTEND(readability-identifier-naming)
