#include "actors/io/network/identity.hpp"

#include <algorithm>
#include <future>

#include "messages/system/files.hpp"
#include "messages/text/bad_input.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace bus;
using namespace network;
using namespace system;

TEST_CASE("a user's key is made once, even by many at once, and only he can read it") {
  using std::filesystem::perms;
  const ScratchFolder scratch;
  const auto users_key = [&] { return Identity(scratch / "new").client_keys().public_key; };
  std::array<std::future<PublicKey>, 8> first_uses;
  for (auto& use : first_uses) use = std::async(std::launch::async, users_key);
  for (auto& use : first_uses) CHECK((use.get() == users_key()));
  CHECK((users_key() != Identity(scratch / "other").client_keys().public_key));
  CHECK(std::distance(std::filesystem::directory_iterator(scratch / "new"), {}) == 1);

  const std::filesystem::path file = scratch / "new" / "key";
  const auto is_private = [&] {
    return std::filesystem::status(file).permissions() == (perms::owner_read | perms::owner_write);
  };
  CHECK(is_private());
  std::filesystem::permissions(file, perms::others_read, std::filesystem::perm_options::add);
  users_key();
  CHECK(is_private());
}

TEST_CASE("a damaged key is an error that does not quote it, and it is never replaced") {
  const ScratchFolder scratch;
  const std::filesystem::path file = scratch / "key";
  const PublicKey key = Identity(scratch / "").client_keys().public_key;
  const std::string whole = read_file(file, mebibyte);
  std::string one_digit_off = whole;
  one_digit_off[30] = whole[30] == '0' ? '1' : '0';
  for (const std::string& damaged : {std::string(), whole.substr(0, 50), one_digit_off}) {
    write_file(file, damaged);
    const std::string said = complaint([&] { Identity(scratch / "").client_keys(); }).c_str();
    CHECK(said.starts_with(file.string() + ": is damaged"));
    CHECK(said.find(whole.substr(40, 10)) == std::string::npos);
    CHECK(read_file(file, mebibyte).compare(damaged) == 0);
  }
  write_file(file, "\xef\xbb\xbf" + whole.substr(0, whole.size() - 1) + "\r\n");
  CHECK((Identity(scratch / "").client_keys().public_key == key));
}

TEST_CASE("a user with no home, or one that cannot be written, has a key for one game") {
  const ScratchFolder scratch;
  write_file(scratch / "file", "");
  const PublicKey server = KeyPair::random().public_key;
  for (const std::filesystem::path& home : {std::filesystem::path(), scratch / "file" / "zombs"}) {
    Identity identity(home);
    CHECK((identity.client_keys().public_key != Identity(home).client_keys().public_key));
    CHECK_NOTHROW(identity.check_server("ward:7", server));
    CHECK(identity.claim_instance(server).number == 0);
  }
}

TEST_CASE("a server's key is remembered by its address, and another is refused until it is added") {
  const ScratchFolder scratch;
  const Identity identity(scratch / "");
  const std::filesystem::path file = scratch / "known_servers";
  const PublicKey first = KeyPair::random().public_key;
  const PublicKey second = KeyPair::random().public_key;
  identity.check_server("Ward:7", first);
  identity.check_server("ward:7", first);
  identity.check_server("ward:8", second);
  const std::string listed = read_file(file, mebibyte);
  CHECK(std::ranges::count(listed, '\n') == 2);

  const std::string line = "ward:7 " + second.fingerprint();
  const std::string said = complaint([&] { identity.check_server("WARD:7", second); }).c_str();
  CHECK(said.starts_with("WARD:7: the server's key has changed"));
  CHECK(said.ends_with("'" + line + "' to " + file.string()));
  CHECK(read_file(file, mebibyte).compare(listed) == 0);

  write_file(file, "\xef\xbb\xbf# Zoë's\r\n\r\n" + listed + line + "  # Bo's");
  identity.check_server("ward:9", first);
  for (const PublicKey& key : {first, second}) CHECK_NOTHROW(identity.check_server("ward:7", key));
  CHECK_THROWS_AS(identity.check_server("ward:9", second), BadInput);

  write_file(file, "\nward:7 12ab\n");
  const std::string fault = complaint([&] { identity.check_server("ward:7", first); }).c_str();
  CHECK(fault.starts_with(file.string() + ":2:1: is not HOST:PORT"));
}

TEST_CASE("a user's running clients have different numbers, and one that ends frees its own") {
  const ScratchFolder scratch;
  const PublicKey server = KeyPair::random().public_key;
  std::optional<Identity> first(scratch / "");
  Identity second(scratch / "");
  const ClientInstance firsts = first->claim_instance(server);
  const ClientInstance seconds = second.claim_instance(server);
  CHECK(seconds.runs_beside(firsts));
  CHECK_FALSE(seconds.runs_beside(seconds));
  CHECK(Identity(scratch / "").claim_instance(KeyPair::random().public_key).others == 0);
  first.reset();
  const ClientInstance thirds = Identity(scratch / "").claim_instance(server);
  CHECK_FALSE(thirds.runs_beside(firsts));
  CHECK(thirds.runs_beside(seconds));
}

}  // namespace zombs::testing
