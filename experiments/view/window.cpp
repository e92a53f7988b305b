#include "experiments/view/display.hpp"

#ifndef GPARCADE_WINDOW

std::unique_ptr<gparcade::view::Display> gparcade::view::open_window(const std::string& /*title*/) {
  return nullptr;
}

#else

#define SDL_DISABLE_IMMINTRIN_H
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <dlfcn.h>

#include <cstdlib>
#include <stdexcept>

#include "experiments/view/painter.hpp"
#include "experiments/view/palette.hpp"

namespace gparcade::view {
namespace {

/// Linking SDL would load its dozens of libraries at the start of every command, so it is loaded on demand.
void* sdl_library() {
  static void* const library = dlopen(GPARCADE_WINDOW, RTLD_LAZY);
  return library;
}

#define SDL(function) reinterpret_cast<decltype(&SDL_##function)>(dlsym(sdl_library(), "SDL_" #function))

template <class T>
T* checked(T* made) {
  if (made == nullptr) throw std::runtime_error(std::string("cannot show the window: ") + SDL(GetError)());
  return made;
}

char key_of(SDL_Keycode code) {
  switch (code) {
    case SDLK_UP: return arrow::up;
    case SDLK_LEFT: return arrow::left;
    case SDLK_DOWN: return arrow::down;
    case SDLK_RIGHT: return arrow::right;
    case SDLK_ESCAPE: return 'q';
    default: return code == ' ' || (code >= 'a' && code <= 'z') ? static_cast<char>(code) : 0;
  }
}

/// Letters come as keys, with releases. Signs come as text, since each layout has them on other keys.
KeyEvent translate(const SDL_Event& event) {
  if (event.type == SDL_QUIT) return KeyEvent{'q'};
  if (event.type == SDL_KEYDOWN && event.key.repeat != 0 && !is_arrow(key_of(event.key.keysym.sym)))
    return {};
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
    return KeyEvent{key_of(event.key.keysym.sym), event.type == SDL_KEYDOWN};
  const char sign = event.type == SDL_TEXTINPUT ? event.text.text[0] : 0;
  return KeyEvent{sign > ' ' && sign < 'A' ? sign : '\0'};
}

class Window final : public Display {
 public:
  explicit Window(std::string title) : title_(std::move(title)) {}
  Window(const Window&) = delete;
  ~Window() override {
    if (window_ != nullptr) SDL(DestroyWindow)(window_);
    SDL(Quit)();
  }

  bool is_terminal() const override { return false; }

  void show(const Screen& screen) override {
    if (window_ == nullptr) open(screen);
    SDL_Surface* target = checked(SDL(GetWindowSurface)(window_));
    const Canvas canvas = paint(screen, {target->w, target->h});
    SDL_Surface* source = checked(
        SDL(CreateRGBSurfaceWithFormatFrom)(const_cast<std::uint8_t*>(canvas.pixels().data()), target->w,
                                            target->h, 8, target->w, SDL_PIXELFORMAT_INDEX8));
    std::vector<SDL_Color> colours;
    for (const Shade& shade : palette()) colours.push_back({shade.red(), shade.green(), shade.blue(), 255});
    SDL(SetPaletteColors)(source->format->palette, colours.data(), 0, static_cast<int>(colours.size()));
    SDL(UpperBlit)(source, nullptr, target, nullptr);
    SDL(FreeSurface)(source);
    SDL(UpdateWindowSurface)(window_);
  }

  std::optional<KeyEvent> next_event(int milliseconds) override {
    SDL_Event event;
    // SDL_WaitEventTimeout wakes itself over a second X connection, and that message can arrive after the
    // window is gone, which ends the process with an error.
    for (; SDL(PollEvent)(&event) == 0; milliseconds -= 2) {
      if (milliseconds <= 0) return std::nullopt;
      SDL(Delay)(std::min(milliseconds, 2));
    }
    return translate(event);
  }

 private:
  void open(const Screen& screen) {
    SDL_Rect desktop{0, 0, 1920, 1080};
    SDL(GetDisplayUsableBounds)(0, &desktop);
    const Size size = snug_size(screen, {std::min(desktop.w, screen.panel != nullptr ? 1464 : 960),
                                         std::min(desktop.h * 15 / 16, 880)});
    window_ = checked(SDL(CreateWindow)(title_.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                        size.width, size.height, SDL_WINDOW_RESIZABLE));
  }

  std::string title_;
  SDL_Window* window_ = nullptr;
};

}  // namespace

std::unique_ptr<Display> open_window(const std::string& title) {
  const bool has_desktop = std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr;
  if (!has_desktop || sdl_library() == nullptr) return nullptr;
  // Left to itself, SDL would settle for a driver that shows nothing.
  SDL(SetHint)("SDL_VIDEODRIVER", "x11,wayland");
  SDL(SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  return SDL(Init)(SDL_INIT_VIDEO) == 0 ? std::make_unique<Window>(title) : nullptr;
}

}  // namespace gparcade::view

#endif
