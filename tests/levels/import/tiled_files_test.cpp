#include <random>

#include <fmt/format.h>
#include <sodium/utils.h>
#include <zlib.h>
#include <zstd.h>

#include "levels/import/tiled_map.hpp"
#include "tests/levels/import/importing.hpp"

namespace zombs::testing {

using namespace editing;

namespace {

using TileIds = std::vector<std::uint32_t>;
using TileBytes = std::vector<unsigned char>;

TileBytes deflated(TileBytes plain, int window_bits) {
  TileBytes packed(plain.size() + 1000);
  z_stream stream{.next_in = plain.data(),
                  .avail_in = static_cast<uInt>(plain.size()),
                  .next_out = packed.data(),
                  .avail_out = static_cast<uInt>(packed.size())};
  REQUIRE(deflateInit2(&stream, 1, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY) == Z_OK);
  REQUIRE(deflate(&stream, Z_FINISH) == Z_STREAM_END);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

TileBytes packed_tiles(const TileIds& ids, const std::string& compression) {
  TileBytes plain;
  for (const std::uint32_t id : ids) {
    for (const unsigned shift : {0, 8, 16, 24}) plain.push_back(id >> shift);
  }
  if (compression.empty()) return plain;
  if (compression != "zstd") return deflated(plain, compression == "gzip" ? 31 : 15);
  TileBytes packed(ZSTD_compressBound(plain.size()));
  packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1));
  return packed;
}

std::string in_base64(const TileBytes& bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  return sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(),
                           sodium_base64_VARIANT_ORIGINAL);
}

std::string tmx_in_base64(const TileBytes& bytes, const std::string& compression) {
  return tmx(fmt::format(
      "<layer name='walls'><data encoding='base64' compression='{}'>\n  {}\n </data></layer>",
      compression, in_base64(bytes)));
}

std::vector<std::string> in_every_encoding(const TileIds& ids) {
  std::string elements;
  for (const std::uint32_t id : ids) {
    elements += id == 0 ? "<tile/>" : fmt::format("<tile gid='{}'/>", id);
  }
  std::vector<std::string> maps{
      tmx("<layer><data>" + elements + "</data></layer>"),
      tmx(tmx_layer("walls", fmt::format("\r\n{}\r\n", fmt::join(ids, ",\r\n")))),
      tmj(fmt::format(R"({{"type": "tilelayer", "data": [{}]}})", fmt::join(ids, ",")))};
  for (const std::string compression : {"", "gzip", "zlib", "zstd"}) {
    maps.push_back(tmx_in_base64(packed_tiles(ids, compression), compression));
    maps.push_back(tmj(fmt::format(
        R"({{"type": "tilelayer", "encoding": "base64", "compression": "{}", "data": "{}"}})",
        compression, in_base64(packed_tiles(ids, compression)))));
  }
  return maps;
}

