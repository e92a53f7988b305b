#include "gp/program/definitions_reader.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "gp/program/expression_reader.hpp"
#include "gp/program/functions.hpp"

namespace gparcade {
namespace {

constexpr std::size_t max_name_bytes = 100;

class DefinitionsReader {
 public:
  /// `bare_type` is that of a function whose whole body is one of its arguments.
  DefinitionsReader(const TextFile& file, const Language& language, Type bare_type)
      : tokens_(file),
        result_{language},
        expressions_(tokens_, result_.language, result_.program),
        bare_type_(bare_type) {
    expressions_.find_local = [this](const std::string& name, std::optional<Type> wanted) {
      return find(name, wanted);
    };
    expressions_.defines = [this](const std::string& name) { return in_scope_.contains(name); };
  }

  DefiningProgram read() {
    const Token bracket = tokens_.take();
    tokens_.take();
    open(result_.program, 0);
    while (at_definition()) read_definition();
    expressions_.read(Type::action, 2);
    expect_close(bracket, "a program ends with its one main expression");
    tokens_.expect_end();
    result_.program[0].primitive = result_.language.add_local(program_primitive(calls_, result_.language));
    close(result_.program, 0);
    return std::move(result_);
  }

 private:
  bool at_definition() const {
    Tokens ahead = tokens_;
    return ahead.take().text == "(" && lower_case(ahead.take().text) == "defun";
  }

  void read_definition() {
    Language& language = result_.language;
    const Token bracket = tokens_.take();
    tokens_.take();
    if (calls_.size() == max_functions)
      tokens_.reject(bracket, fmt::format("more than {} functions", max_functions));
    const std::string name = new_name();
    const std::vector<PrimitiveId> arguments = read_argument_names();
    const std::size_t body = result_.program.size();
    expressions_.read(std::nullopt, 2);
    expect_close(bracket, "a function has one body");

    const Type type = language[result_.program[body].primitive].type;
    std::vector<Slot> slots;
    for (const PrimitiveId argument : arguments) {
      if (untyped_.erase(argument) > 0) language.retype(argument, type);
      slots.push_back({language[argument].type, language[argument].name});
      in_scope_.erase(language[argument].name);
    }
    calls_.push_back(language.add_local(call_primitive(name, static_cast<int>(calls_.size()), type, slots)));
    in_scope_[name] = calls_.back();
  }

  std::vector<PrimitiveId> read_argument_names() {
    if (const Token list = tokens_.take(); list.text != "(")
      tokens_.reject(list, "expected the function's arguments in brackets: (defun NAME (ARGS) BODY)");
    std::vector<PrimitiveId> arguments;
    while (tokens_.peek().text != ")") {
      if (arguments.size() == max_arity)
        tokens_.reject(tokens_.peek(), fmt::format("more than {} arguments", max_arity));
      const std::string name = new_name();
      arguments.push_back(result_.language.add_local(
          argument_primitive(name, static_cast<int>(arguments.size()), bare_type_)));
      untyped_.insert(in_scope_[name] = arguments.back());
    }
    tokens_.take();
    return arguments;
  }

  std::string new_name() {
    const Token token = tokens_.take();
    std::string name = lower_case(token.text);
    if (name.empty() || name == "(" || name == ")" || parse_number<double>(name))
      tokens_.reject(token, "expected a name");
    if (name.size() > max_name_bytes || has_control_character(name))
      tokens_.reject(token, fmt::format("a name has at most {} bytes and no control character, unlike {}",
                                        max_name_bytes, in_quotes(token.text)));
    if (in_scope_.contains(name) || name == "defun" || name == "program")
      tokens_.reject(token, fmt::format("the name {} is already taken", in_quotes(name)));
    return name;
  }

  std::optional<PrimitiveId> find(const std::string& name, std::optional<Type> wanted) {
    const auto found = in_scope_.find(name);
    if (found == in_scope_.end()) return std::nullopt;
    if (untyped_.erase(found->second) > 0 && wanted) result_.language.retype(found->second, *wanted);
    return found->second;
  }

  void expect_close(const Token& bracket, std::string_view rule) {
    const Token token = tokens_.take();
    if (token.text.empty()) tokens_.reject_unclosed(bracket);
    if (token.text != ")") tokens_.reject(token, fmt::format("{}, but more follows here", rule));
  }

  Tokens tokens_;
  DefiningProgram result_;
  ExpressionReader expressions_;
  Type bare_type_;
  std::vector<PrimitiveId> calls_;
  std::map<std::string, PrimitiveId> in_scope_;
  std::set<PrimitiveId> untyped_;
};

}  // namespace

DefiningProgram read_definitions(const TextFile& file, const Language& language) {
  // Nothing in `(defun f (x) x)` tells its type, so each is tried. The last try's fault is the one reported.
  for (const Type bare_type : {Type::number, Type::boolean}) {
    try {
      return DefinitionsReader(file, language, bare_type).read();
    } catch (const InputError&) {
      continue;
    }
  }
  return DefinitionsReader(file, language, Type::action).read();
}

}  // namespace gparcade
