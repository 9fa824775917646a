#pragma once

#include <algorithm>

#include "tests/levels/editing/drafting.hpp"

namespace zombs::testing {

/// A folder to write maps in, and to import them from.
struct MapFolder {
  ScratchFolder folder;
  std::vector<std::string> walls;

  void write(const std::string& name, const std::string& text) const {
    system::write_file(folder / name, text);
  }

  editing::LevelDocument imported(const std::string& text, std::string name = "") const {
    if (name.empty()) name = text.starts_with('<') ? "map.tmx" : "map.tmj";
    write(name, text);
    return editing::open_level(folder / name, *shipped_rules(), walls);
  }

  std::string cells(const std::string& text) const { return ground_of(imported(text).draft()); }
  levels::LevelPlan plan(const std::string& text) const {
    return level_from(imported(text).revision().text())->plan();
  }
  doctest::String fault(const std::string& text) const {
    return complaint([&] { imported(text); });
  }
  doctest::String warnings(const std::string& text) const {
    std::string lines;
    for (const std::string& line : imported(text).warnings) lines += line + '\n';
    return lines.c_str();
  }
};

/// Both are of 3 x 2 tiles of 16 pixels.
inline std::string tmx(const std::string& content, const std::string& attributes = "") {
  return "<?xml version='1.0' encoding='UTF-8'?>\n<map orientation='orthogonal' width='3' "
         "height='2' tilewidth='16' tileheight='16' " +
         attributes + ">\n" + content + "</map>";
}

inline std::string tmj(const std::string& layers, const std::string& tilesets = "",
                       const std::string& more = "") {
  return R"({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,)" +
         more + R"("tilesets": [)" + tilesets + R"(], "layers": [)" + layers + "]}";
}

inline std::string tmx_layer(const std::string& name, const std::string& csv,
                             const std::string& attributes = "") {
  return "<layer name='" + name + "' " + attributes + "><data encoding='csv'>" + csv +
         "</data></layer>";
}

}  // namespace zombs::testing
