#include "text/written_form.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "base/unicode.hpp"

namespace pdftx::text {
namespace {

int number_in(std::string_view code) {
    int number = 0;
    code.remove_prefix(code.find_first_of("123456789"));
    std::from_chars(code.begin(), code.end(), number);
    return number;
}

std::string escaped(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(1)) {
        const std::size_t after_backslashes = std::min(text.find_first_not_of('\\'), text.size());
        if (length_of_code(text.substr(after_backslashes)) > 0 || after_backslashes == text.size()) {
            result += '\\';
        }
        result += text.front();
    }
    return result;
}

}  // namespace

std::size_t length_of_code(std::string_view text) {
    constexpr std::size_t most_digits = 4;
    const std::size_t start = text.starts_with('{') ? 1 : text.starts_with("<b") ? 2 : text.starts_with("</b") ? 3 : 0;
    const std::size_t end = start == 0 ? 0 : text.find_first_not_of("0123456789", start);
    const bool is_code =
        end > start && end <= start + most_digits && text[start] != '0' && text[end] == (start == 1 ? '}' : '>');
    return is_code ? end + 1 : 0;
}

std::string to_written(const Segment& segment) {
    std::string written;
    for (const Piece& piece : segment.pieces) {
        written += piece.placeholder != 0 ? fmt::format("{{{}}}", piece.placeholder)
                   : piece.style != 0     ? fmt::format("<b{0}>{1}</b{0}>", piece.style, escaped(piece.text))
                                          : escaped(piece.text);
    }
    return written;
}

Segment from_written(std::string_view written) {
    Segment segment;
    for (int style = 0; !written.empty();) {
        const std::size_t plain =
            std::ranges::find_if(written, [](char byte) { return byte == '\\' || byte == '<' || byte == '{'; }) -
            written.begin();
        const std::size_t backslashes = std::min(written.find_first_not_of('\\'), written.size());
        const std::size_t code = length_of_code(written.substr(backslashes));
        std::size_t length = std::max({plain, backslashes, std::size_t{1}});
        if (backslashes > 0 && (code > 0 || backslashes == written.size())) {
            const bool is_escaped = backslashes % 2 == 1;
            length = backslashes + (is_escaped ? code : 0);
            segment.append_text(std::string((backslashes + (code == 0 ? 1 : 0)) / 2, '\\'), style);
            segment.append_text(written.substr(backslashes, length - backslashes), style);
        } else if (code > 0 && written.front() == '{') {
            segment.append_placeholder(number_in(written.substr(0, length = code)));
        } else if (code > 0) {
            style = written[1] == '/' ? 0 : number_in(written.substr(0, code));
            length = code;
        } else {
            segment.append_text(written.substr(0, length), style);
        }
        written.remove_prefix(length);
    }
    return segment;
}

std::string wording_of(const Segment& segment) {
    std::string wording;
    bool ends_in_word = false;
    bool has_space = false;
    for (const Piece& piece : segment.pieces) {
        if (piece.placeholder != 0) {
            wording += '\1';
            ends_in_word = false;
        }
        wording.reserve(wording.size() + piece.text.size());
        for (std::size_t at = 0, begin = 0; at < piece.text.size(); begin = at) {
            UChar32 c = 0;
            U8_NEXT_UNSAFE(piece.text, at, c);
            if (c <= ' ' || (c > 0x7F && u_isUWhiteSpace(c))) {
                has_space = true;
                continue;
            }
            // Only between two words or numbers does a space say something.
            const bool is_in_word = (is_letter(c) || is_digit(c)) && (c < 0x80 || !is_unspaced(c));
            if (has_space && ends_in_word && is_in_word) {
                wording += ' ';
            }
            if (c < 0x80) {
                wording += static_cast<char>(c);
            } else if (c >= u'‘' && c <= u'„') {
                wording += c < u'“' ? '\'' : '"';
            } else {
                wording.append(piece.text, begin, at - begin);
            }
            ends_in_word = is_in_word;
            has_space = false;
        }
    }
    return wording;
}

}  // namespace pdftx::text
