#pragma once

#include "gp/evolve/init/growth.hpp"

namespace gparcade {

/// How the programs of a first generation are made.
class Creation {
 public:
  explicit Creation(Settings population);

  /// Fills the grower's empty program with a tree that keeps to its limits.
  void create(const Grower& grower, Type type) const;

 private:
  enum class Method : std::uint8_t { ramped, full, grow, ptc2 };
  struct Span {
    int least = 0;
    int most = 0;

    static Span read(Settings population, const std::string& measure, Span fallback, int limit);
    int draw(int limit, Random& random) const {
      return random.between(std::min(least, limit), std::min(most, limit));
    }
  };

  Method method_;
  Span depth_;
  Span nodes_;
};

}  // namespace gparcade
