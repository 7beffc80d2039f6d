// Usage: peers qt|pango FILE   Prints the µs a paragraph for the first 200, for all, and for a new width.
#include <pango/pangocairo.h>

#include <QGuiApplication>
#include <QTextLayout>
#include <chrono>
#include <fstream>
#include <memory>

using Clock = std::chrono::steady_clock;

// `make` gives a paragraph, and `height` lays it out at a width.
template <class Make, class Height> void run(const char *name, const char *path, Make make, Height height) {
  std::vector<std::string> texts;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) texts.push_back(line);
  auto since = [](Clock::time_point start) { return std::chrono::duration<double, std::micro>(Clock::now() - start).count(); };

  // Loading the fonts is not timed.
  auto warm = make("x \u0628 \u4e00");
  height(warm, 400);

  std::vector<decltype(make(""))> paragraphs;
  double first = 0;
  auto start = Clock::now();
  for (auto &text : texts) {
    paragraphs.push_back(make(text));
    height(paragraphs.back(), 400);
    if (paragraphs.size() == 200) first = since(start) / 200;
  }
  double all = since(start) / texts.size();
  start = Clock::now();
  for (int width : {380, 360, 340})
    for (auto &paragraph : paragraphs) height(paragraph, width);
  printf("%s %.1f %.1f %.2f\n", name, first, all, since(start) / texts.size() / 3);
}

int main(int argc, char **argv) {
  if (std::string(argv[1]) == "pango") {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    pango_context_set_font_description(context, pango_font_description_from_string("Inter, Noto Sans Arabic, Noto Sans CJK SC 17px"));
    run(
        "pango", argv[2],
        [&](const std::string &text) {
          PangoLayout *layout = pango_layout_new(context);
          pango_layout_set_text(layout, text.c_str(), -1);
          return layout;
        },
        [](PangoLayout *layout, int width) {
          int height;
          pango_layout_set_width(layout, width * PANGO_SCALE);
          pango_layout_get_size(layout, nullptr, &height);
          return height;
        });
    return 0;
  }
  QGuiApplication app(argc, argv);
  QFont font(QStringList{"Inter", "Noto Sans Arabic", "Noto Sans CJK SC"});
  font.setPixelSize(17);
  run(
      "qt", argv[2],
      [&](const std::string &text) {
        auto layout = std::make_unique<QTextLayout>(QString::fromStdString(text), font);
        layout->setCacheEnabled(true);
        return layout;
      },
      [](std::unique_ptr<QTextLayout> &layout, int width) {
        double height = 0;
        layout->beginLayout();
        for (QTextLine line; (line = layout->createLine()).isValid(); height += line.height()) line.setLineWidth(width);
        layout->endLayout();
        return height;
      });
}
