#pragma once

#include <memory>
#include <variant>

#include "gp/compile/automaton.hpp"
#include "gp/game/manual.hpp"

namespace gparcade {

struct Code;

/// A player that is ready to play: a program in one of its compiled forms, or a scripted agent.
struct Strategy {
  std::variant<Automaton, std::shared_ptr<const Code>, const Agent*> form;
  Hash fingerprint = 0;  ///< Programs with the same fingerprint play the same.

  const Automaton* automaton() const { return std::get_if<Automaton>(&form); }
  const Code* code() const {
    const auto* const held = std::get_if<std::shared_ptr<const Code>>(&form);
    return held != nullptr ? held->get() : nullptr;
  }
};

}  // namespace gparcade
