#include "services/tags.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "base/unicode.hpp"

namespace pdftx::services {
namespace {

constexpr std::array<std::pair<std::string_view, char32_t>, 6> named_entities{
    {{"amp", U'&'}, {"lt", U'<'}, {"gt", U'>'}, {"quot", U'"'}, {"apos", U'\''}, {"nbsp", U'\u00A0'}}};

constexpr std::string_view entity_letters = "#0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::string escaped(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        if (byte == '&' || byte == '<' || byte == '>') {
            result += byte == '&' ? "&amp;" : byte == '<' ? "&lt;" : "&gt;";
        } else {
            result += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;  // XML cannot hold control characters.
        }
    }
    return result;
}

std::string write(const text::Segment& source, std::string_view before_number, std::string_view after_number) {
    std::string result;
    for (const text::Piece& piece : source.pieces) {
        if (piece.placeholder != 0) {
            result += fmt::format("{}{}{}", before_number, piece.placeholder, after_number);
        } else if (piece.style != 0) {
            result += fmt::format(R"(<b id="{}">{}</b>)", piece.style, escaped(piece.text));
        } else {
            result += escaped(piece.text);
        }
    }
    return result;
}

/// `name` is what stands between the ampersand and the semicolon.
std::optional<char32_t> character_of(std::string_view name) {
    for (const auto& [known, character] : named_entities) {
        if (name == known) {
            return character;
        }
    }
    if (!name.starts_with('#')) {
        return std::nullopt;
    }
    const bool is_hex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(is_hex ? 2 : 1);
    const char* const end = name.end();
    std::uint32_t code = 0;
    const bool is_number = std::from_chars(name.begin(), end, code, is_hex ? 16 : 10).ptr == end;
    const bool is_character = code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return is_number && is_character ? std::optional<char32_t>(std::max<char32_t>(code, U' ')) : std::nullopt;
}

class Reader {
public:
    explicit Reader(std::string_view reply) : rest_(reply) {}

    std::optional<text::Segment> read() {
        while (!rest_.empty()) {
            if (!(rest_.front() == '<' ? take_tag() : rest_.front() == '&' ? take_entity() : take_text())) {
                return std::nullopt;
            }
        }
        return styles_.size() == 1 ? std::optional(segment_) : std::nullopt;
    }

private:
    bool take_text() {
        const std::string_view text = rest_.substr(0, rest_.find_first_of("<&", 1));
        segment_.append_text(text, styles_.back());
        rest_.remove_prefix(text.size());
        return true;
    }

    bool take_entity() {
        const std::size_t end = rest_.find_first_not_of(entity_letters, 1);
        if (end == std::string_view::npos || end == 1 || rest_[end] != ';') {
            return take_text();  // A bare ampersand, which HTML allows.
        }
        const std::optional<char32_t> character = character_of(rest_.substr(1, end - 1));
        if (character) {
            segment_.append_text(to_utf8({&*character, 1}), styles_.back());
            rest_.remove_prefix(end + 1);
        }
        return character.has_value();
    }

    bool take_tag() {
        int number = 0;
        if (take("<bid=#>", number)) {
            styles_.push_back(number);
        } else if (styles_.size() > 1 && take("</b>", number)) {
            styles_.pop_back();
        } else if (take("<xid=#/>", number) || take("<xid=#></x>", number) ||
                   take("<spantranslate=no>#</span>", number)) {
            segment_.append_placeholder(number);
        } else {
            return false;
        }
        return true;
    }

    /// Matches whatever the spaces, quotes and letter case. `#` stands for a positive number.
    bool take(std::string_view pattern, int& number) {
        std::string_view rest = rest_;
        for (const char wanted : pattern) {
            rest.remove_prefix(std::min(rest.find_first_not_of(" \"'"), rest.size()));
            if (wanted == '#') {
                number = 0;
                rest.remove_prefix(std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr - rest.data());
                if (number <= 0) {
                    return false;
                }
            } else if (ascii_lower(rest.substr(0, 1)).starts_with(wanted)) {
                rest.remove_prefix(1);
            } else {
                return false;
            }
        }
        rest_ = rest;
        return true;
    }

    std::string_view rest_;
    text::Segment segment_;
    std::vector<int> styles_{0};  ///< Where a service nests them, the innermost wins.
};

}  // namespace

std::string write_xml(const text::Segment& source) {
    return write(source, R"(<x id=")", R"("/>)");
}

std::string write_html(const text::Segment& source) {
    return write(source, R"(<span translate="no">)", "</span>");
}

std::optional<text::Segment> read_tags(std::string_view reply) {
    return Reader(reply).read();
}

}  // namespace pdftx::services
