// Splits a content stream or a CMap into operations. Our own, since qpdf's is up to five times slower.
// It copies nothing, and accepts any bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace pdftx::pdf {

struct Token {
    enum class Kind { number, name, string, hex_string, bracket, word, end };

    Kind kind = Kind::end;
    std::string_view raw;  ///< Without a name's slash or a string's delimiters.
    double number = 0;

    [[nodiscard]] bool is_string() const { return kind == Kind::string || kind == Kind::hex_string; }

    /// A string's bytes, or a name with its slash, escapes undone.
    [[nodiscard]] std::string decoded() const;
};

struct Operation {
    std::string_view name;        ///< `BI` stands for a whole inline image.
    std::vector<Token> operands;  ///< Flat: arrays and dictionaries keep their brackets.
    std::size_t begin = 0;
    std::size_t end = 0;

    /// The operand at `index` as a number; 0 if it is missing or something else.
    [[nodiscard]] double number(std::size_t index) const {
        return index < operands.size() ? operands[index].number : 0;
    }

    /// The token after the name `key`, or null.
    [[nodiscard]] const Token* value_of(std::string_view key) const;
};

inline Matrix matrix_of(const Operation& o) {
    return {o.number(0), o.number(1), o.number(2), o.number(3), o.number(4), o.number(5)};
}

/// An operator of up to three letters as a number, to switch on.
constexpr std::uint32_t op(std::string_view name) {
    std::uint32_t value = 0;
    for (const char letter : name.substr(0, 4)) {
        value = value << 8 | static_cast<unsigned char>(letter);
    }
    return value;
}

class Lexer {
public:
    explicit Lexer(std::string_view data) : data_(data) {}

    /// Fills `operation`, whose storage is reused. False at the end.
    bool next(Operation& operation);

private:
    void skip_blanks();
    Token next_token();
    std::string_view take_regular();
    std::string_view take_string();
    void skip_image_data();

    std::string_view data_;
    std::size_t at_ = 0;
};

}  // namespace pdftx::pdf
