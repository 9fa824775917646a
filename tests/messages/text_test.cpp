#include <doctest/doctest.h>

#include "levels/editing/toml_formatting.hpp"
#include "messages/codec/json.hpp"
#include "messages/codec/toml.hpp"
#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"
#include "messages/text/plain_text.hpp"
#include "messages/text/utf8.hpp"
#include "tests/levels/fixtures.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace system;

TEST_CASE("overlong, cut-off and surrogate sequences are not characters") {
  for (const char* bytes : {"\xc0\xaf", "\xe2\x82", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\x9b"}) {
    CHECK(!first_character(bytes));
  }
  CHECK(first_character("🧟\xff").value_or(Utf8Character{}).code == U'🧟');
  CHECK(first_character("é€").value_or(Utf8Character{}).bytes == 2);
}

TEST_CASE("text is counted and cut by characters, and a stray byte is one") {
  CHECK(count_characters("aé€🧟\x80\x80") == 6);
  CHECK(std::string(first_characters("aé€🧟", 3)) == "aé€");
  CHECK(std::string(first_characters("aé", 9)) == "aé");
}

TEST_CASE("no control character reaches a terminal, be it C0, C1 or a stray byte") {
  CHECK(printable("é\x1b[m \u009bm \x9bm \u202e 🧟") == R"(é\x1b[m \u009bm \x9bm \u202e 🧟)");
  CHECK(plain_text("a\u009b\u0085z", 9) == "az");
}

TEST_CASE("control characters are escaped in JSON and TOML, and read back the same") {
  for (const std::string text : {"é\u009b\"\\\u2028", "one\u0085\ntwo\n"}) {
    const std::string json = to_json(text);
    const std::string toml = editing::format_toml_value(Value::of_text(text));
    for (const char* control : {"\u009b", "\u0085", "\u2028"}) {
      CHECK((json + toml).find(control) == std::string::npos);
    }
    CHECK(parse_json(json, "in").text == text);
    CHECK(parse_toml("a = " + toml, "in").at("a").text == text);
  }
}

TEST_CASE("a name that is not UTF-8 still gives TOML that can be read") {
  const std::string toml = editing::format_toml_value(Value::of_text("caf\xe9"));
  CHECK(parse_toml("a = " + toml, "in").at("a").text == "caf\ufffd");
}

TEST_CASE("UTF-16 joins its surrogates, and half a pair is bad input") {
  const ScratchFolder folder;
  write_file(folder / "whole.txt", "\xfe\xff\xd8\x3e\xdd\xdf");
  CHECK(read_text_file(folder / "whole.txt", mebibyte) == "🧟");
  write_file(folder / "half.txt", "\xfe\xff\xd8\x3e");
  CHECK(complaint([&] { read_text_file(folder / "half.txt", mebibyte); }) ==
        doctest::Contains("not valid UTF-16"));
}

}  // namespace zombs::testing
