#include "pdf/lexer.hpp"

#include <algorithm>
#include <array>

#include "pdf/limits.hpp"

namespace pdftx::pdf {
namespace {

using namespace std::string_view_literals;

enum class Class : char { regular, blank, delimiter };

constexpr auto classes = [] {
    std::array<Class, 256> table{};
    for (const char c : "\0\t\n\f\r "sv) {
        table[c] = Class::blank;
    }
    for (const char c : "()<>[]{}/%"sv) {
        table[c] = Class::delimiter;
    }
    return table;
}();

Class class_of(char c) {
    return classes[static_cast<unsigned char>(c)];
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

int hex_digit(char c) {
    const int letter = c | ' ';
    return is_digit(c) ? c - '0' : (letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1);
}

/// As lenient as viewers are: `--5` is -5, and `1.2.3` is 1.2.
double parse_number(std::string_view text) {
    constexpr double largest = 1e15;
    std::size_t at = std::min(text.find_first_not_of("+-"), text.size());
    double value = 0;
    for (; at < text.size() && is_digit(text[at]); ++at) {
        value = std::min(value * 10 + (text[at] - '0'), largest);
    }
    if (at < text.size() && text[at] == '.') {
        double divisor = 1;
        for (++at; at < text.size() && is_digit(text[at]) && divisor < largest; ++at) {
            value = value * 10 + (text[at] - '0');
            divisor *= 10;
        }
        value /= divisor;
    }
    return text.front() == '-' ? -value : value;
}

std::string decode_hex(std::string_view raw) {
    std::string bytes;
    bool starts_byte = true;
    for (const char c : raw) {
        if (const int digit = hex_digit(c); digit >= 0) {
            if (starts_byte) {
                bytes += static_cast<char>(digit << 4);
            } else {
                bytes.back() = static_cast<char>(bytes.back() | digit);
            }
            starts_byte = !starts_byte;
        }
    }
    return bytes;
}

std::string decode_literal(std::string_view raw) {
    std::string bytes;
    const auto is_octal = [&](std::size_t at) { return at < raw.size() && raw[at] >= '0' && raw[at] <= '7'; };
    for (std::size_t at = 0; at < raw.size(); ++at) {
        if (raw[at] != '\\') {
            bytes += raw[at];
        } else if (is_octal(++at)) {
            int value = raw[at] - '0';
            for (int digits = 1; digits < 3 && is_octal(at + 1); ++digits) {
                value = value * 8 + (raw[++at] - '0');
            }
            bytes += static_cast<char>(value);
        } else if (raw.substr(at).starts_with("\r\n")) {
            ++at;
        } else if (at < raw.size() && raw[at] != '\n' && raw[at] != '\r') {
            const std::size_t escape = "nrtbf"sv.find(raw[at]);
            bytes += escape == std::string_view::npos ? raw[at] : "\n\r\t\b\f"[escape];
        }
    }
    return bytes;
}

std::string decode_name(std::string_view raw) {
    std::string name = "/";
    for (std::size_t at = 0; at < raw.size(); ++at) {
        if (raw[at] == '#' && at + 2 < raw.size() && hex_digit(raw[at + 1]) >= 0 && hex_digit(raw[at + 2]) >= 0) {
            name += decode_hex(raw.substr(at + 1, 2));
            at += 2;
        } else {
            name += raw[at];
        }
    }
    return name;
}

}  // namespace

std::string Token::decoded() const {
    switch (kind) {
        case Kind::hex_string:
            return decode_hex(raw);
        case Kind::string:
            return decode_literal(raw);
        case Kind::name:
            return decode_name(raw);
        default:
            return {};
    }
}

const Token* Operation::value_of(std::string_view key) const {
    for (std::size_t index = 0; index + 1 < operands.size(); ++index) {
        if (operands[index].kind == Token::Kind::name && operands[index].raw == key) {
            return &operands[index + 1];
        }
    }
    return nullptr;
}

bool Lexer::next(Operation& operation) {
    operation.operands.clear();
    skip_blanks();
    operation.begin = at_;
    bool in_image = false;
    for (Token token = next_token(); token.kind != Token::Kind::end; token = next_token()) {
        if (token.kind != Token::Kind::word || token.raw == "true" || token.raw == "false" || token.raw == "null") {
            operation.operands.push_back(token);
            limits::operands.check(operation.operands.size());
        } else if (token.raw == "BI") {
            in_image = true;
        } else {
            if (in_image) {
                skip_image_data();
            }
            operation.name = in_image ? "BI" : token.raw;
            operation.end = at_;
            return true;
        }
    }
    return false;
}

[[gnu::always_inline]] inline void Lexer::skip_blanks() {
    while (at_ < data_.size()) {
        if (data_[at_] == '%') {
            at_ = std::min(data_.find_first_of("\r\n", at_), data_.size());
        } else if (class_of(data_[at_]) == Class::blank) {
            ++at_;
        } else {
            return;
        }
    }
}

[[gnu::always_inline]] inline Token Lexer::next_token() {
    skip_blanks();
    if (at_ == data_.size()) {
        return {};
    }
    const char first = data_[at_];
    if (class_of(first) == Class::regular) {
        const std::string_view raw = take_regular();
        const bool is_number = is_digit(first) || first == '-' || first == '.' || first == '+';
        return is_number ? Token{Token::Kind::number, raw, parse_number(raw)} : Token{Token::Kind::word, raw};
    }
    const std::size_t start = at_++;
    if (first == '/') {
        return {Token::Kind::name, take_regular()};
    }
    if (first == '(') {
        return {Token::Kind::string, take_string()};
    }
    if ((first == '<' || first == '>') && at_ < data_.size() && data_[at_] == first) {
        ++at_;
    } else if (first == '<') {
        const std::size_t close = std::min(data_.find('>', at_), data_.size());
        at_ = std::min(close + 1, data_.size());
        return {Token::Kind::hex_string, data_.substr(start + 1, close - start - 1)};
    }
    return {Token::Kind::bracket, data_.substr(start, at_ - start)};
}

[[gnu::always_inline]] inline std::string_view Lexer::take_regular() {
    const std::size_t start = at_;
    while (at_ < data_.size() && class_of(data_[at_]) == Class::regular) {
        ++at_;
    }
    return data_.substr(start, at_ - start);
}

std::string_view Lexer::take_string() {
    const std::size_t start = at_;
    for (int depth = 1; at_ < data_.size(); ++at_) {
        if (data_[at_] == '\\') {
            ++at_;
        } else if (data_[at_] == '(') {
            ++depth;
        } else if (data_[at_] == ')' && --depth == 0) {
            return data_.substr(start, at_++ - start);
        }
    }
    at_ = data_.size();
    return data_.substr(start);
}

/// Image data has no stated length, so it ends at the first `EI` that text follows.
void Lexer::skip_image_data() {
    constexpr std::size_t lookahead = 10;
    const auto is_text = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\r' || c == '\t'; };
    for (at_ = data_.find("EI", at_); at_ != std::string_view::npos; at_ = data_.find("EI", at_ + 1)) {
        const std::string_view after = data_.substr(at_ + 2, lookahead);
        const char before = data_[at_ - 1];
        const bool starts_word = class_of(before) == Class::blank || before == '>' || !is_text(before);
        if (starts_word && (after.empty() || class_of(after[0]) == Class::blank) &&
            std::ranges::all_of(after, is_text)) {
            at_ += 2;
            return;
        }
    }
    at_ = data_.size();
}

}  // namespace pdftx::pdf
