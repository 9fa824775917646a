#include <algorithm>
#include <sstream>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "levels/import/tiled_map.hpp"
#include "levels/import/tiled_parsing.hpp"
#include "messages/text/utf8.hpp"

namespace zombs::editing {
namespace {

using XmlElement = pugi::xml_node;

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::optional<Utf8Character> character = first_character(text);
    if (!character) return false;
    text.remove_prefix(character->bytes);
  }
  return true;
}

/// All of an element's own text, which a comment may have cut in pieces.
std::string text_within(XmlElement element) {
  std::string text;
  for (const XmlElement piece : element.children()) text += piece.value();
  return text;
}

class TmxTree {
public:
  TmxTree(std::string_view text, const std::string& source)
      : source_(std::make_shared<const std::string>(source)) {
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;) {
      line_starts_.push_back(static_cast<std::ptrdiff_t>(++at));
    }
  }

  SourceLocation place_at(std::ptrdiff_t offset) const {
    const auto next = std::ranges::upper_bound(line_starts_, std::max<std::ptrdiff_t>(offset, 0));
    return {static_cast<int>(next - line_starts_.begin()), static_cast<int>(offset - next[-1]) + 1};
  }

  Value document(XmlElement root) const {
    const std::string_view kind = root.name();
    Value file = kind == "tileset" ? tileset(root) : table(root);
    file.set("type", text(root, root.name()));
    if (kind == "map") {
      file.set("tilesets", list(root, "tileset", &TmxTree::tileset));
      file.set("layers", layers(root, 0));
    } else if (kind == "template") {
      if (const XmlElement used = root.child("tileset")) file.set("tileset", tileset(used));
      if (const XmlElement held = root.child("object")) file.set("object", object(held));
    }
    return file;
  }

private:
  Value blank(XmlElement element, Value::Shape shape) const {
    // The offset is that of the name, which follows the bracket.
    return {.shape = shape, .source = source_, .place = place_at(element.offset_debug() - 1)};
  }

  Value text(XmlElement element, std::string words) const {
    Value value = blank(element, Value::Shape::text);
    if (!is_utf8(words)) value.reject("this is not UTF-8 text");
    value.text = std::move(words);
    return value;
  }

  Value list(XmlElement parent, const char* name, Value (TmxTree::*read)(XmlElement) const) const {
    Value found = blank(parent, Value::Shape::list);
    for (const XmlElement child : parent.children(name)) {
      found.items.push_back((this->*read)(child));
    }
    return found;
  }

  Value attributes(XmlElement element) const {
    Value found = blank(element, Value::Shape::table);
    for (const pugi::xml_attribute attribute : element.attributes()) {
      found.items.emplace_back(text(element, attribute.value())).key = attribute.name();
    }
    return found;
  }

  /// An element's attributes and its custom properties.
  Value table(XmlElement element) const {
    Value found = attributes(element);
    if (const XmlElement properties = element.child("properties")) {
      found.set("properties", list(properties, "property", &TmxTree::property));
    }
    return found;
  }

  Value property(XmlElement element) const {
    Value found = attributes(element);
    const std::string_view type = element.attribute("type").value();
    if (type == "class" || type == "list") {
      found.set("value", blank(element, Value::Shape::table));
    } else if (found.find("value") == nullptr) {
      found.set("value", text(element, text_within(element)));
    }
    return found;
  }

  Value tileset(XmlElement element) const {
    Value found = table(element);
    found.set("tileoffset", attributes(element.child("tileoffset")));
    found.set("tiles", list(element, "tile", &TmxTree::tile));
    return found;
  }

  Value tile(XmlElement element) const {
    Value found = table(element);
    for (const std::string side : {"width", "height"}) {
      if (const pugi::xml_attribute pixels = element.child("image").attribute(side.c_str())) {
        found.set("image" + side, text(element, pixels.value()));
      }
    }
    if (const XmlElement shapes = element.child("objectgroup")) {
      found.set("objectgroup", object_layer(shapes));
    }
    return found;
  }

  Value object(XmlElement element) const {
    Value found = table(element);
    if (!element.child("ellipse").empty()) found.set("ellipse", text(element, "true"));
    if (const XmlElement words = element.child("text")) found.set("text", attributes(words));
    for (const char* shape : {"polygon", "polyline"}) {
      if (const XmlElement line = element.child(shape)) found.set(shape, points(line));
    }
    return found;
  }

  Value points(XmlElement line) const {
    Value found = blank(line, Value::Shape::list);
    std::istringstream pairs(line.attribute("points").value());
    for (std::string pair; pairs >> pair;) {
      Value& point = found.items.emplace_back(blank(line, Value::Shape::table));
      const std::size_t comma = pair.find(',');
      if (comma == std::string::npos) point.reject("points: expected pairs such as 16,32");
      point.set("x", text(line, pair.substr(0, comma)));
      point.set("y", text(line, pair.substr(comma + 1)));
    }
    return found;
  }

  Value object_layer(XmlElement element) const {
    Value found = table(element);
    found.set("objects", list(element, "object", &TmxTree::object));
    return found;
  }

  /// `holder` is a layer's data, or a chunk of it.
  Value tile_data(XmlElement holder) const {
    std::string listed;
    for (const XmlElement each : holder.children("tile")) {
      listed.append(listed.empty() ? "" : ",").append(each.attribute("gid").as_string("0"));
    }
    return text(holder, listed.empty() ? text_within(holder) : std::move(listed));
  }

  Value chunk(XmlElement element) const {
    Value found = attributes(element);
    found.set("data", tile_data(element));
    return found;
  }

  Value tile_layer(XmlElement element) const {
    Value found = table(element);
    const XmlElement data = element.child("data");
    found.set("encoding", text(data, data.attribute("encoding").as_string("csv")));
    found.set("compression", text(data, data.attribute("compression").value()));
    Value tiles = tile_data(data);
    if (tiles.text.empty()) {
      found.set("chunks", list(data, "chunk", &TmxTree::chunk));
    } else {
      found.set("data", std::move(tiles));
    }
    return found;
  }

  Value layers(XmlElement parent, int depth) const {
    Value found = blank(parent, Value::Shape::list);
    if (depth > max_tiled_group_depth) {
      found.reject(fmt::format("groups are nested more than {} deep", max_tiled_group_depth));
    }
    for (const XmlElement child : parent.children()) {
      const std::string_view kind = child.name();
      if (kind == "layer") {
        found.items.push_back(tile_layer(child));
      } else if (kind == "objectgroup") {
        found.items.push_back(object_layer(child));
      } else if (kind == "imagelayer") {
        found.items.push_back(table(child));
      } else if (kind == "group") {
        found.items.emplace_back(table(child)).set("layers", layers(child, depth + 1));
      } else {
        continue;
      }
      found.items.back().set("type", text(child, kind == "layer" ? "tilelayer" : child.name()));
    }
    return found;
  }

  Shared<std::string> source_;
  std::vector<std::ptrdiff_t> line_starts_{0};
};

}  // namespace

Value parse_tmx(std::string_view text, const std::string& source) {
  const TmxTree tree(text, source);
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
  if (!parsed) {
    throw BadInput(source, tree.place_at(parsed.offset),
                   fmt::format("is not XML: {}", parsed.description()));
  }
  return tree.document(document.document_element());
}

}  // namespace zombs::editing
