// OCR gives each word a baseline and a size of its own. The layout needs them as they were printed.
#include <span>

#include <unicode/uchar.h>

#include "base/unicode.hpp"
#include "scan/median.hpp"
#include "scan/word.hpp"

namespace pdftx::scan {
namespace {

// In ems, from one word of a row to the next.
constexpr double widest_gap = 3;
constexpr double widest_gap_between_sizes = 1.2;
constexpr double most_shift = 0.6;

/// A row's last few words say where it runs, and a word this many times their size is of another text.
constexpr std::size_t recent_words = 3;
constexpr double other_size = 1.3;

/// Only a row this long, in ems, shows the skew.
constexpr double telling_length = 8;

/// Sizes within this ratio of a common one are that one, badly measured.
constexpr double same_size = 1.18;

/// Lines cannot be set closer than this, in ems, whatever size a layer claims.
constexpr double tightest_leading = 1.02;

double typical(std::span<const Word> words, double Word::* measure) {
    std::vector<Vote> votes;
    for (const Word& word : words) {
        votes.push_back({word.*measure, word.x1 - word.x0});
    }
    return median(std::move(votes));
}

/// A rough width of the word at size 1.
double width_in_ems(const Word& word) {
    constexpr double narrow = 0.29;
    constexpr double usual = 0.5;
    constexpr double broad = 0.7;
    double width = 0;
    for (const char32_t letter : word.letters) {
        const bool is_narrow = std::u32string_view(U"ijltfrI.,:;'!-()1‘’").find(letter) != std::u32string_view::npos;
        const bool is_broad = letter == U'm' || letter == U'w' || u_isupper(static_cast<UChar32>(letter)) != 0;
        width += is_unspaced(letter) || letter == U'—' ? 1 : is_narrow ? narrow : is_broad ? broad : usual;
    }
    return width;
}

/// OCR finds the ends of a word far more surely than its height, which a neighbour or a speck can double.
void check_sizes_against_widths(std::vector<Word>& words) {
    const auto size_by_width = [](const Word& word) { return (word.x1 - word.x0) / width_in_ems(word); };
    std::vector<Vote> ratios;
    for (const Word& word : words) {
        if (word.is_sure && word.letters.size() > 2) {
            ratios.push_back({word.size / size_by_width(word), 1});
        }
    }
    const double ratio = median(std::move(ratios));
    for (Word& word : words) {
        const double expected = ratio > 0 && word.letters.size() > 1 ? ratio * size_by_width(word) : word.size;
        const double tolerance = word.letters.size() > 3 ? same_size : other_size;
        if (word.size > tolerance * expected || (word.is_sure && expected > tolerance * word.size)) {
            word.size = expected;
        }
        word.own_size = word.size;
    }
}

/// The size of a dash or a short word is badly measured, so the row's typical one counts for it.
bool continues(const Row& row, const Word& word) {
    const std::span recent = std::span(row).last(std::min(row.size(), recent_words));
    const double row_size = typical(recent, &Word::size);
    const bool is_telling = word.letters.size() > 2 &&
                            std::ranges::any_of(recent, [](const Word& other) { return other.letters.size() > 2; });
    const double em = is_telling ? std::min(row_size, word.size) : std::max(row_size, word.size);
    const bool is_other_size = is_telling && std::max(row_size, word.size) > other_size * em;
    const double gap = -word.core().overlap_x(row.back().core()) / em;
    return std::abs(word.baseline - typical(recent, &Word::baseline)) < most_shift * em && gap > -1 &&
           gap < (is_other_size ? widest_gap_between_sizes : widest_gap);
}

std::vector<Row> rows_of(std::vector<Word> words) {
    std::vector<Row> rows;
    for (Word& word : words) {
        if (rows.empty() || !continues(rows.back(), word)) {
            rows.emplace_back();
        }
        rows.back().push_back(std::move(word));
    }
    for (Row& row : rows) {
        std::ranges::stable_sort(row, {}, &Word::x0);
    }
    return rows;
}

/// Small capitals pass for capitals of a smaller size, so the words with small letters may overrule them.
double size_of(const Row& row) {
    Row ordinary;
    std::ranges::copy_if(row, std::back_inserter(ordinary), [](const Word& word) {
        return word.is_sure && word.letters.size() > 2 && std::ranges::any_of(word.letters, [](char32_t letter) {
                   return u_islower(static_cast<UChar32>(letter)) != 0;
               });
    });
    return std::max(typical(row, &Word::size), typical(ordinary, &Word::size));
}

double skew_of(const std::vector<Row>& rows) {
    std::vector<Vote> slopes;
    for (const Row& row : rows) {
        for (std::size_t left = 0, right = (row.size() + 1) / 2; right < row.size(); ++left, ++right) {
            const double run = row[right].core().centre().x - row[left].core().centre().x;
            if (run > telling_length * row[left].size / 2) {
                slopes.push_back({(row[right].baseline - row[left].baseline) / run, run});
            }
        }
    }
    return std::atan(median(std::move(slopes)));
}

/// The commonest size first takes the rows near it; then the commonest of the rest, and so on.
void even_out_sizes(std::vector<Row>& rows) {
    std::vector<Row*> left;
    for (Row& row : rows) {
        left.push_back(&row);
    }
    while (!left.empty()) {
        std::vector<Vote> sizes;
        for (const Row* row : left) {
            sizes.push_back({row->front().size, row->back().x1 - row->front().x0});
        }
        const double common = median(std::move(sizes));
        const auto near = std::ranges::stable_partition(left, [common](const Row* row) {
            return row->front().size > common * same_size || row->front().size < common / same_size;
        });
        std::vector<Vote> leadings;
        for (auto row = near.begin(); row + 1 < near.end(); ++row) {
            if (const double step = row[1]->front().baseline - row[0]->front().baseline; step > common / 2) {
                leadings.push_back({step, 1});
            }
        }
        const double size = leadings.empty() ? common : std::min(common, median(leadings) / tightest_leading);
        for (Row* row : near) {
            std::ranges::for_each(*row, [size](Word& word) { word.size = size; });
        }
        left.erase(near.begin(), near.end());
    }
}

/// A row that is a little off the middle between its neighbours was measured badly, and opens no paragraph.
void even_out_leading(std::vector<Row>& rows) {
    constexpr double most_error = 0.15;
    for (std::size_t index = 1; index + 1 < rows.size(); ++index) {
        const double middle = (rows[index - 1].front().baseline + rows[index + 1].front().baseline) / 2;
        for (Word& word : rows[index]) {
            word.baseline = std::abs(word.baseline - middle) < most_error * word.size ? middle : word.baseline;
        }
    }
}

}  // namespace

Straightened straighten(std::vector<Word> words) {
    std::erase_if(words, [](const Word& word) {
        return !(word.size > 0 && word.x1 > word.x0 && std::isfinite(word.x1 - word.x0 + word.size + word.baseline));
    });
    check_sizes_against_widths(words);
    Straightened straight{rows_of(std::move(words))};
    straight.to_scan = Matrix::rotation(skew_of(straight.rows));
    const Matrix level = straight.to_scan.inverse();
    for (Row& row : straight.rows) {
        for (Word& word : row) {
            const Point middle = level.apply(Point{word.core().centre().x, word.baseline});
            const double half = (word.x1 - word.x0) / 2;
            word.x0 = middle.x - half;
            word.x1 = middle.x + half;
            word.baseline = middle.y;
        }
        const double baseline = typical(row, &Word::baseline);
        const double size = size_of(row);
        for (Word& word : row) {
            word.baseline = baseline;
            word.size = size;
        }
    }
    even_out_sizes(straight.rows);
    even_out_leading(straight.rows);
    return straight;
}

}  // namespace pdftx::scan
