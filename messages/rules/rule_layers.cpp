#include "messages/rules/rule_layers.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "messages/rules/kind_tables.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {
namespace {

/// A top-level table or a row, which says something about one kind.
struct KindEdit {
  const Value* value = nullptr;
  std::string_view list;  ///< Empty for a top-level table.
  std::size_t layer = 0;
};

/// What the layers say about one name, in their order.
struct KindHistory {
  std::string name;
  std::vector<KindEdit> edits;
  const Value* like = nullptr;
  /// The edits before this one are replaced, because a later layer gave the name another `like`.
  std::size_t first_edit = 0;
  std::optional<KindTables> resolved;
};

[[noreturn]] void reject_taken_name(const Value& at, std::string_view name) {
  at.reject(
      fmt::format("no kind can be called {}, because the rules have a table of that name", name));
}

/// A kind's name is also that of its model's file.
void check_kind_name(const Value& at, std::string_view name) {
  constexpr std::size_t longest = 64;
  const auto is_barred = [](unsigned char letter) {
    return letter < ' ' || letter == '/' || letter == '\\';
  };
  if (name.empty() || name.size() > longest || std::ranges::any_of(name, is_barred))
    at.reject("a kind's name has 1 to 64 letters, and no slash");
}

class LayerMerger {
public:
  explicit LayerMerger(FaultList& faults) : faults_(faults) {}

  void add_layer(const Value& layer);
  MergedRules finish() &&;

private:
  void add_entry(const Value& entry);
  void add_edit(const std::string& name, const KindEdit& edit);
  KindHistory* find(std::string_view name);
  [[noreturn]] void reject_unknown(const Value& table) const;

  /// `heirs` are the kinds that wait for this one.
  const KindTables& resolve(KindHistory& kind, std::vector<std::string_view>& heirs);
  const KindTables& resolve_parent(const Value& like, std::vector<std::string_view>& heirs);
  void apply(const KindEdit& edit, KindTables& tables);
  void check_replacement(const KindHistory& kind, const KindTables& tables) const;
  std::vector<Value> tables_of(Family family) const;

