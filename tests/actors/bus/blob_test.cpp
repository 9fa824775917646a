#include "actors/bus/blob.hpp"

#include <doctest/doctest.h>

#include "tests/support/kinds.hpp"

namespace zombs::testing {

using namespace bus;

TEST_CASE("a blob gives back the messages that were put in it") {
  const std::vector<Envelope> sent{
      {7, 3, 2, ZombieId(4), Address(Topic::motion), Moved{{1, -0.0F, 3}}},
      {8, 7, 2, ZombieId(4), the_pathfinder, FindRoute{.keys = {item_named("red_key")}}},
      {9, 0, 2, the_director, the_bus,
       Tamper{.type = "Hurt", .to = AddressPattern::parse("zombie/*").value(), .count = 2}}};
  BlobReader in("test");
  in.open(blob_of(sent));
  CHECK(to_msgpack(in.get<std::vector<Envelope>>(), shipped_names()) ==
        to_msgpack(sent, shipped_names()));
}

TEST_CASE("a blob that is cut short anywhere is bad input") {
  const Blob whole = blob_of(std::vector<Body>{Refused{"no"}, RouteFound{{{}, {}}}});
  for (auto end = whole.begin(); end != whole.end(); ++end) {
    BlobReader in("test");
    in.open({whole.begin(), end});
    CHECK_THROWS_AS(in.get<std::vector<Body>>(), BadInput);
  }
}

TEST_CASE("shared data crosses once, and is let go when it is no longer sent") {
  constexpr std::size_t field_bytes = 10'000;
  const SharedRoutes routes{
      {}, std::make_shared<RouteField>(RouteField{0, std::vector<std::uint8_t>(field_bytes)})};
  BlobWriter out;
  BlobReader in("test");
  std::weak_ptr<const WorldSnapshot> first_received;
  for (Ticks tick = 1; tick <= 3; ++tick) {
    const auto world =
        std::make_shared<const WorldSnapshot>(WorldSnapshot{.tick = tick, .routes = {routes}});
    for (int round = 1; round <= 2; ++round) {
      out.put(world);
      Blob blob = out.take();
      CHECK((blob.size() > field_bytes) == (tick == 1 && round == 1));
      CHECK((blob.size() < 8) == (round == 2));
      in.open(std::move(blob));
      const auto received = in.get<Shared<WorldSnapshot>>();
      CHECK(received->tick == tick);
      CHECK(received->routes.at(0).field->links.size() == field_bytes);
      if (tick == 1) first_received = received;
    }
  }
  CHECK(first_received.expired());
}

}  // namespace zombs::testing
