#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gp/program/program.hpp"
#include "gp/program/tokens.hpp"

namespace gparcade {

/// Reads expressions onto the end of a program, and checks their names, arguments and types.
class ExpressionReader {
 public:
  ExpressionReader(Tokens& tokens, const Language& language, Program& program)
      : tokens_(tokens), language_(language), program_(program) {}

  /// One expression, of any type unless one is wanted.
  void read(std::optional<Type> wanted, int depth = 1);

  /// Asked before the language, for the names that a program defines itself.
  std::function<std::optional<PrimitiveId>(const std::string& name, std::optional<Type> wanted)> find_local;
  std::function<bool(const std::string& name)> defines;
  /// Arguments stand in brackets after the name, as in `f(a, b)`, and a name may have `_` for `-`.
  bool reads_calls = false;
  std::string remark;  ///< That of a name of the dialect, once one has been read.

 private:
  const OtherName* other_name(const Token& name) const;
  PrimitiveId primitive_named(const Token& name, const OtherName* other, std::optional<Type> wanted) const;
  void sequence(const Token& bracket, const OtherName& other, int depth);
  void arguments(const Token& bracket, const Primitive& primitive, int depth);
  void constant(const Token& token, double number, Type wanted);
  void parameter(const Slot& slot, const Primitive& primitive);
  void add(const Token& token, Node node);

  Tokens& tokens_;
  const Language& language_;
  Program& program_;
};

}  // namespace gparcade
