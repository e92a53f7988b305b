#include "experiments/view/gif.hpp"

#include <gif_lib.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "experiments/view/painter.hpp"
#include "experiments/view/palette.hpp"

namespace gparcade::view {
namespace {

constexpr int hundredths_a_frame = 4;
constexpr int hundredths_at_the_end = 200;
constexpr int colour_bits = 5;
constexpr std::uint8_t unchanged = (1 << colour_bits) - 1;

class GifWriter {
 public:
  explicit GifWriter(Size size) : file_(EGifOpen(&bytes_, append, nullptr)), size_(size) {
    check(file_ != nullptr ? GIF_OK : GIF_ERROR);
    std::array<GifColorType, 1 << colour_bits> colours{};
    for (auto* colour = colours.data(); const Shade& shade : palette())
      *colour++ = {shade.red(), shade.green(), shade.blue()};
    const ColorMapObject map{colours.size(), colour_bits, false, colours.data()};
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, &map));
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file_.get(), loop_for_ever.size(), loop_for_ever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
  }

  /// Writes only what differs from the frame before.
  void add(const Canvas& canvas, int hundredths) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const Area area = changed_area(canvas.pixels());
    check(EGifPutImageDesc(file_.get(), area.x, area.y, area.width, area.height, false, nullptr));
    std::vector<GifPixelType> line(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = 0, at = y * size_.width + area.x; x < area.width; ++x, ++at) {
        const std::uint8_t pixel = canvas.pixels()[at];
        // A run packs better if it goes on in its own colour.
        line[x] = pixel != shown_[at] || (x > 0 && pixel == line[x - 1]) ? pixel : unchanged;
      }
      check(EGifPutLine(file_.get(), line.data(), area.width));
    }
    shown_ = canvas.pixels();
  }

  void close() { file_.reset(); }
  /// Those written since the last call.
  std::string take_bytes() { return std::exchange(bytes_, {}); }

 private:
  struct Close {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
  };

  static int append(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
  }

  static void check(int result) {
    if (result == GIF_ERROR) throw std::runtime_error("cannot encode the GIF");
  }

  Area changed_area(const std::vector<std::uint8_t>& pixels) const {
    int left = size_.width, top = size_.height, right = 0, bottom = 0;
    for (int y = 0, at = 0; y < size_.height; ++y) {
      for (int x = 0; x < size_.width; ++x, ++at) {
        if (pixels[at] == shown_[at]) continue;
        left = std::min(left, x), right = std::max(right, x + 1);
        top = std::min(top, y), bottom = y + 1;
      }
    }
    return right > 0 ? Area{left, top, right - left, bottom - top} : Area{0, 0, 1, 1};
  }

  std::string bytes_;
  std::unique_ptr<GifFileType, Close> file_;
  Size size_;
  std::vector<std::uint8_t> shown_ = std::vector<std::uint8_t>(size_.width * size_.height, unchanged);
};

}  // namespace

void write_gif(Show& show, const Film& film, const std::function<void(std::string_view)>& write) {
  const auto next_screen = [&] {
    Screen screen = show.screen(true);
    screen.footer.clear();
    if (!film.with_program && screen.has_picture()) screen.panel = nullptr;
    // Nobody can press the keys that the end screen names.
    if (!screen.notice.empty()) screen.notice.pop_back();
    return screen;
  };
  const Size size =
      film.size.value_or(snug_size(next_screen(), film.with_program ? Size{1144, 640} : Size{640, 560}));

  GifWriter gif(size);
  for (int frames_left = static_cast<int>(film.seconds * 100) / hundredths_a_frame;;) {
    const bool has_ended = show.playback().over() && !show.is_gliding();
    gif.add(paint(next_screen(), size), has_ended ? hundredths_at_the_end : hundredths_a_frame);
    if (has_ended || --frames_left <= 0) break;
    write(gif.take_bytes());
    show.pass(hundredths_a_frame / 100.0);
  }
  gif.close();
  write(gif.take_bytes());
}

}  // namespace gparcade::view
