#include "words/plain/labels.hpp"

#include <set>
#include <string>

#include <unicode/uchar.h>

namespace pdftx::words::plain {
namespace {

struct Found {
    int number = 0;
    std::size_t end = 0;
};

std::size_t after_space(const Text& text, std::size_t index) {
    return index < text.size() && text[index].code == U' ' ? index + 1 : index;
}

std::optional<Found> label_at(const Text& text, std::size_t begin, Labels::Form form) {
    // An engine may write the Cyrillic or Greek letter that looks the same.
    const std::u32string_view openers = form == Labels::Form::letter ? U"XxХхΧ" : U"[";
    if (openers.find(narrow(text[begin].code)) == std::u32string_view::npos) {
        return std::nullopt;
    }
    constexpr int too_large = 1'000'000;
    Found found{.end = after_space(text, begin + 1)};
    for (; is_digit(code_at(text, found.end)) && found.number < too_large; ++found.end) {
        found.number = (10 * found.number) + u_charDigitValue(static_cast<UChar32>(text[found.end].code));
    }
    if (form == Labels::Form::brackets) {
        found.end = after_space(text, found.end);
        if (narrow(code_at(text, found.end++)) != U']') {
            return std::nullopt;
        }
    } else if (is_in_word(code_at(text, begin - 1)) && (text[begin].code != U'X' || code_at(text, begin + 1) == U' ')) {
        return std::nullopt;  // The end of a word, as in "annex 1".
    }
    return found;
}

}  // namespace

Labels::Labels(const Text& source, Form form) : form_(form) {
    std::set<int> taken;
    for (std::size_t index = 0; index < source.size(); ++index) {
        taken.insert(label_at(source, index, form).value_or(Found{}).number);
    }
    int number = 1;
    for (std::size_t index = 0; index < source.size(); ++index) {
        if (source[index].placeholder != 0) {
            while (taken.contains(number)) {
                ++number;
            }
            labels_[number++] = {.placeholder = source[index].placeholder,
                                 .before = code_at(source, index - 1),
                                 .after = code_at(source, index + 1)};
        }
    }
}

Text Labels::write(const Text& source) const {
    Text result;
    auto next = labels_.begin();
    for (const Character& character : source) {
        if (character.placeholder == 0) {
            result.push_back(character);
            continue;
        }
        const auto& [number, label] = *next++;
        // A word with a label stuck to it would not be translated, and a digit would become part of the label.
        std::string spelt = is_in_word(code_at(result, result.size() - 1)) ? " " : "";
        spelt += form_ == Form::letter ? "X" + std::to_string(number) : "[" + std::to_string(number) + "]";
        spelt += is_digit(label.after) ? " " : "";
        for (const char byte : spelt) {
            result.push_back({.code = static_cast<char32_t>(byte)});
        }
    }
    return result;
}

Text Labels::read(const Text& reply) const {
    Text result;
    for (std::size_t index = 0; index < reply.size();) {
        const Found found = label_at(reply, index, form_).value_or(Found{});
        const auto entry = labels_.find(found.number);
        if (entry == labels_.end()) {
            result.push_back(reply[index++]);
            continue;
        }
        const Label& label = entry->second;
        if (result.size() >= 2 && result.back().code == U' ') {
            const char32_t before = result[result.size() - 2].code;
            if ((before == label.before && before != U' ') || (is_in_word(label.before) && is_in_word(before))) {
                result.pop_back();
            }
        }
        result.push_back({.placeholder = label.placeholder});
        const std::size_t next = after_space(reply, found.end);
        const bool was_joined =
            is_digit(label.after) || std::u32string_view(U".,)]").find(label.after) != std::u32string_view::npos;
        index = was_joined && code_at(reply, next) == label.after ? next : found.end;
    }
    return result;
}

}  // namespace pdftx::words::plain
