// Who is let in, and what a client cannot do.

#include "messages/text/plain_text.hpp"
#include "tests/actors/io/network/party.hpp"

namespace zombs::testing {

using namespace network;

namespace {

std::string refusal_of(Party& party, Hello hello) {
  const Party::Member& member = party.arrive(std::move(hello));
  party.run(10);
  return member.notice.value_or(DisconnectNotice{}).reason;
}

bool says(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace

TEST_CASE("a wrong version and a full game are told so") {
  Party party(hall(Mode::horde), {.mode = Mode::horde}, fair_weather);
  CHECK(says(refusal_of(party, {"2", "A"}), "the server has version 1, and this game 2"));
  for (int i = 0; i < 4; ++i) CHECK(refusal_of(party, {"1", "A"}).empty());
  CHECK(says(refusal_of(party, {"1", "A"}), "full: it has 4 places"));
  CHECK(party.game.world().people.at(3).name.compare("A 4") == 0);
}

TEST_CASE("a match takes sixteen people, for whom all its bots make room") {
  Party party({shipped_level("arena/cube")}, {.mode = Mode::hook, .bots = 6}, fair_weather);
  for (int i = 1; i < 16; ++i) party.join("A");
  const Party::Member& last = party.join("A");
  CHECK(says(refusal_of(party, {"1", "A"}), "full: it has 16 places"));
  CHECK(last.seen->players.size() == 16);
  CHECK(last.seen->people.size() == 16);
}

TEST_CASE("a place is kept for one whose connection broke, and for nobody else") {
  Party party(hall(Mode::horde), {.mode = Mode::horde}, fair_weather);
  for (const char* name : {"A", "B", "C"}) party.join(name);
  Party::Member& unlucky = party.join("D", "d");
  const PlayerId player = unlucky.client->player();
  party.drop(unlucky, true);
  party.run(10);
  CHECK(says(refusal_of(party, {"1", "E"}), "full"));
  CHECK(says(refusal_of(party, {"1", "D"}), "full"));
  Party::Member& back = party.join("D", "d");
  CHECK(back.client->player() == player);

  SUBCASE("also if he is back before the server has missed him") {
    back.client.reset();
    CHECK(party.join("D", "d").client->player() == player);
  }
  SUBCASE("one who says goodbye frees it") {
    party.drop(back, false);
    CHECK(party.join("E").client->player() != player);
    CHECK(party.game.world().players.size() == 4);
  }
  party.run(2);
  party.game.forget_log();
  party.run(60);
  for (const Envelope& message : party.game.log()) REQUIRE(message.from.kind() != Kind::bot);
}

TEST_CASE("a stranger of the same name does not take the place of one who stalls or is away") {
  Party party(hall(), {}, fair_weather);
  Party::Member& owner = party.join("Player", "owner");
  const PlayerId player = owner.client->player();
  SUBCASE("stalled") {
    owner.client.reset();
  }
  SUBCASE("away") {
    party.drop(owner, true);
  }
  party.run(2 * ticks_per_second);
  const PlayerId stranger = party.join("Player").client->player();
  CHECK(stranger != player);
  CHECK_FALSE(owner.notice);
  CHECK(levels::find_person(party.game.world(), stranger)->name.compare("Player 2") == 0);
  CHECK(party.join("Player", "owner").client->player() == player);
}

TEST_CASE("a kept place's name is free again once the place is given up") {
  auto rules = std::make_shared<Rules>(*shipped_rules());
  rules->company.keep_ticks = 30;
  Party party(hall(), {}, fair_weather, rules);
  party.join("Other");
  party.drop(party.join("Ada"), true);
  party.run(10);
  CHECK(party.server.advert().people == 2);
  party.run(90);
  CHECK(party.server.advert().people == 1);
  const PlayerId next = party.join("Ada").client->player();
  CHECK(levels::find_person(party.game.world(), next)->name.compare("Ada") == 0);
}

TEST_CASE("two clients of one user play side by side, and neither takes the other's place") {
  constexpr ClientInstance second_of_two{1, 0b01};
  Party party(hall(), {}, fair_weather);
  Party::Member& first = party.join("Player", "user");
  const PlayerId firsts = first.client->player();
  ClientInstance instance = second_of_two;
  SUBCASE("while the first plays") {}
  SUBCASE("while it stalls") {
    first.client.reset();
  }
  SUBCASE("when it has stalled for so long that its place is kept") {
    party.drop(first, true);
  }
  SUBCASE("on another machine, with a copy of the key") {
    instance = {};
  }
  party.run(2 * ticks_per_second);
  CHECK(party.join("Player", "user", instance).client->player() != firsts);
  CHECK_FALSE(first.notice);
  const std::vector<Envelope> joins = party.game.all<Join>();
  REQUIRE(joins.size() == 2);
  CHECK(joins[0].body.as<Join>()->key.compare("user") == 0);
  CHECK(joins[1].body.as<Join>()->key.compare("user/2") == 0);
}

TEST_CASE("when both of a user's clients crash, each gets its own place back in any order") {
  Party party(hall(), {}, fair_weather);
  Party::Member& ada = party.join("Ada", "user");
  Party::Member& bo = party.join("Bo", "user", {1, 0b01});
  const PlayerId adas = ada.client->player();
  const PlayerId bos = bo.client->player();
  ada.client.reset();
  bo.client.reset();
  CHECK(party.join("Bo", "user").client->player() == bos);
  CHECK(party.join("Ada", "user", {1, 0b01}).client->player() == adas);
}

TEST_CASE("a client that dies while it loads leaves its user no second place") {
  Party party(hall(), {}, fair_weather);
  Party::Member& loading = party.arrive({"1", "Ada"}, "user");
  loading.never_loads = true;
  party.run(5);
  party.join("Ada", "user");
  CHECK(loading.notice);
  const std::vector<Envelope> joins = party.game.all<Join>();
  REQUIRE(joins.size() == 1);
  CHECK(joins[0].body.as<Join>()->key.compare("user") == 0);
}

TEST_CASE("to send faster is not to run faster") {
  const auto metres_run_at = [](int packets_a_tick) {
    Party party(hall(), {}, fair_weather);
    Party::Member& cheat = party.join("Cheat");
    cheat.client.reset();
    std::uint32_t sequence = 100;
    for (int tick = 0; tick < 60; ++tick) {
      for (int i = 0; i < packets_a_tick; ++i) {
        const Steer steer{++sequence, button_of(Action::forward)};
        party.server.receive(cheat.peer, pack(Steering{.game = 1, .steers = {steer}}));
      }
      party.run(1);
    }
    return party.game.world().characters.at(0).position.x;
  };
  CHECK(metres_run_at(1) > 3);
  CHECK(metres_run_at(50) <= metres_run_at(1));
}

TEST_CASE("whatever a client sends, the bus gets only its own input") {
  Party party(hall(), {}, fair_weather);
  party.join("Victim");
  bus::Random random{8};
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    Party::Member& vandal = party.join("Vandal");
    const PlayerId own = vandal.client->player();
    std::string packet =
        pack(Steering{1, {}, {{1000, 0xffffffff, 30000, -30000, 1, weapon_named("bomb")}}});
    for (int i = 0; i < round % 4; ++i)
      packet[random.below(packet.size())] = static_cast<char>(random.below(256));
    party.server.receive(vandal.peer,
                         round == 0 ? to_msgpack(Body(Damage{100}), shipped_names()) : packet);
    for (const Input& input : party.server.take_inputs()) {
      REQUIRE((input.body.as<Steer>() != nullptr || input.body.as<Leave>() != nullptr));
      if (input.body.as<Steer>() != nullptr && input.to != own)
        REQUIRE(input.body.as<Steer>()->buttons == 0);
      party.game.send(input);
    }
    party.run(2);
    refused += vandal.notice ? 1 : 0;
    party.drop(vandal, false);
  }
  CHECK(refused > 20);
  CHECK(party.game.all<ActorRestarted>().empty());
}

TEST_CASE("a packet's size, nesting and claims are bounded") {
  const auto is_refused = [](const std::string& bytes) {
    CHECK_THROWS_AS(unpack_for_server(bytes, "1", shipped_names()), BadInput);
  };
  is_refused(pack(ChatLine{std::string(most_bytes_to_server, 'a')}));
  is_refused(std::string(1000, '\x91'));
  is_refused("\x92\x01\xdd\xff\xff\xff\xff");      // A list of four thousand million numbers.
  is_refused("\x92\x02\x91\xce\x7f\xff\xff\xfe");  // A text of a thousand million letters.
}

TEST_CASE("names and chat stay text, and chat has a rate") {
  Party party(hall(), {}, fair_weather);
  Party::Member& reader = party.join("Reader");
  Party::Member& talker = party.join(" Zoë\x1b[2J\n{}%s");
  for (int i = 0; i < 9; ++i) talker.send(Say{.text = "hi\r\n\xff\u2028there"});
  party.run(10);
  const std::vector<Envelope> said = all_of_type<Said>(reader.heard);
  REQUIRE(said.size() == 5);
  CHECK(said[0].body.as<Said>()->name.compare("Zoë[2J{}%s") == 0);
  CHECK(said[0].body.as<Said>()->text.compare("hithere") == 0);
  CHECK(all_of_type<Refused>(talker.heard).size() == 4);
  CHECK(plain_text("ééé", 2).compare("éé") == 0);
  CHECK(plain_text("\xc0\xaf\xed\xa0\x80\xe2\x82", 9).empty());
}

}  // namespace zombs::testing
