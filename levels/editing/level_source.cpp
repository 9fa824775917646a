#include "levels/editing/level_source.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "levels/editing/toml_spelling.hpp"
#include "levels/editing/toml_syntax.hpp"
#include "messages/codec/toml.hpp"

namespace zombs {
namespace {

using Statements = std::vector<Passage>;

/// What is too wordy for one line stands under headers of its own.
bool wants_headers(const Value& item) {
  const auto is_table = [](const Value& each) { return each.shape == Value::Shape::table; };
  if (item.key == "pacing") return is_table(item);
  return (item.key == "objectives" || item.key == "survivors" || item.key == "reinforcements") &&
         !item.items.empty() && !is_table(item) && std::ranges::all_of(item.items, is_table);
}

std::string text_of(const Statements& statements) {
  std::string text;
  for (const Passage& statement : statements) text += statement.text();
  return text;
}

/// The blank lines and the comments in what lies between the items of a list.
std::string whole_lines_of(std::string_view gap) {
  std::string lines;
  for (std::size_t end = 0; (end = gap.find('\n')) != gap.npos; gap.remove_prefix(end + 1)) {
    const std::string_view line = gap.substr(0, end + 1);
    const std::size_t comma = line.substr(0, line.find('#')).find(',');
    lines += line.substr(comma == line.npos ? 0 : comma + 1);
  }
  return lines;
}

/// A trail from after its comma to the end of the line.
std::string line_end_of(std::string_view trail) {
  return trail.ends_with('\n') ? whole_lines_of(trail) : "\n";
}

/// Which of the old items each wanted one is, if any.
class Lineage {
public:
  using Identity = std::pair<int, int>;

  Lineage(const Value& old, const Value& wanted) : is_kept_(old.items.size()) {
    const bool by_key = old.shape == Value::Shape::table;
    std::map<Identity, std::size_t> by_place;
    for (std::size_t i = 0; i < old.items.size(); ++i) by_place[identity_of(old.items[i])] = i;
    for (const Value& item : wanted.items) {
      std::optional<std::size_t>& origin = origins_.emplace_back();
      if (by_key) {
        if (const Value* before = old.find(item.key)) origin = before - old.items.data();
      } else if (const auto before = by_place.extract(identity_of(item))) {
        origin = before.mapped();
      }
      if (origin) is_kept_[*origin] = true;
    }
  }

  std::optional<std::size_t> origin_of(std::size_t wanted) const { return origins_[wanted]; }

  bool keeps_order() const {
    for (std::size_t i = 0; i < origins_.size(); ++i) {
      if (origins_[i] != i) return false;
    }
    return origins_.size() == is_kept_.size();
  }

  /// The old items that are gone and stood before `old`, each given only once.
  std::vector<std::size_t> gone_before(std::size_t old) {
    std::vector<std::size_t> gone;
    for (; passed_ < old; ++passed_) {
      if (!is_kept_[passed_]) gone.push_back(passed_);
    }
    return gone;
  }

private:
  static Identity identity_of(const Value& item) { return {item.place.line, item.place.column}; }

  std::vector<std::optional<std::size_t>> origins_;
  std::vector<bool> is_kept_;
  std::size_t passed_ = 0;
};

/// The statements that spell one key of a table: a pair, or a block for each of its headers.
using Blocks = std::vector<Statements>;

/// `depth` is how many keys lead to the table.
std::map<std::string_view, Blocks> blocks_by_key(const Statements& statements, std::size_t depth) {
  std::map<std::string_view, Blocks> by_key;
  Blocks* under_header = nullptr;
  for (const Passage& statement : statements) {
    const std::vector<std::string_view> path = statement.path();
    if (statement.is_header()) under_header = &by_key[path[depth]];
    Blocks& blocks = under_header != nullptr ? *under_header : by_key[path[0]];
    if (blocks.empty() || (statement.is_header() && path.size() == depth + 1))
      blocks.emplace_back();
    blocks.back().push_back(statement);
  }
  return by_key;
}

using KeyPath = std::vector<std::string>;

class Reviser {
public:
  std::string file(std::string_view text, const Value& old, const Value& wanted) {
    const Passages split = split_file(text);
    std::string revised = table(split.passages, old, wanted, {});
    return revised.append(strays()).append(split.closing);
  }

private:
  std::string table(const Statements& statements, const Value& old, const Value& wanted,
                    const KeyPath& path);
  std::string pair(const Passage& statement, const Value& old, const Value& wanted);
  std::string headed(const Blocks& blocks, const Value& old, const Value& wanted, KeyPath path);
  std::string block(const Statements& statements, const Value& old, const Value& wanted,
                    const KeyPath& path, bool is_in_list);
  std::string value(std::string_view text, const Value& old, const Value& wanted,
                    const std::string& indent);
  std::string inline_table(const Passages& split, const Value& old, const Value& wanted,
                           const std::string& indent);
  std::string list(const Passages& split, const Value& old, const Value& wanted,
                   const std::string& indent);

