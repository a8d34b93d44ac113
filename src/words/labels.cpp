#include "words/labels.hpp"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "base/unicode.hpp"
#include "words/label_table.hpp"
#include "words/tokens.hpp"

namespace pdftx::words {
namespace {

constexpr auto npos = std::u32string_view::npos;
constexpr std::u32string_view spaces = U" \u00A0\u3000";

char32_t folded(char32_t c) {
    return c == U'ı' ? U'i' : static_cast<char32_t>(u_tolower(static_cast<UChar32>(c)));
}

std::u32string_view trimmed(std::u32string_view text) {
    return text.substr(std::min(text.find_first_not_of(spaces), text.size()));
}

bool continues_word(std::u32string_view rest) {
    return !rest.empty() && is_letter(rest.front()) && rest.front() < 0x2E80;
}

/// Of "4", "2.1b", "A-3", "IV", "(7)" or a placeholder, with the space before it. 0 if there is none.
std::size_t length_of_number(std::u32string_view rest) {
    const std::u32string_view text = trimmed(rest);
    const bool is_bracketed = text.starts_with(U'(');
    const auto at = [text](std::size_t index) { return index < text.size() ? text[index] : U'\0'; };
    const std::size_t first = is_bracketed ? 1 : 0;
    std::size_t end = first;
    if (at(end) == placeholder_sign) {
        ++end;
    } else {
        end = std::min(text.find_first_not_of(U"IVX", end), text.size());
        end += end == first && is_upper(at(end)) ? 1 : 0;
        while (u_isdigit(static_cast<UChar32>(at(end))) != 0 ||
               (end > first && is_one_of(at(end), U".-–") && is_ascii_digit(at(end + 1)))) {
            ++end;
        }
        end += end > first && is_ascii_digit(at(end - 1)) && at(end) < 0x80 && is_letter(at(end)) ? 1 : 0;
    }
    const bool is_quantity = at(end) == U'%' || (at(end) == U',' && is_ascii_digit(at(end + 1)) &&
                                                 is_ascii_digit(at(end + 2)) && is_ascii_digit(at(end + 3)));
    const bool is_joined = text.size() == rest.size() && (is_bracketed || is_letter(at(0)));
    if (end == first || is_quantity || is_joined || continues_word(text.substr(end)) ||
        (is_bracketed && at(end) != U')')) {
        return 0;
    }
    return rest.size() - text.size() + end + first;
}

struct Spelling {
    std::u32string_view text;
    Label label;
    char32_t first = 0;  ///< Folded.
};

std::vector<Spelling> spellings_of(const LabelWords& words) {
    std::vector<Spelling> spellings;
    for (std::size_t label = 0; label < words.size(); ++label) {
        for (std::size_t begin = 0, end = 0; begin < words[label].size(); begin = end + 1) {
            end = std::min(words[label].find(U'|', begin), words[label].size());
            spellings.push_back(
                {words[label].substr(begin, end - begin), static_cast<Label>(label), folded(words[label][begin])});
        }
    }
    return spellings;
}

class LabelFinder {
public:
    LabelFinder(const FlatText& source, const text::LanguagePair& languages, const LabelWords& target)
        : source_(source),
          text_(source.text()),
          languages_(languages),
          target_(target),
          head_(text_.find_first_not_of(U" 0123456789.")) {}

    [[nodiscard]] bool may_start_at(std::size_t at) const {
        if (at == 0) {
            return true;
        }
        // Chinese and Japanese do not show where a word starts: "地图" is a map. These words lead up to a label.
        const char32_t before = text_[at - 1];
        return is_letter(text_[at]) && (is_letter(before) ? is_one_of(before, U"如见見在和与與及由从從はをにのと")
                                                          : !is_one_of(before, U"-_/\\"));
    }

