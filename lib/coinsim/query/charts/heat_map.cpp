#include "coinsim/query/charts/page.h"
#include "coinsim/text/format.h"

namespace coinsim::query {
namespace {

constexpr Colour pale{238, 238, 238};

std::string to_hex(Colour c) { return fmt::format("#{:02x}{:02x}{:02x}", c.red, c.green, c.blue); }

}  // namespace

void ChartPage::draw_heat_maps() {
  double widest = 0;
  for (const Figure& figure : values_) {
    if (values_.size() > 1) write_paragraph(label_of(figure), {.size = 13, .bold = true});
    draw_heat_map(figure);
    for (const Row& row : rows_) {
      if (is_marked(row)) continue;
      widest = std::max(widest, figure.estimate(row).value_or(chance::Estimate{}).width());
    }
  }
  footnotes_.push_back(fmt::format("Colour shows {}.", quantity()));
  if (marks_) footnotes_.push_back(fmt::format("Cells with no colour are {}.", label_of(*marks_)));
  if (widest == 0) return;
  footnotes_.push_back(fmt::format("Sampled: the widest 95% interval of a coloured cell spans {}.",
                                   cell_text(widest, unit())));
}

void ChartPage::draw_heat_map(const Figure& figure) {
  const Grid grid(rows_, keys_.at(0).index, keys_.at(1).index);
  const auto widest = [](const std::vector<Cell>& cells) {
    double width = 0;
    for (const auto& cell : cells) width = std::max(width, Lettering{}.width_of(cell_text(cell)));
    return std::min(width, 200.0);
  };
  const double left = 52 + widest(grid.down);
  const double right = page_right - 70;
  const double width = (right - left) / grid.across.size();
  const double height = std::clamp(400.0 / grid.down.size(), 1.0, 56.0);
  const double bottom = top_ + height * grid.down.size();
  const auto [least, most] = span_of(figure, rows_);
  const Scale share{least, most, 0, 1};

  for (std::size_t y = 0; y < grid.down.size(); ++y) {
    for (std::size_t x = 0; x < grid.across.size(); ++x) {
      const auto estimate = grid.at(y, x) ? figure.estimate(*grid.at(y, x)) : std::nullopt;
      if (!estimate) continue;
      const Point corner{left + x * width, bottom - (y + 1) * height};
      const Colour colour = is_marked(*grid.at(y, x)) ? pale : heat(share(estimate->value));
      svg_.rectangle(corner, width, height, to_hex(colour));
      if (width < 34 || height < 14) continue;
      svg_.text(
          {corner.x + width / 2, corner.y + height / 2},
          unit() == Unit::chance ? text::percent(estimate->value, 0)
                                 : cell_text((*grid.at(y, x))[figure.index], unit()),
          {.anchor = Anchor::middle, .size = 11, .colour = colour.is_dark() ? "white" : "black"});
    }
  }
  const auto every = [](double needed, double room) {
    return std::size_t(std::ceil(needed / room));
  };
  for (std::size_t y = 0; y < grid.down.size(); y += every(15, height)) {
    svg_.text({left - 8, bottom - (y + 0.5) * height}, text::printable(cell_text(grid.down[y]), 28),
              {.anchor = Anchor::end});
  }
  for (std::size_t x = 0; x < grid.across.size(); x += every(widest(grid.across) + 6, width)) {
    svg_.text({left + (x + 0.5) * width, bottom + 14},
              text::printable(cell_text(grid.across[x]), 28), {.anchor = Anchor::middle});
  }
  draw_colour_key(right + 16, {least, most, bottom, top_, unit()});
  draw_axis_titles(left, right, bottom, label_of(keys_[1]), label_of(keys_[0]));
}

void ChartPage::draw_colour_key(double left, const Scale& scale) {
  constexpr int steps = 40;
  const double height = (scale.from - scale.to) / steps;
  for (int i = 0; i < steps; ++i) {
    svg_.rectangle({left, scale.from - (i + 1) * height}, 14, height,
                   to_hex(heat((i + 0.5) / steps)));
  }
  scale.each_tick([&](double at, const std::string& label) {
    svg_.text({left + 19, at}, label, {.size = 11});
  });
}

}  // namespace coinsim::query