  /// Drops a text, but for its comments, which wait for the next line that may hold one.
  void salvage(std::string_view text) {
    for (const std::string_view comment : comments_in(text)) strays_.emplace_back(comment);
  }
  void salvage(const Blocks& blocks) {
    for (const Statements& statements : blocks) salvage(text_of(statements));
  }
  std::string strays(const std::string& indent = "") {
    std::string lines;
    for (const std::string& comment : std::exchange(strays_, {})) {
      lines += fmt::format("{}{}\n", indent, comment);
    }
    return lines;
  }

  std::vector<std::string> strays_;
};

std::string Reviser::table(const Statements& statements, const Value& old, const Value& wanted,
                           const KeyPath& path) {
  std::map<std::string_view, Blocks> by_key = blocks_by_key(statements, path.size());
  Lineage lineage(old, wanted);
  // TOML wants a table's pairs before all its headers.
  std::string pairs;
  std::string headers;
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    const Value& item = wanted.items[i];
    const std::optional<std::size_t> origin = lineage.origin_of(i);
    for (const std::size_t gone : lineage.gone_before(origin.value_or(0))) {
      salvage(by_key[old.items[gone].key]);
    }
    const Blocks& blocks = by_key[item.key];
    if (origin && !blocks.empty()) {
      const Value& before = old.items[*origin];
      const Passage& first = blocks[0][0];
      if (mean_the_same(before, item)) {
        std::string& text = first.is_header() ? headers : pairs;
        text += strays();
        for (const Statements& each : blocks) text += text_of(each);
        continue;
      }
      if (first.is_header() && first.path().size() == path.size() + 1 &&
          before.shape == item.shape) {
        headers += headed(blocks, before, item, path);
        continue;
      }
      if (!first.is_header() && first.path().size() == 1) {
        pairs += pair(first, before, item);
        continue;
      }
    }
    salvage(blocks);
    if (wants_headers(item)) {
      headers += headed({}, {.shape = item.shape}, item, path);
    } else {
      pairs += fmt::format("{}{}{} = {}\n", path.empty() && is_spread(item) ? "\n" : "", strays(),
                           spell_key(item.key), spell_value(item));
    }
  }
  for (const std::size_t gone : lineage.gone_before(old.items.size())) {
    salvage(by_key[old.items[gone].key]);
  }
  return pairs + headers;
}

std::string Reviser::pair(const Passage& statement, const Value& old, const Value& wanted) {
  std::string text = strays();
  const std::string revised = value(statement.value, old, wanted, "");
  text.append(statement.lead).append(strays()).append(statement.label);
  return text.append(revised).append(statement.trail);
}

std::string Reviser::headed(const Blocks& blocks, const Value& old, const Value& wanted,
                            KeyPath path) {
  path.push_back(spell_key(wanted.key));
  if (wanted.shape == Value::Shape::table) {
    return block(blocks.empty() ? Statements() : blocks[0], old, wanted, path, false);
  }
  Lineage lineage(old, wanted);
  std::string text;
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    const std::optional<std::size_t> origin = lineage.origin_of(i);
    for (const std::size_t gone : lineage.gone_before(origin.value_or(0))) {
      salvage(text_of(blocks[gone]));
    }
    text += origin ? block(blocks[*origin], old.items[*origin], wanted.items[i], path, true)
                   : block({}, {.shape = Value::Shape::table}, wanted.items[i], path, true);
  }
  for (const std::size_t gone : lineage.gone_before(blocks.size())) salvage(text_of(blocks[gone]));
  return text;
}

