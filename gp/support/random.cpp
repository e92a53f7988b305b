#include "gp/support/random.hpp"

#include <Random123/philox.h>

namespace gparcade {

void Random::refill() {
  // Seven rounds are the fewest that pass BigCrush (Salmon and others, 2011).
  const auto block =
      r123::Philox4x32_R<7>()({{counter_[0], counter_[1], counter_[2], counter_[3]}},
                              {{static_cast<std::uint32_t>(seed_), static_cast<std::uint32_t>(seed_ >> 32)}});
  block_ = {block[0], block[1], block[2], block[3]};
  unused_ = 4;
  ++counter_[0];
}

}  // namespace gparcade
