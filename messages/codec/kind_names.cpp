#include "messages/codec/kind_names.hpp"

#include <algorithm>
#include <utility>

namespace zombs {

struct KindNames::Lists {
  ByFamily names;
  std::array<std::vector<std::string_view>, family_count> views;
};

KindNames::KindNames(ByFamily names) {
  const auto lists = std::make_shared<Lists>(Lists{std::move(names)});
  for (std::size_t family = 0; family < family_count; ++family)
    lists->views[family].assign(lists->names[family].begin(), lists->names[family].end());
  lists_ = lists;
}

std::span<const std::string_view> KindNames::in(Family family) const {
  return lists_->views[static_cast<std::size_t>(family)];
}

std::string_view KindNames::name_at(Family family, std::size_t index) const {
  return lists_->views[static_cast<std::size_t>(family)].at(index);
}

std::optional<std::size_t> KindNames::index_of(Family family, std::string_view name) const {
  const std::span<const std::string_view> names = in(family);
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return found - names.begin();
}

}  // namespace zombs
