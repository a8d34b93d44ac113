#include "rewrite/labels.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "rewrite/captions.hpp"
#include "rewrite/page_writer.hpp"

namespace pdftx::rewrite {
namespace {

constexpr auto npos = std::string_view::npos;

/// Of "2.1 ", "A.3 " or "IV. ", which the page sets apart from the heading's words. 0 if there is none.
std::size_t length_of_number(std::string_view text) {
    const std::size_t space = text.find(' ');
    const std::string_view word = text.substr(0, space);
    const std::string_view after_letter = word.substr(!word.empty() && word[0] >= 'A' && word[0] <= 'Z' ? 1 : 0);
    const bool is_arabic = !after_letter.empty() && after_letter.find_first_not_of("0123456789.()") == npos;
    const bool is_roman = word.ends_with('.') && word.find_first_not_of("IVX.") == npos;
    return space != npos && (is_arabic || is_roman) ? space + 1 : 0;
}

/// With what its placeholders stand for.
std::string spelt_out(const text::Segment& wording, std::size_t segment, const Contents& contents) {
    return with_plain_spaces(segment < contents.legends.size() ? text_of(to_spans(wording, contents.legends[segment]))
                                                               : wording.plain_text());
}

/// Elsewhere a leading number belongs to its sentence, as in "3 nights".
bool may_be_a_heading(const pdf::Label& label) {
    using enum pdf::Label::Kind;
    return label.kind == title || label.kind == bookmark || label.kind == link;
}

/// Each is translated by itself, so that a long text keeps its paragraphs.
std::vector<LabelLine> parts_of(const pdf::Label& label) {
    using enum pdf::Label::Kind;
    if (label.kind == tag && is_formula_source(label.text)) {
        return {};
    }
    if (label.kind == title || label.kind == bookmark) {
        return {{with_plain_spaces(label.text), ""}};
    }
    return lines_of(label.text);
}

/// `entries` stand for some of the label's parts, in order. Empty if none of them changed.
std::string translated(const pdf::Label& label, std::span<const Label> entries, const Contents& contents,
                       Translations translations) {
    std::string text;
    bool has_changed = false;
    for (auto& [part, end] : parts_of(label)) {
        if (!entries.empty()) {
            const std::size_t segment = entries.front().segment;
            const std::string& number = entries.front().number;
            if (part == number + spelt_out(contents.segments[segment], segment, contents)) {
                const auto& translation = translations[segment];
                const std::string words = translation ? spelt_out(*translation, segment, contents) : "";
                if (!words.empty() && part != number + words) {
                    part = number + words;
                    has_changed = true;
                }
                entries = entries.subspan(1);
            }
        }
        text.append(part).append(end);
    }
    return has_changed ? text : "";
}

}  // namespace

void add_labels(std::span<const pdf::Label> labels, std::span<const int> chosen_pages, int page_count,
                Contents& contents) {
    std::size_t longest = 0;
    for (const pdf::Label& label : labels) {
        longest = std::max(longest, label.text.size());
    }
    std::unordered_map<std::string, std::size_t> known;
    for (std::size_t segment = 0; segment < contents.segments.size(); ++segment) {
        if (contents.segments[segment].plain_text().size() <= longest) {
            known.emplace(spelt_out(contents.segments[segment], segment, contents), segment);
        }
    }

    for (std::size_t index = 0; index < labels.size(); ++index) {
        const pdf::Label& label = labels[index];
        const bool is_chosen =
            std::ssize(chosen_pages) == page_count || std::ranges::binary_search(chosen_pages, label.page);
        if (!is_chosen && label.page >= 0) {
            continue;
        }
        for (const auto& [text, end] : parts_of(label)) {
            std::size_t number = known.contains(text) ? 0 : length_of_number(text);
            number = may_be_a_heading(label) || known.contains(text.substr(number)) ? number : 0;
            const std::string words = text.substr(number);
            if (!known.contains(words)) {
                if (!is_chosen || !is_worth_translating(words, label.kind)) {
                    continue;
                }
                known.emplace(words, contents.segments.size());
                contents.segments.emplace_back().append_text(words);
                contents.origins.push_back({label.kind, label.page});
            }
            contents.labels.push_back({index, text.substr(0, number), known.at(words)});
        }
    }
}

std::vector<Finding> write_labels(pdf::Document& file, const Contents& contents, Translations translations,
                                  typeset::Shaper& shaper, typeset::FontSet& fonts) {
    pdf::Labels& labels = file.labels();
    for (auto first = contents.labels.begin(); first != contents.labels.end();) {
        const std::size_t index = first->index;
        const auto last =
            std::find_if(first, contents.labels.end(), [index](const Label& entry) { return entry.index != index; });
        if (const std::string text = translated(labels.all()[index], {first, last}, contents, translations);
            !text.empty()) {
            labels.set(index, text);
        }
        first = last;
    }
    std::vector<Finding> findings;
    labels.redraw([&](const pdf::Caption& caption, pdf::Drawing& drawing) {
        const bool is_cramped = draw_caption(caption, shaper, fonts, drawing) < smallest_fair_scale;
        if (is_cramped && (findings.empty() || findings.back().page != caption.page + 1)) {
            findings.push_back(
                {"small_type", Finding::Level::check, caption.page + 1,
                 fmt::format("the type of a note or form field had to go below {:.0f}% of its size to fit",
                             100 * smallest_fair_scale)});
        }
    });
    return findings;
}

}  // namespace pdftx::rewrite
