#include "render/saved_games.hpp"

#include "actors/io/saver/save_folder.hpp"

namespace zombs {

std::vector<SavedGame> saved_games() {
  std::vector<SavedGame> games;
  for (const auto& [file, label, fault, modified] : SaveFolder::of_user().list()) {
    if (label) {
      games.push_back({file.string(), label->title(), label->detail()});
      continue;
    }
    const bool is_newer = fault.find(": is from a newer Zombs") != std::string::npos;
    games.push_back({file.string(), printable(file.filename().string()),
                     is_newer ? "from a newer Zombs" : "damaged or unreadable", fault});
  }
  return games;
}

}  // namespace zombs
