#include <algorithm>
#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>
#include <utility>

#include "games/runner/language/messages.hpp"
#include "games/runner/language/syntax.hpp"

namespace gparcade::runner {
namespace {

namespace peg = tao::pegtl;
using peg::list, peg::not_at, peg::opt, peg::seq, peg::sor, peg::star;
using Part = Clause::Kind;
using Kind = Statement::Kind;

// Words.

/// A string literal as a template argument.
template <std::size_t size>
struct Text {
  constexpr Text(const char (&literal)[size]) { std::copy_n(literal, size, letters); }
  char letters[size]{};
};

template <Text text, class = std::make_index_sequence<sizeof(text.letters) - 1>>
struct Word;
template <Text text, std::size_t... i>
struct Word<text, std::index_sequence<i...>>
    : seq<peg::istring<text.letters[i]...>, not_at<peg::identifier_other>> {};
template <Text... texts>
using AnyWord = sor<Word<texts>...>;

struct LineComment : seq<sor<peg::two<'/'>, peg::one<'#'>>, star<peg::not_one<'\n'>>> {};
struct BlockComment : seq<peg::string<'/', '*'>, peg::until<peg::string<'*', '/'>>> {};
struct Gap : star<sor<peg::one<' ', '\t', '\n'>, LineComment, BlockComment>> {};

/// A token and the gap after it. A syntax error lists the terminals that were tried at its place.
template <Text name, class Rule>
struct Terminal : seq<Rule, Gap> {
  static constexpr std::string_view expected = name.letters;
};
/// A token that is kept as a value of its clause.
template <class Rule>
struct Kept : seq<Rule> {};

template <Text word, Text... other_spellings>
using Key = Terminal<word, AnyWord<word, other_spellings...>>;
template <Text... words>
using Phrase = seq<Key<words>...>;
template <Text symbol>
using Symbol = Terminal<symbol, peg::one<symbol.letters[0]>>;

struct Reserved
    : AnyWord<"and", "at", "called", "create", "every", "fireball", "fireballs", "game", "go", "height",
              "hit", "if", "level", "of", "reward", "score", "speed", "substage", "to", "traveled",
              "travelled", "trigger", "unit", "units", "wall", "walls", "width", "with"> {};
struct Digits : seq<peg::plus<peg::digit>, not_at<peg::identifier_other>> {};
struct Name : seq<not_at<Reserved>, peg::identifier> {};
struct Sign : seq<not_at<peg::string<'/', '*'>>, peg::one<'+', '-', '*', '/'>> {};

using Number = Terminal<"a whole number", Kept<Digits>>;
using Id = Terminal<"a number or a name", Kept<sor<Digits, Name>>>;
using Title = Terminal<"a title of one word", Kept<peg::plus<peg::identifier_other>>>;
using Operator = Terminal<"one of + - * /", Kept<Sign>>;
using Comma = Symbol<",">;
using Walls = Key<"walls", "wall">;
using Fireballs = Key<"fireballs", "fireball">;
using Units = Key<"units", "unit">;
struct Coordinate : seq<Terminal<"(", Kept<peg::one<'('>>>, Number, Comma, Number, Symbol<")">> {};

// Clauses and statements.

template <Part part, class... Rules>
struct ClauseOf : seq<Rules...> {};
template <Kind kind, class Rule>
struct Opening : seq<Rule> {};
struct OwnId : seq<Id> {};

using Joiner = sor<Key<"of">, Key<"and">, Key<"with">>;
using Speed = ClauseOf<Part::speed, Phrase<"with", "speed">, Number>;
using StageClause = sor<Speed,  //
                        ClauseOf<Part::walls, Key<"with">, Walls, list<Id, Comma>>,
                        ClauseOf<Part::fireballs, Key<"with">, Fireballs, list<Id, Comma>>>;

struct GameClause : sor<ClauseOf<Part::title, Key<"called">, Title>,  //
                        ClauseOf<Part::width, Phrase<"of", "width">, Number>,
                        ClauseOf<Part::reward, Key<"reward">, Number, Key<"every">, Number, Units,
                                 opt<Key<"traveled", "travelled">>>> {};
struct LevelClause
    : sor<StageClause,
          ClauseOf<Part::portal, Phrase<"if", "hit">, Coordinate, Phrase<"go", "to", "substage">, Id>> {};
struct SubstageClause : sor<StageClause, ClauseOf<Part::score, Key<"score">, Operator, Number>> {};
struct WallClause : sor<ClauseOf<Part::height, Joiner, Key<"height">, Number>,
                        ClauseOf<Part::width, Joiner, Key<"width">, Number>,
                        ClauseOf<Part::copies, Key<"at">, list<Coordinate, Comma>>> {};
struct FireballClause : sor<ClauseOf<Part::trigger_every, Phrase<"trigger", "every">, Number, Units>,
                            ClauseOf<Part::trigger_at, Phrase<"trigger", "at", "x">, Symbol<"=">, Number>,
                            ClauseOf<Part::row, Phrase<"at", "y">, Symbol<"=">, Number>, Speed> {};

struct Create : Key<"create"> {};
struct Creation
    : sor<seq<Opening<Kind::game, Phrase<"a", "game">>, star<GameClause>>,
          seq<Opening<Kind::level, Key<"level">>, OwnId, star<LevelClause>>,
          seq<Opening<Kind::substage, Key<"substage">>, OwnId, star<SubstageClause>>,
          seq<Opening<Kind::wall, Walls>, OwnId, star<WallClause>>,
          seq<Opening<Kind::fireball, Key<"fireball", "fireballs">>, OwnId, star<FireballClause>>> {};
struct Program : seq<Gap, star<Create, Creation>, Terminal<"", peg::eof>> {};

// What a parse collects. Alternatives differ before their first value, so nothing is ever taken back.

struct Parse {
  std::vector<Statement> statements;
  std::vector<Token> values;
  Impasse impasse;
};

template <class Rule>
struct Collect : peg::nothing<Rule> {};
template <class Rule>
struct Collect<Kept<Rule>> {
  static void apply(const auto& match, Parse& parse) { parse.values.push_back(match.string_view()); }
};
template <>
struct Collect<Create> {
  static void apply(const auto& match, Parse& parse) {
    parse.statements.push_back({.create = match.string_view()});
    parse.impasse.within.reset();
  }
};
template <Kind kind, class Rule>
struct Collect<Opening<kind, Rule>> {
  static void apply0(Parse& parse) { parse.impasse.within = parse.statements.back().kind = kind; }
};
template <>
struct Collect<OwnId> {
  static void apply0(Parse& parse) { parse.statements.back().id = std::exchange(parse.values, {}).front(); }
};
template <Part part, class... Rules>
struct Collect<ClauseOf<part, Rules...>> {
  static void apply(const auto& match, Parse& parse) {
    parse.statements.back().clauses.push_back({part, match.string_view(), std::exchange(parse.values, {})});
  }
};

template <class Rule>
struct NoteAttempts : peg::normal<Rule> {
  static void start(const auto& input, Parse& parse) {
    if constexpr (requires { Rule::expected; }) parse.impasse.note(input.current(), Rule::expected);
  }
};

}  // namespace

std::vector<Statement> parse_statements(const TextFile& file) {
  Parse parse{.impasse = {.place = file.text.data(), .previous = file.text.data()}};
  peg::memory_input<peg::tracking_mode::lazy> input(file.text, file.name);
  if (!peg::parse<Program, Collect, NoteAttempts>(input, parse)) reject_syntax(file, parse.impasse);
  return std::move(parse.statements);
}

}  // namespace gparcade::runner