std::string repeated_text(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace

TEST_CASE_FIXTURE(MapFolder, "Tiled's tiles are the same in every encoding, however flipped") {
  std::mt19937 random(13);
  for (int round = 0; round < 10; ++round) {
    TileIds flagged(6);
    TileIds plain(6);
    for (std::size_t i = 0; i < 6; ++i) {
      flagged[i] = random() % 3 == 0 ? 0 : random();
      plain[i] = flagged[i] % (1U << 28U);
    }
    for (const std::string& text : in_every_encoding(flagged)) {
      CAPTURE(text);
      write("map", text);
      CHECK(load_tiled_map(folder / "map").layers.at(0).chunks.at(0).tiles == plain);
    }
  }
}

TEST_CASE_FIXTURE(MapFolder, "Tiled's tile data must hold just its layer's tiles") {
  for (const std::string& text : in_every_encoding(TileIds(5, 1))) {
    CHECK(fault(text) == doctest::Contains("has 5 tiles in place of 6"));
  }
  for (const std::string compression : {"gzip", "zlib", "zstd"}) {
    CAPTURE(compression);
    CHECK(fault(tmx_in_base64(packed_tiles(TileIds(100'000), compression), compression)) ==
          doctest::Contains("map.tmx:3:21: the layer 'walls' has more than its 6 tiles"));
    TileBytes cut = packed_tiles(TileIds(6, 1), compression);
    cut.pop_back();
    CHECK(fault(tmx_in_base64(cut, compression)) == doctest::Contains("cannot be decompressed"));
  }
}

TEST_CASE_FIXTURE(MapFolder, "a Tiled file that cannot be read gives its place and the cause") {
  using doctest::Contains;
  CHECK(fault(tmx("<layer>")) == Contains("map.tmx:3:10: is not XML"));
  CHECK(fault(tmx(tmx_layer("a", "1,x,1,1,1,1"))) == Contains("'a' has no tile's id in place 2"));
  CHECK(fault(tmx("<layer name='a'/>")) == Contains("3:1: the layer 'a' has no data"));
  CHECK(fault(tmx("<layer><data encoding='base64'>A?==</data></layer>")) == Contains("Base64"));
  CHECK(fault(tmx_in_base64({1}, "lzma")) == Contains("has the compression 'lzma'"));
  CHECK(fault(tmx("<objectgroup><object x='1,5'/></objectgroup>")) ==
        Contains("3:14: x: expected a number"));
  CHECK(fault(tmx("<objectgroup name='\xe9'/>")) == Contains("3:1: this is not UTF-8"));
  CHECK(fault("<tileset/>") == Contains("is not a Tiled map, but a tileset"));
  CHECK(fault("[]") == Contains("is not a Tiled map"));
  for (const std::string orientation : {"isometric", "staggered", "hexagonal"}) {
    CHECK(fault("<map orientation='" + orientation + "'/>") ==
          Contains(("this map is " + orientation).c_str()));
  }
}

TEST_CASE_FIXTURE(MapFolder, "a Tiled map is refused beyond each of its limits") {
  using doctest::Contains;
  const auto in_groups = [](int depth) {
    return std::array{
        tmx(repeated_text("<group>", depth) + repeated_text("</group>", depth)),
        tmj(repeated_text(R"({"type": "group", "layers": [)", depth) + repeated_text("]}", depth))};
  };
  for (const std::string& text : in_groups(12)) CHECK(cells(text) == "... ...");
  for (const std::string& text : in_groups(13)) CHECK(fault(text) == Contains("more than 12 deep"));
  for (const std::string& text : in_groups(50'000)) CHECK(fault(text) == Contains("nested more"));

  CHECK(fault(tmx(tmx_layer("a", "1", "width='5000' height='5000'"))) == Contains("tiles in all"));
  CHECK(fault(tmx("<objectgroup name='walls'><object width='1e7' height='1e7'/></objectgroup>")) ==
        Contains("span more than the limit"));
  write("large.tx", "<template><object/></template>" + std::string(system::mebibyte, ' '));
  CHECK(fault(tmx("<objectgroup>" + repeated_text("<object template='large.tx'/>", 64) +
                  "</objectgroup>")) == Contains("larger than the limit of 64 MiB"));
  CHECK(fault(tmx("<objectgroup>" + repeated_text("<object name='walker'/>", 10'001) +
                  "</objectgroup>")) == Contains("limit of 10000 things"));
}

TEST_CASE_FIXTURE(MapFolder, "an infinite Tiled map is cut down to its tiles, wherever they lie") {
  const std::string xml = tmx(R"(
    <layer name='walls'><data encoding='csv'>
      <chunk x='-4' y='-2' width='4' height='2'>0,0,0,0, 0,0,1,1</chunk>
      <chunk x='0' y='0' width='2' height='2'>1,0, 0,0</chunk>
    </data></layer>
    <layer name='unused'><data encoding='csv'/></layer>
    <objectgroup><object type='start' x='-8' y='8'/></objectgroup>)",
                              "infinite='1'");
  const std::string json = tmj(R"(
    {"type": "tilelayer", "name": "walls", "chunks": [
      {"x": -4, "y": -2, "width": 4, "height": 2, "data": [0, 0, 0, 0, 0, 0, 1, 1]},
      {"x": 0, "y": 0, "width": 2, "height": 2, "data": [1, 0, 0, 0]}]},
    {"type": "objectgroup", "objects": [{"type": "start", "x": -8, "y": 8}]})",
                               "", R"("infinite": true,)");
  for (const std::string& text : {xml, json}) {
    CHECK(cells(text) == "##. ..#");
    CHECK((plan(text).starts.at(0).position == Vec3(2.25, 0, 2.25)));
    CHECK(warnings(text) == doctest::Contains("the level begins at the tile -2, -1"));
  }
  CHECK(fault(tmx(R"(<layer name='walls'><data encoding='csv'>
      <chunk x='0' y='0' width='1' height='1'>1</chunk>
      <chunk x='1024' y='0' width='1' height='1'>1</chunk></data></layer>)",
                  "infinite='1'")) == doctest::Contains("spans 1025 x 1 tiles"));
}

TEST_CASE_FIXTURE(MapFolder, "either form of Tiled map takes either form of tileset") {
  write("art/a b.tsx", "<tileset><tile id='1' type='wall'/></tileset>");
  write("art/a b.tsj", "\xef\xbb\xbf{\r\n\"tiles\": [{\"id\": 1, \"class\": \"wall\"}]}");
  for (const std::string source : {"art/a b.tsx", "art/a b.tsj"}) {
    CHECK(cells(tmx("<tileset firstgid='1'/><tileset firstgid='5' source='" + source + "'/>" +
                    tmx_layer("a", "6,5,2,1,7,6"))) == "#.. ..#");
    CHECK(cells(tmj(R"({"type": "tilelayer", "data": [6, 5, 2, 1, 7, 6]})",
                    R"({"firstgid": 5, "source": ")" + source + "\"}")) == "#.. ..#");
  }
}

TEST_CASE_FIXTURE(MapFolder, "a Tiled tileset or template that is missing or broken is named") {
  using doctest::Contains;
  const std::string tileset = "<tileset firstgid='1' source='lost.tsx'/>";
  CHECK(warnings(tmx(tileset + tmx_layer("walls", "1,0,0,0,0,0"))) ==
        Contains("lost.tsx' is missing"));
  CHECK(fault(tmx(tileset + tmx_layer("a", "1,0,0,0,0,0"))) == Contains("lost.tsx'"));
  CHECK(fault(tmx("<objectgroup><object template='lost.tx'/></objectgroup>")) ==
        Contains("3:14: template: there is no file"));
  write("lost.tsx", "<tileset>\n<tile/></tileset>");
  CHECK(fault(tmx(tileset)) == Contains("lost.tsx:2:1: 'id' is missing"));
  CHECK(fault(tmx("<tileset firstgid='1' source='map.tmx'/>")) == Contains("not a Tiled tileset"));
}

TEST_CASE_FIXTURE(MapFolder, "the JSON of Tiled before 1.2 has its tiles and properties read") {
  const std::string text = tmj(
      R"({"type": "tilelayer", "data": [1, 2, 3, 3, 3, 3]},
         {"type": "objectgroup", "objects": [
           {"type": "walker", "x": 8, "y": 24, "properties": {"passive": "true"}}]})",
      R"({"firstgid": 1, "tiles": {"0": {"type": "office"}},
          "tileproperties": {"1": {"collides": "true"}}})");
  CHECK(cells(text) == "=#. ...");
  CHECK(plan(text).zombies.at(0).passive);
}

TEST_CASE("the fuzzer's two Tiled maps give one level, which can be played") {
  const auto level_of = [](const std::string& name) {
    return open_level(ZOMBS_SOURCE_DIR "/tests/fixtures/" + name, *shipped_rules()).revision();
  };
  CHECK(ground_of(level_of("map.tmx").draft) == "#### #=.# #..# ###.");
  CHECK(level_of("map.tmx").text() == level_of("map.tmj").text());
  CHECK(level_from(level_of("map.tmx").text())->plan().zombies.size() == 1);
}

TEST_CASE("the two forms of a map that Tiled saved give the same level" *
          doctest::skip(lacks_outside_data())) {
  int maps = 0;
  for (const auto& entry : std::filesystem::directory_iterator(outside_data() / "tiled")) {
    CAPTURE(entry.path());
    const TiledMap xml = load_tiled_map(entry.path() / "map.tmx");
    const TiledMap json = load_tiled_map(entry.path() / "map.json");
    CHECK((xml.missing_tilesets.empty() && json.missing_tilesets.empty()));
    const TiledLayer& first = xml.layers.at(0);
    CHECK(std::ranges::equal(first.chunks, json.layers.at(0).chunks, {}, &TiledChunk::tiles,
                             &TiledChunk::tiles));
    const auto level_of = [&](const char* name) {
      return open_level(entry.path() / name, *shipped_rules(), {&first.path, 1}).revision().text();
    };
    CHECK(level_of("map.tmx") == level_of("map.json"));
    ++maps;
  }
  CHECK(maps > 0);
}

}  // namespace zombs::testing
