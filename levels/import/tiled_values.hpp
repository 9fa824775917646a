#pragma once

// The fields of Tiled's files, in every spelling that its versions and its two forms have. A number
// or a flag may be text, as all of TMX is. All of these throw BadInput.

#include <span>

#include "levels/import/tiled_map.hpp"
#include "messages/codec/value.hpp"

namespace zombs::editing::tiled {

/// In lower case, with spaces for underscores: "Red_Key" is "red key".
std::string plain_words(std::string text);

std::int64_t integer_of(const Value& value, std::int64_t least, std::int64_t most);

// Each gives `usual`, or else nothing, if the table lacks the key.
double number_in(const Value& table, std::string_view key, double usual = 0);
glm::dvec2 pair_in(const Value& table, std::string_view x, std::string_view y,
                   glm::dvec2 usual = {0, 0});
bool flag_in(const Value& table, std::string_view key, bool usual = false);
std::string text_in(const Value& table, std::string_view key);
std::span<const Value> list_in(const Value& table, std::string_view key);

/// `properties` is a list of them or, before Tiled 1.2, a table. It may be null.
TiledProperties properties_of(const Value* properties);

/// Adds properties to `labels`, in place of any of the same names.
void add_properties(TiledLabels& labels, const Value* properties);

/// Those of a tile or an object, over the `inherited` ones.
TiledLabels labels_of(const Value& item, TiledLabels inherited = {});

}  // namespace zombs::editing::tiled
