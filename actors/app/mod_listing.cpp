#include "actors/app/mod_listing.hpp"

#include <utility>

#include "actors/app/mods/mod_files.hpp"

namespace zombs::app {
namespace {

ModListing listing_of(const Mod& mod, const DataFolder& data) {
  ModListing listing{mod.name, mod.source, mod.folder.string(), printable(mod.name)};
  try {
    check_mod_files(mod.folder);
    ModLabel label = mod.read_label();
    listing.title = std::move(label.title);
    listing.description = std::move(label.description);
    listing.modes = std::move(label.modes);
    listing.levels = level_names_in(mod.levels_folder());
    data.with_mods({&mod, 1});
  } catch (const BadInput& error) {
    const std::string faults = error.what();
    listing.fault = faults.substr(0, faults.find('\n'));
  }
  return listing;
}

}  // namespace

std::vector<ModListing> list_mods(const DataFolder& data) {
  std::vector<ModListing> listings;
  for (const Mod& mod : data.mod_library().list()) listings.push_back(listing_of(mod, data));
  return listings;
}

}  // namespace zombs::app