std::string Reviser::block(const Statements& statements, const Value& old, const Value& wanted,
                           const KeyPath& path, bool is_in_list) {
  if (!statements.empty()) {
    const Passage& header = statements[0];
    std::string text = std::string(header.lead).append(strays());
    text.append(header.label).append(header.trail);
    return text + table({statements.begin() + 1, statements.end()}, old, wanted, path);
  }
  std::string name;
  for (const std::string& key : path) name.append(name.empty() ? "" : ".").append(key);
  const std::string header =
      fmt::format("\n{}[{}]\n", strays(), is_in_list ? "[" + name + "]" : name);
  return header + table({}, old, wanted, path);
}

std::string Reviser::value(std::string_view text, const Value& old, const Value& wanted,
                           const std::string& indent) {
  if (mean_the_same(old, wanted)) return std::string(text);
  if (old.shape == wanted.shape && !old.items.empty()) {
    const Passages split = split_brackets(text);
    if (old.shape == Value::Shape::list) return list(split, old, wanted, indent);
    const auto is_dotted = [](const Passage& each) { return each.path().size() > 1; };
    if (std::ranges::none_of(split.passages, is_dotted)) {
      return inline_table(split, old, wanted, indent);
    }
  }
  salvage(text);
  return spell_value(wanted, indent);
}

std::string Reviser::inline_table(const Passages& split, const Value& old, const Value& wanted,
                                  const std::string& indent) {
  Lineage lineage(old, wanted);
  for (const std::size_t gone : lineage.gone_before(old.items.size())) {
    salvage(split.passages[gone].value);
  }
  std::string text;
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    const Value& item = wanted.items[i];
    const std::optional<std::size_t> origin = lineage.origin_of(i);
    text +=
        fmt::format("{}{} = {}", text.empty() ? " " : ", ", spell_key(item.key),
                    origin ? value(split.passages[*origin].value, old.items[*origin], item, indent)
                           : spell_value(item, indent));
  }
  return fmt::format("{{{} }}", text);
}

std::string Reviser::list(const Passages& split, const Value& old, const Value& wanted,
                          const std::string& indent) {
  Lineage lineage(old, wanted);
  const std::string inner = indent + "  ";
  const auto revised = [&](std::size_t i) {
    const std::optional<std::size_t> origin = lineage.origin_of(i);
    return origin ? value(split.passages[*origin].value, old.items[*origin], wanted.items[i], inner)
                  : spell_value(wanted.items[i], inner);
  };
  std::string text;
  if (lineage.keeps_order()) {
    for (std::size_t i = 0; i < wanted.items.size(); ++i) {
      text.append(split.passages[i].lead).append(revised(i)).append(split.passages[i].trail);
    }
    return fmt::format("{}{}{}", split.opening, text, split.closing);
  }
  if (!is_spread(wanted)) {
    salvage(fmt::format("{}{}{}", split.opening, text_of(split.passages), split.closing));
    return spell_value(wanted, indent);
  }
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    const std::optional<std::size_t> origin = lineage.origin_of(i);
    for (const std::size_t gone : lineage.gone_before(origin.value_or(0))) {
      salvage(split.passages[gone].text());
    }
    const Passage passage = origin ? split.passages[*origin] : Passage{};
    text.append(strays(inner)).append(whole_lines_of(passage.lead));
    text += fmt::format("{}{},{}", inner, revised(i), line_end_of(passage.trail));
  }
  for (const std::size_t gone : lineage.gone_before(old.items.size())) {
    salvage(split.passages[gone].text());
  }
  return fmt::format("[{}{}{}{}{}]", line_end_of(split.opening.substr(1)), text, strays(inner),
                     whole_lines_of(split.closing), indent);
}

}  // namespace

Manuscript::Manuscript(std::string text, const std::string& name)
    : text_(std::move(text)), meaning_(parse_toml(text_, name)) {}

std::string Manuscript::revised(const Value& wanted) const {
  if (mean_the_same(meaning_, wanted)) return text_;
  const bool is_ended = text_.empty() || text_.ends_with('\n');
  return Reviser().file(is_ended ? text_ : text_ + '\n', meaning_, wanted);
}

}  // namespace zombs
