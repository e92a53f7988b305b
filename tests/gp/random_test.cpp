#include "gp/support/random.hpp"

#include <array>
#include <set>

#include "tests/support/catch.hpp"

namespace gparcade {

TEST_CASE("a stream is Philox4x32-7") {
  // The known answer for a zero key and counter, from Random123's kat_vectors.
  Random random(0);
  for (const std::uint32_t word : {0x4f730a48U, 0x4f121f81U, 0x0d893f64U, 0x5f6fb709U})
    CHECK(random.bits() == word);
}

TEST_CASE("each coordinate of a stream changes it") {
  const std::set<Seed> firsts = {Random(1).seed(),
                                 Random(2).seed(),
                                 Random(1, Purpose::breeding).seed(),
                                 Random(1, Purpose::game, 1).seed(),
                                 Random(1, Purpose::game, 0, 1).seed(),
                                 Random(1, Purpose::game, 0, 0, 1).seed()};
  CHECK(firsts.size() == 6);
}

TEST_CASE("a range is covered evenly, with both ends") {
  Random random(3);
  std::array<int, 7> counts{};
  for (int i = 0; i < 70'000; ++i) ++counts.at(random.between(-3, 3) + 3);
  for (const int count : counts) CHECK(count == Approx(10'000).margin(400));
}

}  // namespace gparcade
