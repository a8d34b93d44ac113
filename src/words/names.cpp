#include <optional>

#include "words/kept.hpp"
#include "words/name_parts.hpp"

namespace pdftx::words {
namespace {

constexpr std::size_t most_initials = 4;

/// Reads names from left to right. Each form gives the index of the name's last token, or nothing.
class NameReader {
public:
    explicit NameReader(Tokens tokens) : tokens_(tokens) {}

    std::vector<Stretch> read() {
        std::vector<Stretch> names;
        for (std::size_t first = 0; first < tokens_.size(); ++first) {
            const std::optional<std::size_t> found = name_at(first);
            if (!found) {
                continue;
            }
            const std::size_t last = is_et_al(*found + 1) ? *found + 2 : *found;
            const Token& token = tokens_[last];
            const bool has_own_stop = token.after.starts_with(U'.') && (last > *found || is_initials(token));
            const std::size_t length = name_in(token).empty() ? token.word.size() : name_in(token).size();
            names.push_back({tokens_[first].begin, token.begin + length + (has_own_stop ? 1 : 0)});
            first = last;
            after_name_ = last + 1;
        }
        return names;
    }

private:
    [[nodiscard]] Token at(std::size_t index) const { return token_at(tokens_, index); }
    [[nodiscard]] bool is_name(std::size_t index) const { return !name_in(at(index)).empty(); }
    [[nodiscard]] bool is_and(std::size_t index) const { return is_listed(at(index).word, U"and & und et y e и"); }
    [[nodiscard]] bool is_et_al(std::size_t index) const {
        return at(index).word == U"et" && at(index + 1).word == U"al";
    }

    [[nodiscard]] std::optional<std::size_t> name_at(std::size_t first) const {
        if (is_initials(at(first))) {
            return initials_first(first);
        }
        if (is_et_al(first + 1) && !at(first).word.empty() && is_upper(at(first).word.front())) {
            return first;
        }
        if (!is_initials(at(first + 1)) || !is_name(first)) {
            return std::nullopt;
        }
        return at(first).after == U"," ? surname_first(first) : given_name_first(first);
    }

    [[nodiscard]] std::size_t last_initial(std::size_t first) const {
        std::size_t last = first;
        while (last - first < most_initials && at(last).after == U"." && is_initials(at(last + 1))) {
            ++last;
        }
        return last;
    }

    [[nodiscard]] std::optional<std::size_t> surname_after(std::size_t initial) const {
        std::size_t index = initial + 1;
        while (index < initial + 3 && is_particle(at(index))) {
            ++index;
        }
        const bool is_surname = at(initial).after == U"." && at(index).before.empty() && is_name(index);
        return is_surname ? std::optional(index) : std::nullopt;
    }

    [[nodiscard]] bool continues_list(std::size_t first) const {
        return after_name_ > 0 && ((first == after_name_ && at(first - 1).after != U".") ||
                                   (first == after_name_ + 1 && is_and(first - 1)));
    }

    [[nodiscard]] bool starts_list(std::size_t last) const {
        const std::size_t next = last + (is_and(last + 1) ? 2 : 1);
        return is_et_al(last + 1) || ((next > last + 1 || at(last).after == U",") && is_initials(at(next)));
    }

    /// "K. He". One initial may also be a heading's letter, or end a sentence: "A. Scope", "of type B. Values".
    [[nodiscard]] std::optional<std::size_t> initials_first(std::size_t first) const {
        const std::size_t initial = last_initial(first);
        const std::optional<std::size_t> last = surname_after(initial);
        const Token before = at(first - 1);
        if (!last || (before.word.size() == 1 && is_lower(before.word.front()) && before.after == U".")) {
            return std::nullopt;  // German "z. B." is "for example".
        }
        if (initial > first || at(first).word.size() > 1 || continues_list(first) || starts_list(*last)) {
            return last;
        }
        if (first == 0) {
            const bool counts_headings = is_one_of(at(first).word.front(), U"ABCDEFGHIVXQАБВГД");
            return counts_headings || (at(*last).after.empty() && is_name(*last + 1)) ? std::nullopt : last;
        }
        const bool ends_letters =
            before.word.size() == 1 ? is_upper(before.word.front()) : at(first - 2).word.size() == 1;
        const bool is_introduced =
            is_listed(before.word, U"by By and & with from thank thanks Dr Prof Mr Mrs Ms von par por") ||
            before.after == U"," || before.after == U"]" || at(first).before == U"(";
        return is_introduced && !ends_letters ? last : std::nullopt;
    }

    /// "Best, A. E."
    [[nodiscard]] std::optional<std::size_t> surname_first(std::size_t first) const {
        const std::size_t last = last_initial(first + 1);
        const bool opens_entry = first == 0 || at(first - 1).after == U"]" || continues_list(first);
        const std::optional<std::size_t> other = surname_after(last);
        const bool is_adverb = first == 0 && other && at(first).word.ends_with(U"ly");
        return !other || (opens_entry && !is_adverb) ? std::optional(last) : std::nullopt;
    }

    /// "Alice E. Best"
    [[nodiscard]] std::optional<std::size_t> given_name_first(std::size_t first) const {
        return at(first).after.empty() && at(first + 1).before.empty() ? surname_after(last_initial(first + 1))
                                                                       : std::nullopt;
    }

    Tokens tokens_;
    std::size_t after_name_ = 0;
};

}  // namespace

std::vector<Stretch> find_names(Tokens tokens) {
    return NameReader(tokens).read();
}

}  // namespace pdftx::words
