#include "words/name_list.hpp"

#include <utility>

#include "words/name_parts.hpp"

namespace pdftx::words {
namespace {

constexpr std::size_t most_words = 4;

constexpr std::u32string_view organisations =
    U"University Universität Université Universidad Università Institute Institut Instituto Department Dept School "
    U"College Faculty Laboratory Laboratories Lab Labs Research Center Centre Academy Corporation Corp Inc Ltd LLC "
    U"Company Group Division Office Hospital Foundation Society Association Committee Agency Member Fellow Team";

/// Words of subtitles and headings, which are capitalised as names are.
constexpr std::u32string_view title_words =
    U"Abstract Summary Introduction Contents Preface Overview Report Manual Guide Handbook Edition Draft Paper Article "
    U"Review Notes Study Agreement Contract Conditions Terms Policy Statement Reference Documentation Specification "
    U"Science Sciences Engineering Technology Systems Journal Conference Proceedings Annual Technical National "
    U"International United States January February March July September October November December";

bool is_mark(const Token& token) {
    return token.word.find_first_not_of(U"\uFFFC,*†‡§¶0123456789") == std::u32string_view::npos;
}

bool is_conjunction(const Token& token) {
    return is_listed(token.word, U"and AND And & · • und et y e и");
}

bool is_in_capitals(const Token& token) {
    const std::u32string_view word = token.word.substr(0, token.word.find_first_of(U"\uFFFC*†‡"));
    return word.size() > 1 && std::ranges::all_of(word, [](char32_t c) { return is_upper(c) || c == U'-'; });
}

class ListReader {
public:
    explicit ListReader(std::u32string_view text) : tokens_(tokens_of(text)) {}

    NameList read() {
        bool is_in_brackets = false;  // As an affiliation may be.
        for (std::size_t index = is_listed(token_at(tokens_, 0).word, U"by By") ? 1 : 0; index < tokens_.size();
             ++index) {
            const Token& token = tokens_[index];
            if (is_in_brackets || token.before.starts_with(U'(')) {
                is_in_brackets = token.after.find(U')') == std::u32string_view::npos;
                if (!close_name()) {
                    return {};
                }
                continue;
            }
            if (is_listed(token.word, organisations)) {
                return list_;  // The words since the last name belong to it.
            }
            if (!take(token)) {
                return {};
            }
        }
        return close_name() ? list_ : NameList();
    }

private:
    bool take(const Token& token) {
        if (is_mark(token) || is_conjunction(token)) {
            list_.is_marked = list_.is_marked || token.word.starts_with(placeholder_sign);
            return close_name();
        }
        if (is_particle(token) && words_ > 0) {
            return true;
        }
        const bool is_word = !name_in(token).empty() || is_in_capitals(token);
        if ((!is_word && !is_initials(token)) || is_listed(token.word, title_words) || ++words_ > most_words) {
            return false;
        }
        const bool has_mark = is_word && !is_letter(token.word.back());
        list_.is_marked = list_.is_marked || has_mark || !is_word;
        name_ = {words_ == 1 ? token.begin : name_.begin, token.end()};
        return has_mark || token.after.find_first_of(U",;") != std::u32string_view::npos ? close_name() : true;
    }

    /// A lone word is no name.
    bool close_name() {
        if (words_ > 1) {
            list_.names.push_back(name_);
        }
        return std::exchange(words_, 0) != 1;
    }

    std::vector<Token> tokens_;
    NameList list_;
    Stretch name_;
    std::size_t words_ = 0;
};

}  // namespace

NameList read_name_list(std::u32string_view text) {
    return ListReader(text).read();
}

}  // namespace pdftx::words
