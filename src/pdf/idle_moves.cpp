#include "pdf/idle_moves.hpp"

#include <algorithm>

#include "pdf/lexer.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

bool only_moves(const Operation& operation) {
    const std::string_view name = operation.name;
    return name == "Tm" || name == "Td" || name == "TD" || name == "T*" ||
           (name == "TJ" && std::ranges::none_of(operation.operands, &Token::is_string));
}

bool depends_on_moves(std::string_view name) {
    return name == "TJ" || name == "Tj" || name == "'" || name == "\"" || name == "q" || name == "Q";
}

}  // namespace

std::string without_idle_moves(std::string_view content) {
    std::string out;
    // What has come since the last glyph, with and without its moves.
    std::string with_moves;
    std::string without_moves;
    Lexer lexer(content);
    for (Operation operation; lexer.next(operation);) {
        if (operation.name == "Tm" || operation.name == "ET") {
            out += without_moves;
            with_moves.clear();
            without_moves.clear();
        }
        const std::string_view text = content.substr(operation.begin, operation.end - operation.begin);
        with_moves.append(text) += '\n';
        if (operation.name == "TD") {
            put_number(without_moves, -operation.number(1), 6);  // It also sets the leading.
            without_moves += "TL\n";
        } else if (!only_moves(operation)) {
            without_moves.append(text) += '\n';
            if (depends_on_moves(operation.name)) {
                out += with_moves;
                with_moves.clear();
                without_moves.clear();
            }
        }
    }
    return out + with_moves;
}

}  // namespace pdftx::pdf
