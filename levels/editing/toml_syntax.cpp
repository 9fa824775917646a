#include "levels/editing/toml_syntax.hpp"

#include <algorithm>

namespace zombs::editing {
namespace {

bool is_among(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

class TomlScanner {
public:
  explicit TomlScanner(std::string_view text) : rest_(text) {}

  bool is_at(std::string_view letters) const {
    return !rest_.empty() && is_among(rest_[0], letters);
  }
  std::string_view rest() const { return rest_; }

  /// A whole string or comment, or else one character.
  std::string_view token() { return take(token_end(0)); }

  std::string_view lead() {
    return take(skip(0, [](char letter) { return is_among(letter, " \t\r\n,#"); }));
  }

  std::string_view key() {
    const std::size_t equals = skip(0, [](char letter) { return letter != '='; });
    return take(rest_.find_first_not_of(" \t", equals + 1));
  }

  /// A value, or a header.
  std::string_view balanced() {
    int depth = 0;
    const std::size_t end = skip(0, [&](char letter) {
      if (depth == 0 && is_among(letter, " \t\r\n,#]}")) return false;
      depth += is_among(letter, "[{") ? 1 : 0;
      depth -= is_among(letter, "]}") ? 1 : 0;
      return true;
    });
    return take(end);
  }

  std::string_view trail() {
    const std::size_t end = skip(0, [](char letter) { return is_among(letter, " \t\r,#"); });
    return take(rest_.substr(end).starts_with('\n') ? end + 1 : end);
  }

private:
  std::size_t token_end(std::size_t at) const {
    const char first = rest_[at];
    if (first == '#') return std::min(rest_.find('\n', at), rest_.size());
    if (!is_among(first, "\"'")) return at + 1;
    const bool is_long = rest_.substr(at).starts_with(std::string(3, first));
    const std::string_view quotes = rest_.substr(at, is_long ? 3 : 1);
    at += quotes.size();
    while (!rest_.substr(at).starts_with(quotes)) at += first == '"' && rest_[at] == '\\' ? 2 : 1;
    // A long string may end in quotes of its own.
    return is_long ? std::min(rest_.find_first_not_of(first, at), rest_.size()) : at + 1;
  }

  /// Where the first token begins whose first character `goes_on` refuses.
  template <class Test>
  std::size_t skip(std::size_t at, Test&& goes_on) const {
    while (at < rest_.size() && goes_on(rest_[at])) at = token_end(at);
    return at;
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view rest_;
};

enum class Enclosure { file, list, table };

TomlSegments split_within(Enclosure enclosure, std::string_view opening, TomlScanner scanner) {
  TomlSegments split{opening};
  for (;;) {
    split.closing = scanner.rest();
    TomlSegment segment{scanner.lead()};
    if (scanner.rest().empty() || scanner.is_at("]}")) return split;
    if (enclosure == Enclosure::file && scanner.is_at("[")) {
      segment.label = scanner.balanced();
    } else {
      if (enclosure != Enclosure::list) segment.label = scanner.key();
      segment.value = scanner.balanced();
    }
    segment.trail = scanner.trail();
    split.segments.push_back(segment);
  }
}

}  // namespace

std::vector<std::string_view> TomlSegment::path() const {
  std::vector<std::string_view> parts;
  bool is_in_word = false;
  for (TomlScanner scanner(label); !scanner.rest().empty();) {
    const std::string_view token = scanner.token();
    const bool is_bare = !is_among(token[0], "[]. \t=\"'");
    if (is_bare && is_in_word) {
      parts.back() = {parts.back().data(), parts.back().size() + 1};
    } else if (is_bare) {
      parts.push_back(token);
    } else if (token.size() > 1) {
      parts.push_back(token.substr(1, token.size() - 2));
    }
    is_in_word = is_bare;
  }
  return parts;
}

std::string TomlSegment::text() const {
  return std::string(lead).append(label).append(value).append(trail);
}

TomlSegments split_file(std::string_view text) {
  return split_within(Enclosure::file, {}, TomlScanner(text));
}

TomlSegments split_brackets(std::string_view value) {
  TomlScanner scanner(value.substr(1));
  const std::string_view opening = value.substr(0, 1 + scanner.trail().size());
  return split_within(value[0] == '[' ? Enclosure::list : Enclosure::table, opening, scanner);
}

std::vector<std::string_view> comments_in(std::string_view text) {
  std::vector<std::string_view> comments;
  for (TomlScanner scanner(text); !scanner.rest().empty();) {
    const std::string_view token = scanner.token();
    if (token[0] == '#') comments.push_back(token);
  }
  return comments;
}

}  // namespace zombs::editing
