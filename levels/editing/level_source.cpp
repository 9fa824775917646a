#include "levels/editing/level_source.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "levels/editing/toml_formatting.hpp"
#include "levels/editing/toml_syntax.hpp"
#include "messages/codec/fields.hpp"
#include "messages/codec/toml.hpp"

namespace zombs::editing {
namespace {

using Statements = std::vector<TomlSegment>;

/// Whether a value is too long for one line, and so is written under TOML headers.
bool wants_headers(const Value& item) {
  const auto is_table = [](const Value& each) { return each.shape == Value::Shape::table; };
  if (item.key == "pacing") return is_table(item);
  constexpr auto long_lists = split_names<4>("objectives, survivors, reinforcements, triggers");
  return std::ranges::count(long_lists, item.key) > 0 && !item.items.empty() && !is_table(item) &&
         std::ranges::all_of(item.items, is_table);
}

std::string text_of(const Statements& statements) {
  std::string text;
  for (const TomlSegment& statement : statements) text += statement.text();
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

/// Matches each wanted item with the old item that it came from, if any.
class ItemMatching {
public:
  using Identity = std::pair<int, int>;

  ItemMatching(const Value& old, const Value& wanted) : is_kept_(old.items.size()) {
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
  for (const TomlSegment& statement : statements) {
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

class TomlRewriter {
public:
  std::string file(std::string_view text, const Value& old, const Value& wanted) {
    const TomlSegments split = split_file(text);
    std::string rewritten = table(split.segments, old, wanted, {});
    return rewritten.append(orphaned_comments()).append(split.closing);
  }

private:
  std::string table(const Statements& statements, const Value& old, const Value& wanted,
                    const KeyPath& path);
  std::string pair(const TomlSegment& statement, const Value& old, const Value& wanted);
  std::string headed(const Blocks& blocks, const Value& old, const Value& wanted, KeyPath path);
  std::string block(const Statements& statements, const Value& old, const Value& wanted,
                    const KeyPath& path, bool is_in_list);
  std::string value(std::string_view text, const Value& old, const Value& wanted,
                    const std::string& indent);
  std::string inline_table(const TomlSegments& split, const Value& old, const Value& wanted,
                           const std::string& indent);
  std::string list(const TomlSegments& split, const Value& old, const Value& wanted,
                   const std::string& indent);

  /// Keeps the comments of a text that is being dropped. They are written before the next line that
  /// can take them.
  void keep_comments(std::string_view text) {
    for (const std::string_view comment : comments_in(text))
      orphaned_comments_.emplace_back(comment);
  }
  void keep_comments(const Blocks& blocks) {
    for (const Statements& statements : blocks) keep_comments(text_of(statements));
  }
  std::string orphaned_comments(const std::string& indent = "") {
    std::string lines;
    for (const std::string& comment : std::exchange(orphaned_comments_, {})) {
      lines += fmt::format("{}{}\n", indent, comment);
    }
    return lines;
  }

  std::vector<std::string> orphaned_comments_;
};

std::string TomlRewriter::table(const Statements& statements, const Value& old, const Value& wanted,
                                const KeyPath& path) {
  std::map<std::string_view, Blocks> by_key = blocks_by_key(statements, path.size());
  ItemMatching matching(old, wanted);
  // TOML wants a table's pairs before all its headers.
  std::string pairs;
  std::string headers;
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    const Value& item = wanted.items[i];
    const std::optional<std::size_t> origin = matching.origin_of(i);
    for (const std::size_t gone : matching.gone_before(origin.value_or(0))) {
      keep_comments(by_key[old.items[gone].key]);
    }
    const Blocks& blocks = by_key[item.key];
    if (origin && !blocks.empty()) {
      const Value& before = old.items[*origin];
      const TomlSegment& first = blocks[0][0];
      if (same_value(before, item)) {
        std::string& text = first.is_header() ? headers : pairs;
        text += orphaned_comments();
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
    keep_comments(blocks);
    if (wants_headers(item)) {
      headers += headed({}, {.shape = item.shape}, item, path);
    } else {
      pairs += fmt::format("{}{}{} = {}\n", path.empty() && is_multiline(item) ? "\n" : "",
                           orphaned_comments(), format_toml_key(item.key), format_toml_value(item));
    }
  }
  for (const std::size_t gone : matching.gone_before(old.items.size())) {
    keep_comments(by_key[old.items[gone].key]);
  }
  return pairs + headers;
}

std::string TomlRewriter::pair(const TomlSegment& statement, const Value& old,
                               const Value& wanted) {
  std::string text = orphaned_comments();
  const std::string rewritten = value(statement.value, old, wanted, "");
  text.append(statement.lead).append(orphaned_comments()).append(statement.label);
  return text.append(rewritten).append(statement.trail);
}

std::string TomlRewriter::headed(const Blocks& blocks, const Value& old, const Value& wanted,
                                 KeyPath path) {
  path.push_back(format_toml_key(wanted.key));
  if (wanted.shape == Value::Shape::table) {
    return block(blocks.empty() ? Statements() : blocks[0], old, wanted, path, false);
  }
  ItemMatching matching(old, wanted);
  std::string text;
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    const std::optional<std::size_t> origin = matching.origin_of(i);
    for (const std::size_t gone : matching.gone_before(origin.value_or(0))) {
      keep_comments(text_of(blocks[gone]));
    }
    text += origin ? block(blocks[*origin], old.items[*origin], wanted.items[i], path, true)
                   : block({}, {.shape = Value::Shape::table}, wanted.items[i], path, true);
  }
  for (const std::size_t gone : matching.gone_before(blocks.size()))
    keep_comments(text_of(blocks[gone]));
  return text;
}

std::string TomlRewriter::block(const Statements& statements, const Value& old, const Value& wanted,
                                const KeyPath& path, bool is_in_list) {
  if (!statements.empty()) {
    const TomlSegment& header = statements[0];
    std::string text = std::string(header.lead).append(orphaned_comments());
    text.append(header.label).append(header.trail);
    return text + table({statements.begin() + 1, statements.end()}, old, wanted, path);
  }
  std::string name;
  for (const std::string& key : path) name.append(name.empty() ? "" : ".").append(key);
  const std::string header =
      fmt::format("\n{}[{}]\n", orphaned_comments(), is_in_list ? "[" + name + "]" : name);
  return header + table({}, old, wanted, path);
}

std::string TomlRewriter::value(std::string_view text, const Value& old, const Value& wanted,
                                const std::string& indent) {
  if (same_value(old, wanted)) return std::string(text);
  if (old.shape == wanted.shape && !old.items.empty()) {
    const TomlSegments split = split_brackets(text);
    if (old.shape == Value::Shape::list) return list(split, old, wanted, indent);
    const auto is_dotted = [](const TomlSegment& each) { return each.path().size() > 1; };
    if (std::ranges::none_of(split.segments, is_dotted)) {
      return inline_table(split, old, wanted, indent);
    }
  }
  keep_comments(text);
  return format_toml_value(wanted, indent);
}

std::string TomlRewriter::inline_table(const TomlSegments& split, const Value& old,
                                       const Value& wanted, const std::string& indent) {
  ItemMatching matching(old, wanted);
  for (const std::size_t gone : matching.gone_before(old.items.size())) {
    keep_comments(split.segments[gone].value);
  }
  std::string text;
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    const Value& item = wanted.items[i];
    const std::optional<std::size_t> origin = matching.origin_of(i);
    text +=
        fmt::format("{}{} = {}", text.empty() ? " " : ", ", format_toml_key(item.key),
                    origin ? value(split.segments[*origin].value, old.items[*origin], item, indent)
                           : format_toml_value(item, indent));
  }
  return fmt::format("{{{} }}", text);
}

std::string TomlRewriter::list(const TomlSegments& split, const Value& old, const Value& wanted,
                               const std::string& indent) {
  ItemMatching matching(old, wanted);
  const std::string inner = indent + "  ";
  const auto rewritten = [&](std::size_t i) {
    const std::optional<std::size_t> origin = matching.origin_of(i);
    return origin ? value(split.segments[*origin].value, old.items[*origin], wanted.items[i], inner)
                  : format_toml_value(wanted.items[i], inner);
  };
  std::string text;
  if (matching.keeps_order()) {
    for (std::size_t i = 0; i < wanted.items.size(); ++i) {
      text.append(split.segments[i].lead).append(rewritten(i)).append(split.segments[i].trail);
    }
    return fmt::format("{}{}{}", split.opening, text, split.closing);
  }
  if (!is_multiline(wanted)) {
    keep_comments(fmt::format("{}{}{}", split.opening, text_of(split.segments), split.closing));
    return format_toml_value(wanted, indent);
  }
  for (std::size_t i = 0; i < wanted.items.size(); ++i) {
    const std::optional<std::size_t> origin = matching.origin_of(i);
    for (const std::size_t gone : matching.gone_before(origin.value_or(0))) {
      keep_comments(split.segments[gone].text());
    }
    const TomlSegment segment = origin ? split.segments[*origin] : TomlSegment{};
    text.append(orphaned_comments(inner)).append(whole_lines_of(segment.lead));
    text += fmt::format("{}{},{}", inner, rewritten(i), line_end_of(segment.trail));
  }
  for (const std::size_t gone : matching.gone_before(old.items.size())) {
    keep_comments(split.segments[gone].text());
  }
  return fmt::format("[{}{}{}{}{}]", line_end_of(split.opening.substr(1)), text,
                     orphaned_comments(inner), whole_lines_of(split.closing), indent);
}

}  // namespace

LevelSource::LevelSource(std::string text, const std::string& name)
    : text_(std::move(text)), parsed_(parse_toml(text_, name)) {}

std::string LevelSource::rewritten(const Value& wanted) const {
  if (same_value(parsed_, wanted)) return text_;
  const bool is_ended = text_.empty() || text_.ends_with('\n');
  return TomlRewriter().file(is_ended ? text_ : text_ + '\n', parsed_, wanted);
}

}  // namespace zombs::editing
