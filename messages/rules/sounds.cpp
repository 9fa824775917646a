#include "messages/rules/sounds.hpp"

#include <algorithm>
#include <utility>

#include "messages/codec/write.hpp"

namespace zombs {
namespace {

std::string_view name_of_entry(const NamedSound& entry) {
  return entry.name;
}

}  // namespace

void SoundTable::add(std::string_view name, SoundRules sound) {
  const auto place = std::ranges::lower_bound(entries_, name, {}, name_of_entry);
  if (place != entries_.end() && place->name == name) return;
  if (sound.files.empty()) sound.files = name;
  entries_.insert(place, {std::move(sound), std::string(name)});
}

const NamedSound* SoundTable::find(std::string_view name) const {
  if (name.empty()) return nullptr;
  auto found = std::ranges::lower_bound(entries_, name, {}, name_of_entry);
  if (found == entries_.end() || found->name != name)
    found = std::ranges::find(entries_, name, &NamedSound::alias);
  return found != entries_.end() ? &*found : nullptr;
}

void SoundTable::write_to(Writer& out) const {
  out.begin_table(entries_.size());
  for (const NamedSound& sound : entries_)
    write_entry(out, sound.name, static_cast<const SoundRules&>(sound));
  out.end_table();
}

}  // namespace zombs
