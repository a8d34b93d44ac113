#include "words/compare_numbers.hpp"

#include <deque>
#include <unordered_map>

#include <unicode/uchar.h>

#include "words/once_per_language.hpp"

namespace pdftx::words {
namespace {

using Keys = std::unordered_set<std::string>;

/// A text's numbers. Those without a partner in the other text are open.
struct Side {
    Side(const Prose& text, const text::Language& its_language)
        : prose(text),
          language(its_language),
          style(once_per_language<NumberStyle>(language)),
          numbers(read_numbers(prose, style)),
          partners(numbers.size()) {}

    [[nodiscard]] std::vector<std::size_t> open() const {
        std::vector<std::size_t> indexes;
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            if (partners[index] == nullptr) {
                indexes.push_back(index);
            }
        }
        return indexes;
    }

    const Prose& prose;
    const text::Language& language;
    const NumberStyle& style;
    std::vector<Number> numbers;
    std::vector<const Number*> partners;
};

/// Pairs open numbers of equal keys, in order. An empty key pairs with nothing.
void pair_by(Side& source, Side& reply, const auto& source_key, const auto& reply_key) {
    std::unordered_map<std::string, std::deque<std::size_t>> waiting;
    for (const std::size_t index : reply.open()) {
        waiting[reply_key(reply.numbers[index])].push_back(index);
    }
    waiting.erase("");
    for (const std::size_t index : waiting.empty() ? std::vector<std::size_t>() : source.open()) {
        const auto found = waiting.find(source_key(source.numbers[index]));
        if (found != waiting.end() && !found->second.empty()) {
            source.partners[index] = &reply.numbers[found->second.front()];
            reply.partners[found->second.front()] = &source.numbers[index];
            found->second.pop_front();
        }
    }
}

void pair_equals(Side& source, Side& reply) {
    const auto copied = [](const Number& number) { return number.spelling + 'e' + std::to_string(number.exponent); };
    const auto amount = [](const Number& number) { return number.key(); };
    // Services differ on the separators of languages with a decimal comma. Elsewhere 1.500 is never 1,500.
    const auto digits = [&](const Number& number) {
        std::string groups = number.spelling;
        if (reply.style.has_decimal_comma() || !number.value) {
            std::ranges::replace_if(groups, [](char byte) { return byte < '0'; }, '.');
        }
        return groups;
    };
    const auto bare = [](const Number& number) { return number.value ? number.value->text() : ""; };
    const auto with_sign = [](auto key) {
        return [key](const Number& number) { return key(number) + (number.is_negative ? "-" : ""); };
    };
    const auto if_unscaled = [](auto key) {
        return [key](const Number& number) { return number.exponent == 0 ? key(number) : ""; };
    };
    const auto if_plain = [](auto key) {
        return [key](const Number& number) { return number.multiplier_end == number.end ? key(number) : ""; };
    };
    pair_by(source, reply, with_sign(amount), with_sign(amount));
    pair_by(source, reply, with_sign(copied), with_sign(copied));
    pair_by(source, reply, amount, amount);
    pair_by(source, reply, copied, copied);
    // Where only one side has a multiplier that we know, the digits must do.
    pair_by(source, reply, digits, if_unscaled(digits));
    pair_by(source, reply, bare, if_unscaled(bare));
    pair_by(source, reply, if_plain(digits), digits);
    pair_by(source, reply, if_plain(bare), bare);
}

/// All that a text may be saying, for the open numbers of the other.
struct Evidence {
    explicit Evidence(const Side& side) : words(read_spelt_numbers(side.prose, side.language)) {
        for (const Number& number : side.numbers) {
            amounts.insert(number.key());
        }
        for (const std::size_t index : side.open()) {
            const Number& number = side.numbers[index];
            open.insert(number.key());
            for (const Decimal& alias : number.aliases) {
                open.insert(alias.text());
            }
            if (number.century) {
                said.insert(number.century->text());
            }
            for (const std::string& part : parts_of(number, side.style)) {
                (is_solid(number) ? solid_parts : parts).insert(part);
            }
        }
        for (const SpeltNumber& word : words) {
            said.insert(word.value.text());
        }
    }

    /// Joined by a point or comma.
    static bool is_solid(const Number& number) {
        return number.spelling.find(' ') == std::string::npos &&
               number.spelling.find_first_of(".,") != std::string::npos;
    }