    [[nodiscard]] std::optional<Hidden> match(std::size_t at, const Spelling& spelling) const {
        const std::u32string_view found = text_.substr(at, spelling.text.size());
        const std::size_t end = at + found.size();
        if (!std::ranges::equal(found, spelling.text, {}, folded, folded) || continues_word(text_.substr(end))) {
            return std::nullopt;
        }
        const std::size_t number = spelling.label <= Label::appendix ? length_of_number(text_.substr(end)) : 0;
        const bool is_label = number > 0 ? is_cited({at, end}, end + number) : is_heading({at, end}, spelling.label);
        if (!is_label) {
            return std::nullopt;
        }
        std::string word = word_for(spelling.label, found, at == head_);
        word += number > 0 && !is_one_of(text_[end], spaces) && is_unspaced(found.back()) && !is_unspaced(target_[0][0])
                    ? " "
                    : "";
        return Hidden{{at, end + number}, found.size(), std::move(word)};
    }

private:
    /// In small letters it may be an everyday word: "set the table 3 times".
    [[nodiscard]] bool is_cited(Stretch word, std::size_t end) const {
        if (!is_lower(text_[word.begin]) || text_[word.end - 1] == U'.') {
            return true;
        }
        constexpr std::size_t reach = 12;
        const std::size_t from = word.begin - std::min(word.begin, reach);
        const std::vector<Token> before = tokens_of(text_.substr(from, word.begin - from));
        const bool is_pointed_at = before.empty() || is_listed(before.back().word, U"see See in In from and also cf");
        return text_.substr(word.end, end - word.end).find_first_of(U"0123456789") != npos &&
               (is_pointed_at || text_[word.begin - 1] == U'(');
    }

    [[nodiscard]] bool is_heading(Stretch word, Label label) const {
        if (word.begin != head_ || is_lower(text_[word.begin]) || (head_ > 0 && label < Label::appendix)) {
            return false;
        }
        const std::u32string_view rest = trimmed(text_.substr(word.end));
        if (rest.find_first_not_of(U" .:：\uFFFC") == npos) {
            return true;
        }
        const int style = source_.style_at(word.begin);
        const bool is_set_apart =
            is_one_of(rest.front(), U".:：—–") || rest.starts_with(U"- ") ||
            (style != 0 && source_.style_at(text_.size() - rest.size()) != style && !is_lower(rest.front()));
        return is_set_apart && ((label >= Label::appendix && label < Label::contents) || label == Label::references);
    }

    [[nodiscard]] std::string word_for(Label label, std::u32string_view found, bool is_head) const {
        const std::string target = languages_.to.base();
        // These languages would decline the word within a sentence, but not its abbreviation.
        if (!is_head && (target == "ru" || target == "uk" || target == "pl") &&
            (label == Label::figure || label == Label::table || label == Label::equation)) {
            label = static_cast<Label>(static_cast<std::size_t>(label) + 1);
        }
        const std::u32string_view spellings = target_[static_cast<std::size_t>(label)];
        auto word = icu::UnicodeString::fromUTF8(to_utf8(spellings.substr(0, spellings.find(U'|'))));
        if (is_upper(found.front()) && std::ranges::none_of(found, is_lower)) {
            word.toUpper(icu::Locale(target.c_str()));
        } else if (is_lower(found.front()) && target != "de") {
            word.toLower(icu::Locale(target.c_str()));
        }
        std::string result;
        return word.toUTF8String(result);
    }

    const FlatText& source_;
    std::u32string_view text_;
    const text::LanguagePair& languages_;
    const LabelWords& target_;
    std::size_t head_;  ///< After the number of a heading.
};

}  // namespace

std::vector<Hidden> find_labels(const FlatText& source, const text::LanguagePair& languages) {
    const LabelWords* const from = label_words(languages.from);
    const LabelWords* const to = label_words(languages.to);
    if (from == nullptr || to == nullptr) {
        return {};
    }
    const std::vector<Spelling> spellings = spellings_of(*from);
    const LabelFinder finder(source, languages, *to);
    std::vector<Hidden> labels;
    for (std::size_t at = 0; at < source.text().size(); ++at) {
        if (!finder.may_start_at(at)) {
            continue;
        }
        const char32_t first = folded(source.text()[at]);
        for (const Spelling& spelling : spellings) {
            if (auto label = spelling.first == first ? finder.match(at, spelling) : std::nullopt) {
                at = label->part.end - 1;
                labels.push_back(std::move(*label));
                break;
            }
        }
    }
    return labels;
}

}  // namespace pdftx::words
