#include <string>

#include <doctest/doctest.h>

#include "assets/loaders/image.hpp"
#include "tests/support/files.hpp"

namespace zombs::testing {

using namespace assets;

namespace {

using namespace std::string_literals;
using Bytes = std::vector<std::uint8_t>;

/// Of a packed picture of 3 x 2 pixels, whose rows are padded to 4 bytes.
std::string pcx_header(char planes) {
  std::string header = "\x0A\x05\x01\x08\0\0\0\0\x02\0\x01\0"s;
  header.resize(128);
  header[65] = planes;
  header[66] = 4;
  return header;
}

doctest::String pcx_complaint(const std::string& file) {
  return complaint([&] { decode_pcx("skin.pcx", file); });
}

TEST_CASE("a PCX image unpacks its runs, even across rows, through its palette") {
  std::string palette = "\x0C\1\2\3\4\5\6"s;
  palette.resize(769, '\7');
  const Image image = decode_pcx("", pcx_header(1) + "\0\xC4\1\xC1\xFF\0\0"s + palette);
  CHECK(image.width == 3);
  CHECK(image.rgba == Bytes{1, 2, 3, 255, 4, 5, 6, 255, 4, 5, 6, 255,  //
                            4, 5, 6, 255, 7, 7, 7, 255, 1, 2, 3, 255});
}

TEST_CASE("a PCX image may have a plane for each colour") {
  const Image image = decode_pcx("", pcx_header(3) + "\xC4\1\xC4\2\xC4\3\xCC\0"s);
  CHECK(Bytes(image.rgba.begin(), image.rgba.begin() + 4) == Bytes{1, 2, 3, 255});
}

TEST_CASE("a faulty PCX image is refused with its cause") {
  CHECK(pcx_complaint(pcx_header(1).substr(0, 100)) == doctest::Contains("skin.pcx: is cut short"));
  CHECK(pcx_complaint(pcx_header(1) + "\xC5\1\xC3") == doctest::Contains("has 1 rows of 2"));
  CHECK(pcx_complaint(pcx_header(2)) == doctest::Contains("has 2 planes"));
  CHECK(pcx_complaint(pcx_header(1).replace(8, 1, "\7")) == doctest::Contains("damaged header"));
  CHECK(pcx_complaint(pcx_header(1).replace(11, 1, "\x7F")) == doctest::Contains("the limit is"));
}

}  // namespace
}  // namespace zombs::testing
