#include <bit>
#include <cmath>
#include <sstream>

#include <doctest/doctest.h>

#include "messages/codec/json.hpp"
#include "messages/codec/msgpack.hpp"
#include "messages/codec/read.hpp"
#include "messages/reference.hpp"
#include "messages/system/files.hpp"
#include "tests/levels/fixtures.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace system;

static_assert(AcceptedBy<Damage, Kind::player, Kind::zombie>);
static_assert(AcceptedBy<Crash, Kind::door>);
static_assert(!AcceptedBy<Press, Kind::zombie>);
static_assert(!AcceptedBy<Press, Kind::player, Kind::zombie>);
static_assert(!AcceptedBy<StartZombie, Kind::zombie>, "an actor starts only once");
static_assert(!MadeOf<Moved, Vec3>, "a declaration that leaves a field out is caught");

template <class T>
T from_toml(const std::string& text) {
  return decode<T>(parse_toml(text, "in.toml"), shipped_names());
}

TEST_CASE("one declaration reads TOML and writes JSON, with defaults for optional fields") {
  CHECK(
      to_json(from_toml<SpawnPlayer>("position = [1, 2.5, 0.1]\nweapons = ['laser']"),
              shipped_names()) ==
      R"({"position":[1,2.5,0.1],"forward":[1,0,0],"up":"+Y","weapons":["laser"],"team":"none","items":[]})");
}

TEST_CASE("msgpack is pinned byte for byte") {
  CHECK(to_msgpack(Hurt{10, -0.0F, PlayerId(2), {1, 0, 2}}) ==
        std::string("\x85\xa6"
                    "amount\xca\x41\x20\0\0\xa6health\xca\x80\0\0\0\xa2"
                    "by\xa8player/2\xa8position\x93\xca\x3f\x80\0\0\xca\0\0\0\0\xca\x40\0\0\0"
                    "\xa8hit_from\xa5"
                    "front",
                    77));
}

TEST_CASE("a value that does not fit is named with its place and cause") {
  const auto fault = [](const char* text) {
    return complaint([&] { from_toml<SpawnZombie>(text); });
  };
  CHECK(fault("position = [1, nan, 0]") == "in.toml:1:16: position: nan is not a finite number");
  CHECK(fault("position = [1, 1e300, 0]") == doctest::Contains("beyond the limit"));
  CHECK(fault("position = [1, 2]") == doctest::Contains("expected a list of 3, found a list of 2"));
  CHECK(fault("postion = [1, 2, 3]") == doctest::Contains("did you mean 'position'?"));
  CHECK(fault("passive = true") == doctest::Contains("'position' is missing"));
  CHECK(fault("position = [1, 2, 3]\npassive = 1") ==
        doctest::Contains("in.toml:2:11: passive: expected true or false"));
  CHECK(fault("position = [1, 2, 3]\nkind = \"a\\nb\"") ==
        doctest::Contains("unknown name 'a\\x0ab'"));
  CHECK(fault("position = [1, 2") == doctest::Contains("in.toml:1:"));
}

TEST_CASE("deep nesting is refused, and does not overflow the stack") {
  std::string dotted = "a";
  for (int i = 0; i < 200'000; ++i) dotted += ".a";
  CHECK(complaint([&] { parse_toml(dotted + " = 1", "in.toml"); }) == doctest::Contains("nested"));
  CHECK(complaint([&] { parse_toml("a = " + std::string(200'000, '['), "in.toml"); }) ==
        doctest::Contains("nested"));
  CHECK(complaint([] { parse_msgpack(std::string(200'000, '\x91'), "in"); }) ==
        doctest::Contains("damaged"));
}

TEST_CASE("dots in strings and comments are not nesting") {
  std::string dots;
  for (int i = 0; i < 100; ++i) dots += "+.";
  const Value file =
      parse_toml("a = \"\\\"" + dots + "\" # " + dots + "\nb = '''" + dots + "''''", "in.toml");
  CHECK(file.at("b").text == dots + "'");
}

TEST_CASE("every message type survives msgpack") {
  for (const MessageInfo& info : message_reference()) CHECK(!info.summary.empty());
  const auto check_all = []<class... Types>(TypeList<Types...> /*types*/) {
    for (const Body& body : {Body(Types{})...}) {
      const auto again =
          decode<Body>(parse_msgpack(to_msgpack(body, shipped_names()), "in"), shipped_names());
      CHECK(again.type() == body.type());
      CHECK(to_json(again, shipped_names()) == to_json(body, shipped_names()));
    }
  };
  check_all(AllMessages{});
}

TEST_CASE("a float comes back from msgpack and from JSON with the very same bits") {
  bus::Random random{1};
  for (int i = 0; i < 2000; ++i) {
    const auto bits = static_cast<std::uint32_t>(random.next());
    const auto number = std::bit_cast<float>(bits);
    if (!std::isnormal(number) || std::abs(number) > 1e14F) continue;
    REQUIRE(std::bit_cast<std::uint32_t>(decode<float>(parse_msgpack(to_msgpack(number), "in"))) ==
            bits);
    REQUIRE(std::bit_cast<std::uint32_t>(std::stof(to_json(number))) == bits);
  }
}

TEST_CASE("damaged msgpack is bad input, whatever the damage") {
  const std::string whole =
      to_msgpack(Body(StartPlayer{.weapons = {weapon_named("laser")}}), shipped_names());
  bus::Random random{2};
  int refused = 0;
  for (int i = 0; i < 2000; ++i) {
    std::string damaged = whole;
    damaged[random.below(damaged.size())] = static_cast<char>(random.below(256));
    refused += complaint([&] { decode<Body>(parse_msgpack(damaged, "in"), shipped_names()); }) !=
                       "no error"
                   ? 1
                   : 0;
  }
  CHECK(refused > 1000);
  CHECK(complaint([] { parse_msgpack("\xdd\xff\xff\xff\xff", "in"); }) ==
        doctest::Contains("damaged"));
}

TEST_CASE("a stream gives whole objects and stops where it is cut off") {
  const std::string one = to_msgpack(Refused{"first"});
  std::istringstream input(one + one + one.substr(0, 5));
  MsgpackStream stream(input, "in");
  CHECK((stream.next() == one));
  CHECK((stream.next() == one));
  CHECK(!stream.next());
}

TEST_CASE("text stays text in JSON") {
  CHECK(to_json(std::string("é \"q\" \\ \n \xff")) == R"("é \"q\" \\ \u000a \ufffd")");
}

TEST_CASE("addresses are spelt one way") {
  for (const char* text : {"director", "zombie/412", "topic/motion"}) {
    CHECK(Address::parse(text).value_or(Address()).text() == text);
  }
  for (const char* text :
       {"", "zombie", "zombie/0", "zombie/1x", "zombie/99999999", "director/1", "topic/x"}) {
    CHECK(!Address::parse(text));
  }
}

TEST_CASE("a text file reads the same however it was saved") {
  const ScratchFolder folder;
  const std::string utf16("\xff\xfe\xe9\0\r\0\n\0b\0", 10);
  for (const std::string& saved :
       {std::string("é\r\nb"), std::string("\xef\xbb\xbfé\nb"), std::string("é\rb"), utf16}) {
    write_file(folder / "a b.txt", saved);
    CHECK(read_text_file(folder / "a b.txt", mebibyte) == "é\nb");
  }
  CHECK(complaint([] { read_file("/dev/zero", mebibyte); }) == doctest::Contains("limit of 1 MiB"));
}

}  // namespace zombs::testing
