#include "messages/values/address.hpp"

#include <algorithm>

#include "messages/codec/value.hpp"
#include "messages/text/number.hpp"

namespace zombs {
namespace {

template <class Enum>
std::optional<Enum> named(std::string_view name) {
  const auto names = names_of(Enum{});
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::optional<Address> Address::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<Kind> kind = named<Kind>(text.substr(0, slash));
  if (!kind || kind == Kind::nobody) return std::nullopt;
  if (slash == std::string_view::npos) {
    if (is_numbered(*kind) || kind == Kind::topic) return std::nullopt;
    return Address(*kind);
  }
  const std::string_view rest = text.substr(slash + 1);
  if (kind == Kind::topic) {
    const std::optional<Topic> topic = named<Topic>(rest);
    return topic ? std::optional(Address(*topic)) : std::nullopt;
  }
  const std::optional<std::uint32_t> number = parse_number(rest, 1U, max_number);
  if (!is_numbered(*kind) || !number) return std::nullopt;
  return Address(*kind, *number);
}

std::string Address::text() const {
  std::string spelt(name_of(kind()));
  if (kind() == Kind::topic) spelt.append("/").append(name_of(topic()));
  if (is_numbered(kind())) spelt.append("/").append(std::to_string(number()));
  return spelt;
}

void Address::write_to(Writer& out) const {
  *this ? out.text(text()) : out.nothing();
}

void Address::read_from(const Value& from) {
  *this = {};
  if (from.shape == Value::Shape::nothing) return;
  const std::optional<Address> parsed = parse(from.as_text());
  if (!parsed) from.reject("'" + from.text + "' is not an address such as director or zombie/12");
  *this = *parsed;
}

void Address::read_from(const Value& from, std::initializer_list<Kind> allowed) {
  read_from(from);
  if (!*this || std::find(allowed.begin(), allowed.end(), kind()) != allowed.end()) return;
  std::string kinds;
  for (const Kind each : allowed) kinds.append(kinds.empty() ? "" : " or ").append(name_of(each));
  from.reject("expected a " + kinds + ", found " + text());
}

}  // namespace zombs
