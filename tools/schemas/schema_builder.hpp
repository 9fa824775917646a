#pragma once

// Turns the declarations into JSON Schema. It keeps to draft 7, which editors of TOML know.

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "messages/codec/value.hpp"
#include "messages/schema.hpp"

namespace zombs::schemas {

using Members = std::initializer_list<std::pair<std::string_view, Value>>;

Value json_object(Members members = {});
Value json_array(std::vector<Value> items);
Value json_text(std::string_view text);
Value json_texts(std::span<const std::string_view> texts);

Value any_of(std::vector<Value> choices);
Value one_of_names(std::span<const std::string_view> names);
Value list_of(Value item);
/// Holds for a table that has this key.
Value with_key(std::string_view key);
/// Holds for a table in which this key has one of these names.
Value with_name(std::string_view key, std::span<const std::string_view> names);
/// A table with no keys but `keys`, and at least the first `required` of those. A key that `values`
/// leaves out may have any value.
Value table_of(std::span<const std::string_view> keys, std::size_t required, Members values);

/// Makes `table` meet each of these conditions too.
void add_conditions(Value& table, std::vector<Value> conditions);

/// How much of a value a file gives.
enum class Form {
  whole,
  layer,  ///< Any keys of its tables, to be laid over another. A list is replaced, so it is whole.
  pattern,  ///< Any keys, with ranges for numbers and wildcards for addresses.
};

/// What one key of a table may hold while a condition on that table holds.
struct TableCase {
  Value condition;
  std::string name;  ///< For its definition.
  Value record;
  bool is_required = false;
};

/// Collects the definitions that one schema refers to.
class SchemaBuilder {
public:
  explicit SchemaBuilder(KindNames names) : names_(std::move(names)) {}

  const KindNames& names() const { return names_; }
  /// Whether the file may have kinds of its own. Known names are then offered, and not insisted on.
  bool allows_new_kinds = false;
  /// Whether a value may be a trigger's `@id` or, unless it is a pattern, its `$field`.
  bool allows_references = false;

  Value of(const Schema& schema, Form form = Form::whole);
  template <class T>
  Value of(Form form = Form::whole) {
    return of(schema_of<T>(), form);
  }
  Value kind_among(std::span<const std::string_view> names) const;

  /// Makes `key` a table whose fields depend on the rest of `table`.
  void add_cases(Value& table, std::string_view key, std::span<const TableCase> cases);

  /// Returns a reference to `content`. A name that is taken by other content gets a number.
  Value define(std::string_view name, Value content);
  Value document(std::string_view title, Value root) &&;

private:
  Value of_literal(const Schema& schema, Form form);
  Value of_list(const Schema& list, Form form);
  Value of_record(const Schema& record, Form form);
  Value of_address(const KindSet& kinds, bool has_wildcards);

  KindNames names_;
  Value definitions_ = json_object();
};

}  // namespace zombs::schemas