  FaultList& faults_;
  Value general_{Value::Shape::table};
  std::deque<KindHistory> kinds_;
  /// Each edit's kind, and where it stood, in the order of the layers.
  std::vector<std::pair<const KindHistory*, std::string_view>> mentions_;
  std::size_t layer_ = 0;
};

void LayerMerger::add_layer(const Value& layer) {
  ++layer_;
  if (layer.shape != Value::Shape::table) layer.reject("expected a table");
  general_.source = layer.source;
  for (const Value& entry : layer.items) faults_.passes(entry, {}, [&] { add_entry(entry); });

  // Rows come after tables, so that a table's `name` does not hide that of each tier.
  for (const RowList& list : row_lists) {
    const Value* rows = layer.find(list.key);
    if (rows == nullptr || rows->shape != Value::Shape::list) continue;
    for (const Value& row : rows->items) {
      faults_.passes(row, {},
                     [&] { add_edit(row.at(list.kind_key).as_text(), {&row, list.key, layer_}); });
    }
  }
}

void LayerMerger::add_entry(const Value& entry) {
  if (std::ranges::count(row_lists, entry.key, &RowList::key) > 0) {
    entry.as_list();
  } else if (std::ranges::count(field_names<GeneralRules>, entry.key) > 0) {
    if (has_parent(entry)) reject_taken_name(entry.at("like"), entry.key);
    lay_over(general_, {.shape = Value::Shape::table, .items = {entry}});
  } else if (entry.shape == Value::Shape::table) {
    add_edit(entry.key, {&entry, {}, layer_});
  } else if (find(entry.key) != nullptr) {
    entry.reject("expected a table");
  } else {
    reject_unknown(entry);
  }
}

void LayerMerger::add_edit(const std::string& name, const KindEdit& edit) {
  KindHistory* kind = find(name);
  if (kind == nullptr) {
    check_kind_name(*edit.value, name);
    if (kinds_.size() == family_count * KindNames::most_in_a_family)
      edit.value->reject("there are too many kinds");
    kind = &kinds_.emplace_back(KindHistory{name});
  }
  if (has_parent(*edit.value)) {
    const Value* like = edit.value->find("like");
    if (std::ranges::count(field_names<GeneralRules>, name) > 0 ||
        std::ranges::count(row_lists, name, &RowList::key) > 0)
      reject_taken_name(*like, name);
    if (kind->like == nullptr || kind->like->text != like->text) {
      kind->first_edit = std::ranges::count_if(
          kind->edits, [&](const KindEdit& earlier) { return earlier.layer < layer_; });
    }
    kind->like = like;
  }
  kind->edits.push_back(edit);
  mentions_.emplace_back(kind, edit.list);
}

KindHistory* LayerMerger::find(std::string_view name) {
  const auto found = std::ranges::find(kinds_, name, &KindHistory::name);
  return found != kinds_.end() ? &*found : nullptr;
}

void LayerMerger::reject_unknown(const Value& table) const {
  std::vector<std::string_view> known(field_names<GeneralRules>.begin(),
                                      field_names<GeneralRules>.end());
  for (const RowList& list : row_lists) known.push_back(list.key);
  for (const KindHistory& kind : kinds_) {
    if (kind.name != table.key) known.emplace_back(kind.name);
  }
  table.reject(
      fmt::format("unknown key{}; {}",
                  table.shape == Value::Shape::table ? ", or a new kind without `like`" : "",
                  suggest(table.key, known)));
}

const KindTables& LayerMerger::resolve(KindHistory& kind, std::vector<std::string_view>& heirs) {
  if (kind.resolved) return *kind.resolved;
  KindTables tables{kind.name};
  const KindTables* parent = nullptr;
  if (kind.like != nullptr) {
    heirs.emplace_back(kind.name);
    faults_.passes(*kind.like, {}, [&] { parent = &resolve_parent(*kind.like, heirs); });
    heirs.pop_back();
    // The fault has been noted, and its keys cannot be checked without a parent.
    if (parent == nullptr || parent->is_empty()) return kind.resolved.emplace(std::move(tables));
    tables = parent->heir(kind.name);
  }
  for (const KindEdit& edit : std::span(kind.edits).subspan(kind.first_edit))
    faults_.passes(*edit.value, {}, [&] { apply(edit, tables); });
  if (kind.like != nullptr)
    faults_.passes(*kind.like, {}, [&] { check_replacement(kind, tables); });
  tables.sign(parent);
  return kind.resolved.emplace(std::move(tables));
}

const KindTables& LayerMerger::resolve_parent(const Value& like,
                                              std::vector<std::string_view>& heirs) {
  const auto again = std::ranges::find(heirs, like.as_text());
  if (again != heirs.end()) {
    like.reject(fmt::format("these kinds form a cycle: {} is like {}",
                            fmt::join(again, heirs.end(), " is like "), like.text));
  }
  if (KindHistory* parent = find(like.text)) return resolve(*parent, heirs);
  std::vector<std::string_view> known;
  for (const KindHistory& kind : kinds_) {
    if (kind.name != heirs.back()) known.emplace_back(kind.name);
  }
  like.reject(fmt::format("unknown kind '{}'; {}", like.text, suggest(like.text, known)));
}

void LayerMerger::apply(const KindEdit& edit, KindTables& tables) {
  if (!edit.list.empty()) return tables.apply_row(edit.list, *edit.value);
  if (tables.is_empty() && edit.value->find("family") == nullptr) reject_unknown(*edit.value);
  tables.apply_table(*edit.value, faults_);
}

/// A mod may replace a kind, but levels and other rules still count on its being what it was.
void LayerMerger::check_replacement(const KindHistory& kind, const KindTables& tables) const {
  for (const KindEdit& edit : std::span(kind.edits).first(kind.first_edit)) {
    const Value* family = edit.value->find("family");
    const std::string_view was = edit.list == item_list.key        ? name_of(Family::item)
                                 : edit.list == furniture_list.key ? name_of(Family::furniture)
                                 : family != nullptr               ? std::string_view(family->text)
                                                                   : std::string_view();
    for (std::size_t i = 0; i < family_count; ++i) {
      const auto each = static_cast<Family>(i);
      if (name_of(each) != was || tables.in(each) != nullptr) continue;
      kind.like->reject(fmt::format("there is already a {} called {}, and {} is no {}", was,
                                    kind.name, kind.like->text, was));
    }
  }
}

/// Those that stand in the family's own place come first, in their order there. So the rules keep
/// their indices when they are written out and read again.
std::vector<Value> LayerMerger::tables_of(Family family) const {
  const std::string_view place = family == Family::item        ? item_list.key
                                 : family == Family::furniture ? furniture_list.key
                                                               : std::string_view();
  std::vector<Value> tables;
  const auto add = [&](const KindHistory& kind) {
    const Value* table = kind.resolved->in(family);
    if (table != nullptr && std::ranges::count(tables, kind.name, &Value::key) == 0)
      tables.push_back(*table);
  };
  for (const auto& [kind, list] : mentions_) {
    if (list == place) add(*kind);
  }
  for (const KindHistory& kind : kinds_) add(kind);
  return tables;
}

MergedRules LayerMerger::finish() && {
  MergedRules merged{std::move(general_)};
  Value* recipes = merged.general.find("recipes");
  for (KindHistory& kind : kinds_) {
    std::vector<std::string_view> heirs;
    const KindTables& tables = resolve(kind, heirs);
    merged.tiers.insert(merged.tiers.end(), tables.tiers.begin(), tables.tiers.end());
    if (recipes != nullptr)
      recipes->items.insert(recipes->items.end(), tables.recipes.begin(), tables.recipes.end());
  }
  for (std::size_t i = 0; i < family_count; ++i)
    merged.kinds[i] = tables_of(static_cast<Family>(i));
  return merged;
}

}  // namespace

MergedRules merge_layers(std::span<const Value> layers, FaultList& faults) {
  LayerMerger merger(faults);
  for (const Value& layer : layers) merger.add_layer(layer);
  return std::move(merger).finish();
}

bool has_parent(const Value& table) {
  const Value* like = table.find("like");
  return like != nullptr && like->shape != Value::Shape::nothing;
}

void lay_over(Value& under, const Value& over) {
  if (under.shape != Value::Shape::table || over.shape != Value::Shape::table) {
    under = over;
    return;
  }
  if (over.source) {
    under.source = over.source;
    under.place = over.place;
  }
  for (const Value& item : over.items) {
    Value* old = under.find(item.key);
    old != nullptr ? lay_over(*old, item) : void(under.set(item.key, item));
  }
}

}  // namespace zombs