    /// In other digits: 3 pm as 15, or 10.30 as 10:30.
    [[nodiscard]] bool has_in_digits(const Number& number, const NumberStyle& style) const {
        if (open.contains(number.key()) ||
            std::ranges::any_of(number.aliases, [&](const Decimal& alias) { return open.contains(alias.text()); })) {
            return true;
        }
        // The parts of 3.5 are not to be found in 5.3 or 3.05.
        const std::vector<std::string> own = parts_of(number, style);
        const auto is_there = [&](const std::string& part) {
            return parts.contains(part) || (!is_solid(number) && solid_parts.contains(part));
        };
        // "3.00 pm", and "am 3.5." for "3 May"
        const auto is_implied = [&](const std::string& part) {
            return own.size() == 2 && (said.contains(part) || (number.spelling.ends_with(".00") && part == own[1]));
        };
        return std::ranges::any_of(own, is_there) &&
               std::ranges::all_of(own, [&](const std::string& part) { return is_there(part) || is_implied(part); });
    }

    [[nodiscard]] bool has_in_words(const Number& number) const {
        return said.contains(number.key()) ||
               std::ranges::any_of(number.aliases, [&](const Decimal& alias) { return said.contains(alias.text()); });
    }

    std::vector<SpeltNumber> words;
    Keys amounts;
    Keys open;
    Keys parts;
    Keys solid_parts;
    Keys said;
};

void find_changed_signs(const Side& source, const Side& reply, std::vector<std::size_t>& lost) {
    std::vector<std::size_t> dropped;
    std::vector<std::size_t> gained;
    for (std::size_t index = 0; index < source.numbers.size(); ++index) {
        const Number& number = source.numbers[index];
        if (const Number* partner = source.partners[index]) {
            if (number.is_negative && !partner->has_dash) {
                dropped.push_back(index);
            } else if (partner->is_negative && !number.has_dash) {
                gained.push_back(index);
            }
        }
    }
    if (!dropped.empty() && !says_minus(reply.prose, reply.language)) {
        lost.insert(lost.end(), dropped.begin(), dropped.end());
    }
    if (!gained.empty() && !says_minus(source.prose, source.language)) {
        lost.insert(lost.end(), gained.begin(), gained.end());
    }
}

void explain_open_numbers(const Side& source, const Side& reply, NumberComparison& result) {
    const Evidence in_source(source);
    const Evidence in_reply(reply);
    // Of the invented numbers. A 1 is left out, since it may stand for an article.
    std::unordered_set<int> magnitudes;
    bool has_new_digits = false;
    for (const std::size_t index : reply.open()) {
        const Number& number = reply.numbers[index];
        if (number.is_optional || in_source.has_in_digits(number, reply.style) || in_source.has_in_words(number)) {
            continue;
        }
        result.has_change = has_new_digits = true;
        if (!in_source.amounts.contains(number.key())) {
            result.invented.push_back(number);
        }
        if (number.key() != Decimal(1).text()) {
            magnitudes.insert(std::max(number.value.value_or(Decimal()).scaled(number.exponent).magnitude(), 2));
        }
    }
    for (const std::size_t index : source.open()) {
        const Number& number = source.numbers[index];
        // A number that the source repeats may be said once.
        const bool is_there = (!has_new_digits && (in_reply.has_in_digits(number, source.style) ||
                                                   in_reply.amounts.contains(number.key()))) ||
                              (magnitudes.empty() && in_reply.has_in_words(number));
        if (!is_there && !number.is_optional) {
            result.lost.push_back(index);
        }
    }
    for (const SpeltNumber& word : in_source.words) {
        const bool is_pronoun = word.kind == SpeltNumber::Kind::number && word.value == Decimal(1);
        if (word.kind != SpeltNumber::Kind::hint && !is_pronoun &&
            magnitudes.contains(std::max(word.value.magnitude(), 2)) && !in_reply.open.contains(word.value.text()) &&
            !in_reply.said.contains(word.value.text())) {
            result.lost_words.push_back(word);
        }
    }
}

bool has_digits(const Prose& prose) {
    return std::ranges::any_of(prose.text,
                               [](char32_t character) { return u_isdigit(static_cast<UChar32>(character)); });
}

}  // namespace

NumberComparison compare_numbers(const Prose& source, const Prose& reply, const text::LanguagePair& languages) {
    NumberComparison result;
    if ((!has_digits(source) && !has_digits(reply)) || source.text == reply.text) {
        return result;
    }
    Side before(source, languages.from);
    Side after(reply, languages.to);
    pair_equals(before, after);
    find_changed_signs(before, after, result.lost);
    result.has_change = !result.lost.empty();
    if (!before.open().empty() || !after.open().empty()) {
        explain_open_numbers(before, after, result);
    }
    std::ranges::sort(result.lost);
    result.source = std::move(before.numbers);
    return result;
}

}  // namespace pdftx::words
