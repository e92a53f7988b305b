#define NCURSES_NOMACROS

#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include <cctype>
#include <clocale>
#include <csignal>

#include "experiments/view/cells.hpp"
#include "experiments/view/display.hpp"
#include "experiments/view/listing.hpp"
#include "experiments/view/palette.hpp"

namespace gparcade::view {
namespace {

constexpr int escape = 27;
constexpr int fatal_signals[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL};

void restore_and_die(int signal) {
  endwin();  // NOLINT(bugprone-signal-handler): the process is lost already, and the terminal need not be.
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

char key_of(int code) {
  switch (code) {
    case KEY_UP: return arrow::up;
    case KEY_LEFT: return arrow::left;
    case KEY_DOWN: return arrow::down;
    case KEY_RIGHT: return arrow::right;
    default: return code >= ' ' && code <= '~' ? static_cast<char>(std::tolower(code)) : 0;
  }
}

int terminal_colour(Colour colour) { return COLORS >= 256 ? shade_of(colour).of_256 : shade_of(colour).of_8; }

void set_style(const Cell& cell) {
  if (!has_colors()) {
    attrset(cell.ink == lit_colour ? A_BOLD : A_NORMAL);
    return;
  }
  const int ink = terminal_colour(cell.ink), paper = terminal_colour(cell.paper);
  // Where colours are few, two may fall together.
  int pair = alloc_pair(ink == paper ? COLOR_BLACK : ink, paper);
  attr_set(A_NORMAL, 0, &pair);
}

bool has_hung_up() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0 && (input.revents & POLLHUP) != 0;
}

class Terminal final : public Display {
 public:
  explicit Terminal(SCREEN* screen) : screen_(screen) {
    for (const int signal : fatal_signals) std::signal(signal, restore_and_die);
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(25);
    curs_set(0);
    start_color();
  }
  Terminal(const Terminal&) = delete;
  ~Terminal() override {
    endwin();
    delscreen(screen_);
    for (const int signal : fatal_signals) std::signal(signal, SIG_DFL);
  }

  bool is_terminal() const override { return true; }

  void show(const Screen& screen) override {
    const Cells cells = cells_of(screen, {COLS, LINES});
    for (int y = 0; y < LINES; ++y) {
      for (int x = 0; x < COLS; ++x) {
        set_style(cells.at(x, y));
        mvaddstr(y, x, cells.at(x, y).character.c_str());
      }
    }
    refresh();
  }

  std::optional<KeyEvent> next_event(int milliseconds) override {
    timeout(milliseconds);
    const int code = getch();
    if (code != ERR) return KeyEvent{code == escape && is_lone_escape() ? 'q' : key_of(code)};
    return has_hung_up() ? std::optional(KeyEvent{'q'}) : std::nullopt;
  }

 private:
  /// A key that ncurses does not know comes as an escape and more, which must not be taken for keys.
  static bool is_lone_escape() {
    timeout(0);
    int followers = 0;
    while (getch() != ERR) ++followers;
    return followers == 0;
  }

  SCREEN* screen_;
};

}  // namespace

std::unique_ptr<Display> open_terminal() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return nullptr;
  // Terminals speak UTF-8 even where no locale says so, as in most containers.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  SCREEN* screen = newterm(nullptr, stdout, stdin);
  if (screen == nullptr) return nullptr;
  auto terminal = std::make_unique<Terminal>(screen);
  const bool moves_cursor = tigetstr("cup") != nullptr;
  return moves_cursor ? std::move(terminal) : nullptr;
}

}  // namespace gparcade::view
