#include "messages/values/address_pattern.hpp"

#include "messages/codec/value.hpp"

namespace zombs {

std::optional<AddressPattern> AddressPattern::parse(std::string_view text) {
  // Addresses are matched as text, so zombie/007 has to become zombie/7.
  if (const std::optional<Address> one = Address::parse(text)) return AddressPattern(one->text());
  AddressPattern pattern(text);
  const bool any_of_kind = text.ends_with("/*") && Address::parse(pattern.example());
  if (text != "*" && !any_of_kind) return std::nullopt;
  return pattern;
}

bool AddressPattern::matches(std::string_view address) const {
  const std::string_view pattern = text_;
  if (!pattern.ends_with('*')) return address == pattern;
  return address.starts_with(pattern.substr(0, pattern.size() - 1));
}

std::string AddressPattern::example() const {
  if (text_ == "*") return "player/1";
  if (text_ == "topic/*") return "topic/ticks";
  return text_.ends_with('*') ? text_.substr(0, text_.size() - 1) + "1" : text_;
}

void AddressPattern::write_to(Writer& out) const {
  out.text(text_);
}

void AddressPattern::read_from(const Value& from) {
  const std::optional<AddressPattern> pattern = parse(from.as_text());
  if (!pattern) {
    from.reject("'" + from.text + "' is not an address such as director, zombie/12 or zombie/*");
  }
  *this = *pattern;
}

}  // namespace zombs
